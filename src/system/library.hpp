// A shared library, such as a game's module. Only a runner ever loads one.
#pragma once

#include "system/files.hpp"

#include <span>

namespace ennichi {

/// The name of a built game's module in its folder.
inline constexpr const char* module_file_name = ENNICHI_MODULE_FILE;

class Library {
public:
    /// Runs the constructors of its globals. Throws an Error if it cannot be loaded.
    explicit Library(const fs::path& file);
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library();

    /// Some libraries stay in memory when they are closed, such as one with a `thread_local` object.
    static bool is_loaded(const fs::path& file);

    /// Null if it has none of this name.
    [[nodiscard]] void* function(const char* name) const;

    /// Notes the bytes of its globals and statics, for `is_as_remembered`.
    void remember();
    /// True only if loading it afresh is known to change nothing. Loading takes ten times as long as a microgame's
    /// whole run. It is known only on Linux, and only of a library whose globals need no constructor, since one that
    /// has run may have put state on the heap.
    [[nodiscard]] bool is_as_remembered() const;

private:
    void* handle_ = nullptr;
    std::span<const char> globals_;
    std::string remembered_;
};

}  // namespace ennichi
