#pragma once

#include "host/playtest.hpp"
#include "scores/score_book.hpp"

namespace ennichi {

/// The local time, as `local_time` gives it. Tests give one that they control.
using WallClock = std::function<std::string()>;

/// Decides which records are kept, and dates them.
class RecordKeeper {
public:
    RecordKeeper(ScoreBook& scores, Playtest& playtest, WallClock now)
        : scores_(scores), playtest_(playtest), now_(std::move(now)) {}

    /// Told of each match that people have played, kept or not, and of its score if it has one.
    std::function<void(const Record&, const std::optional<Score>&)> on_played;

    /// A match that has ended, in any way. A bot's is not kept, nor one that was walked away from, except in a
    /// playtest.
    std::optional<Score> keep(Record match) {
        if (!match.bot.empty()) return std::nullopt;
        match.played_at = now_();
        playtest_.ran(match);
        const bool kept_as_failure = match.ending == Ending::crashed;
        std::optional<Score> score;
        if (!kept_as_failure && (match.ending != Ending::abandoned || playtest_.on())) score = scores_.add(match);
        if (on_played) on_played(match, score);
        return score;
    }

    /// A failure is kept even if a bot was playing, since the game's author will want it.
    void keep_failure(Record failed) {
        failed.played_at = now_();
        scores_.add(failed);
    }

private:
    ScoreBook& scores_;
    Playtest& playtest_;
    WallClock now_;
};

}  // namespace ennichi
