#pragma once

#include "match/match.hpp"

namespace ennichi {

struct Award {
    Phrase title, reason;
};

/// A kind one for each player, from what they did in the match. No two are the same, unless nothing tells those players
/// apart.
std::vector<Award> awards_of(const Match& match, const Catalogue& catalogue);

}  // namespace ennichi
