// What every game promises, checked without the game's help. The tests and the submission check both run this.
#pragma once

#include "runner/job_runner.hpp"

namespace ennichi {

struct Breach {
    enum class Rule : std::uint8_t {
        runs,          ///< It loads, and does not fail however it is played.
        repeats,       ///< One seed gives one run.
        replays,       ///< A saved record replays to the same result.
        draws_purely,  ///< Drawing and the per-frame hook change nothing.

    };
    Rule rule;
    std::string message;               ///< Where it was seen, and the mend.
    std::optional<Failure> failure{};  ///< Of a breach of `runs`.
};

/// Plays each course at each level for up to `longest` ticks, with `masher` and with `expert` if there is one.
/// Each rule is reported once.
std::vector<Breach> check_contract(const GameRef& game, int longest = ticks(20));

/// Lets `masher` play and draw each course at each level, run after run, for `length` ticks. Only `runs` can be
/// breached, but a sanitizer sees much more.
std::vector<Breach> check_endurance(const GameRef& game, int length = ticks(30));

}  // namespace ennichi
