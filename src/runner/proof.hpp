// Proof that a course can be won at a level: a win by one of the game's own bots, or its author's winning record.
#pragma once

#include "runner/job_runner.hpp"

namespace ennichi {

/// Where in a game's `folder` the author's record for this course and level is kept.
fs::path proof_file(const fs::path& folder, const RunSpec& spec);
/// Nothing if there is none, or it is no record.
std::optional<Record> read_proof(const fs::path& folder, const RunSpec& spec);

struct Proof {
    enum class Kind : std::uint8_t {
        none,
        stale,  ///< The author's record no longer wins.
        record,
        bot,
        needless,  ///< The course is endless.
    };
    Kind kind = Kind::none;
    std::optional<Record> win{};
    std::optional<RunReport> failed{};  ///< The run that made it give up.

    [[nodiscard]] static bool suffices(Kind kind) { return kind != Kind::none && kind != Kind::stale; }
};

/// Replays the record in `folder`, and then lets each bot try a few seeds. It gives up if the game fails.
Proof prove(JobRunner& runner, const RunSpec& spec, const fs::path& folder);

}  // namespace ennichi
