// What is to be played. With a source of input, a spec makes a run, and a run makes a record.
#pragma once

#include "catalogue/catalogue.hpp"
#include "runner/sources.hpp"

namespace ennichi {

struct RunSpec {
    GameRef game;
    std::shared_ptr<const Course> course;
    int level;
    std::int64_t seed;

    /// A course that has no levels is played at level 1.
    RunSpec(GameRef played, std::shared_ptr<const Course> chosen, int wanted_level, std::int64_t from_seed);
    /// Throws an Error if the record's game or course is not here.
    static RunSpec of(const Record& record, const Catalogue& catalogue);

    /// With nothing played.
    [[nodiscard]] Record record() const;
    [[nodiscard]] Record record(const Run& run) const;
};

/// One that nobody can have practised.
std::int64_t fresh_seed();

/// A bot is stopped after an hour and a minute, as `idle` would sit at a puzzle for ever.
inline constexpr int bot_patience = ticks(3660);

/// Plays a whole run with a bot. `module` is the spec's game, loaded. Throws an Error if the game does.
/// A proof that stands in for the bot plays on its own seed.
Record simulate(const Module& module, RunSpec spec, const std::string& bot, BotOptions options = {});

}  // namespace ennichi
