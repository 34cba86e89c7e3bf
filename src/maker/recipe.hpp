// Builds a game from its folder. Nothing that came with the game is run.
#pragma once

#include "maker/compiler.hpp"
#include "maker/findings.hpp"

#include <map>

namespace ennichi {

class Recipe {
public:
    /// It builds in the folder `workshop`. Throws an Error that names what this machine lacks.
    Recipe(const fs::path& source, const fs::path& workshop);

    const Compiler& compiler = Compiler::found();

    struct Compiled {
        Findings errors;
        std::string output;  ///< All that the compiler said.
    };
    /// Makes the module. It compiles only what has changed, and goes on past errors.
    Compiled compile(Build build);
    /// Makes the rest of the game, and gives the faults of its pictures, sounds and fonts.
    [[nodiscard]] Findings bake(Build build, bool with_assets = true) const;
    /// The game, as the host loads it.
    [[nodiscard]] fs::path built(Build build) const;

    // These are of the checked build.

    /// The innermost of the author's own lines in a failure's stack. `built` is the build's folder, or a copy of that.
    [[nodiscard]] Place place_of(std::span<const std::uint32_t> stack, const fs::path& built) const;
    /// For each source that has been compiled, its symbols as `nm` prints them, demangled.
    [[nodiscard]] std::map<std::string, std::string> symbols() const;

private:
    void read_errors(const Finished& step, Findings& findings) const;

    fs::path source_, workshop_;
    std::map<std::string, fs::path> checked_objects_;  // By source.
};

}  // namespace ennichi
