// The sources of input that are not people.
#pragma once

#include "runner/run.hpp"

#include <vector>

namespace ennichi {

/// `idle` and `masher`, which every game has, after the module's own.
std::vector<std::string> bot_names(const abi::Module& module);

struct BotOptions {
    int wait = 0;  ///< Idle ticks before it starts.
    /// The share of the time for which its mind wanders, as a beatable rival's does.
    float lapses = 0;
    std::int64_t variety = 0;  ///< Sets bots apart that play on one seed.
};

/// Throws an Error that lists the bots if there is none of this name.
std::unique_ptr<InputSource> make_bot(const Module& module, const Course& course, std::string_view name,
                                      std::int64_t seed, BotOptions options = {});

/// Plays the `inputs` of a record, and then holds still.
std::unique_ptr<InputSource> make_replay(std::string inputs);

}  // namespace ennichi
