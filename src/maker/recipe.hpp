// Builds a game with Ennichi's own recipe, cmake/recipe. Nothing that came with the game is run.
#pragma once

#include "maker/findings.hpp"
#include "system/process.hpp"

namespace ennichi {

class Recipe {
public:
    enum class For : std::uint8_t { debugging, checking };
    static constexpr double longest_build = 600;

    /// Prepares the folder `build`. Throws an Error that names what this machine lacks.
    Recipe(const fs::path& source, const fs::path& build, For purpose);

    /// Builds what has changed, and goes on past errors.
    [[nodiscard]] Command command() const;
    /// What a build that failed has printed, as findings.
    void read_errors(std::string_view output, Findings& findings) const;
    /// The game, as the host loads it.
    [[nodiscard]] fs::path built() const { return build_ / "games" / "game"; }

    struct Object {
        std::string file;
        std::string symbols;  ///< As `nm` prints them, demangled.
    };
    /// For checking: the unoptimised objects, as far as they were built.
    [[nodiscard]] std::vector<Object> plain_objects() const;

private:
    fs::path source_, build_;
    For purpose_;
};

}  // namespace ennichi
