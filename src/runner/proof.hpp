// Proof that a course can be won at a level: a win by one of the game's own bots, or its author's winning record.
#pragma once

#include "catalogue/run_spec.hpp"

namespace ennichi {

/// Where in a game's `folder` the author's record for this course and level is kept.
fs::path proof_file(const fs::path& folder, const RunSpec& spec);
/// Nothing if there is none, or it is no record.
std::optional<Record> read_proof(const fs::path& folder, const RunSpec& spec);

/// The record that plays, on its own seed, when `bot` is `expert` and the game has no such bot.
std::optional<Record> stand_in(const Module& module, const RunSpec& spec, std::string_view bot);
/// As `bot_names`, with `expert` if proofs stand in for it.
std::vector<std::string> bots_of(const Game& game);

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
};

/// Replays the record in `folder`, and then lets each bot try a few seeds.
Proof prove(const Module& module, const RunSpec& spec, const fs::path& folder);

}  // namespace ennichi
