// Builds a game with Ennichi's own recipe, cmake/recipe. Nothing that came with the game is run.
#pragma once

#include "maker/findings.hpp"
#include "system/process.hpp"

namespace ennichi {

class Recipe {
public:
    enum class Build : std::uint8_t {
        for_visitors,
        checked,  ///< Slow. It stops at a bad index or a use of freed memory, and it knows its lines.
    };
    static constexpr double longest_build = 600;

    /// Prepares the folder `build`. Throws an Error that names what this machine lacks.
    Recipe(const fs::path& source, const fs::path& build);

    /// Builds what has changed, and goes on past errors.
    [[nodiscard]] Command command(std::initializer_list<Build> builds) const;
    /// What a build that failed has printed, as findings.
    void read_errors(std::string_view output, Findings& findings) const;
    /// The game, as the host loads it.
    [[nodiscard]] fs::path built(Build build) const;

    // These are of the checked build.

    /// What a runner must be started under to load it.
    [[nodiscard]] Command runner_wrapper() const;
    /// The innermost of the author's own lines in a failure's stack. `built` is the build's folder, or a copy of that.
    [[nodiscard]] Place place_of(std::span<const std::uint32_t> stack, const fs::path& built) const;

    struct Object {
        std::string file;
        std::string symbols;  ///< As `nm` prints them, demangled.
    };
    /// As far as they were built.
    [[nodiscard]] std::vector<Object> objects() const;

private:
    /// What CMake has found. The first three may be empty.
    struct Tools {
        std::string nm, addr2line, sanitizer;
        std::vector<std::string> objects;
    };
    [[nodiscard]] Tools tools() const;

    fs::path source_, build_;
};

}  // namespace ennichi
