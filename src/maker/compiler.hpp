// The C++ compiler, and how a game is put through it. The flags that decide a game's results come from the SDK.
#pragma once

#include "system/process.hpp"

#include <array>
#include <mutex>
#include <span>

namespace ennichi {

enum class Build : std::uint8_t {
    for_visitors,
    /// As its author and the check play it. It is slow, stops at a bad index or a use of freed memory, and knows its
    /// lines. Nothing is inlined or folded away, so its symbols also show all that it calls.
    checked,
    debugged,  ///< Checked, and a debugger can see its variables.
};

/// Throws an Error if this copy of Ennichi has none.
fs::path sdk_folder();

class Compiler {
public:
    /// The one that came with Ennichi, or that CXX names, or this machine's. Throws an Error that says how to get one.
    static const Compiler& found();

    [[nodiscard]] const std::string& program() const { return program_; }
    /// Changes whenever an object that it made must be made again.
    [[nodiscard]] const std::string& identity() const { return identity_; }
    /// What every source is compiled with, but for the game's own folders.
    [[nodiscard]] Command flags(Build build) const;

    /// Only a source that includes <ennichi/game.hpp> may be `precompiled`, which takes a third of the time.
    [[nodiscard]] Finished compile(Build build, const fs::path& game, const fs::path& source, const fs::path& object,
                                   bool precompiled) const;
    [[nodiscard]] Finished link(Build build, std::span<const fs::path> objects, const fs::path& module) const;
    /// One of its companions, such as "nm".
    [[nodiscard]] std::string tool(std::string_view name) const;
    /// What a runner must be started under to load a checked build.
    [[nodiscard]] Command runner_wrapper() const;

private:
    Compiler();
    /// The flags that bring in the precompiled SDK, which is made once for each user; none if it cannot be.
    [[nodiscard]] const Command& precompiled_flags(Build build) const;

    std::string program_, identity_;
    bool is_clang_ = false;
    std::string sanitizer_;  // AddressSanitizer's library, if it has one.
    bool has_gold_ = false;  // That linker takes half the time.
    Command compile_flags_, link_flags_;
    mutable std::array<std::once_flag, 3> precompiling_;
    mutable std::array<Command, 3> precompiled_flags_;
};

}  // namespace ennichi
