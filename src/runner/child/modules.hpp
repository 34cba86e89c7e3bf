#pragma once

#include "runner/protocol.hpp"
#include "system/library.hpp"

#include <map>
#include <memory>

namespace ennichi {

///  Gives each run a module whose globals and statics are as they were when it was loaded.
class Modules {
public:
    /// It lasts until `release`. A module that cannot be had is a failure, which ends the process.
    const abi::Module& fresh(const ModuleRef& wanted);
    /// What the module in use plays party courses with: its second table, or else its first.
    [[nodiscard]] const abi::Module& for_party() const;
    /// Unloads the one in use, unless it is known to be as good as new.
    void release();

private:
    struct Loaded {
        std::string source;
        std::unique_ptr<Library> library;
        const abi::Module* table = nullptr;
    };
    static Loaded load(const fs::path& folder, const std::string& source);

    std::map<std::string, Loaded> loaded_;  // By folder.
    std::string in_use_;
};

}  // namespace ennichi
