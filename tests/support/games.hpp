// The built games, for tests to play.
#pragma once

#include "catalogue/run_spec.hpp"

#include <doctest/doctest.h>
#include <ennichi/trial.hpp>

namespace ennichi::test {

/// The anthology's own games.
const Catalogue& built_games();
/// Those of tests/games.
const Catalogue& test_games();

/// A whole run by a bot, just as `ennichi sim` plays it.
Result play(std::string_view game, std::string_view course, int level, std::int64_t seed,
            const std::string& bot = "expert", int wait = 0);
/// The share of the seeds 1 to `seeds` that a bot wins.
double win_rate(std::string_view game, std::string_view course, int level, int seeds,
                const std::string& bot = "expert");
/// What a Trial needs to play a built course.
TrialSetup setup_of(std::string_view game, std::string_view course, int level = 1, std::uint64_t seed = 1);

/// A folder that is there for as long as this is.
struct ScratchFolder {
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const fs::path path;
};

}  // namespace ennichi::test
