// What is to be played: all that a run depends on, but for its inputs.
#pragma once

#include "catalogue/catalogue.hpp"

#include <functional>

namespace ennichi {

struct RunSpec {
    GameRef game;
    std::shared_ptr<const Course> course;
    int level;
    std::int64_t seed;

    /// A course that has no levels is played at level 1.
    RunSpec(GameRef played, std::shared_ptr<const Course> chosen, int wanted_level, std::int64_t from_seed);
    /// What a run's record says was played, on this game. Throws an Error if the game has no such course.
    static RunSpec of(const Record& run, const GameRef& game);
    /// The same on the build that made it or, if that is gone, on the current one. Throws an Error if there is neither.
    static RunSpec of(const Record& run, const Catalogue& catalogue);

    /// Its record, with nothing played yet.
    [[nodiscard]] Record record() const;
};

/// Where the seeds of runs come from. Tests give one that repeats.
using SeedSource = std::function<std::int64_t()>;
/// From the system's entropy, so that nobody can have practised it.
std::int64_t fresh_seed();

}  // namespace ennichi
