// What the scenes ask of whoever is in charge. These are the answers at home; a booth has its own.
#pragma once

#include "host/play/lineup.hpp"
#include "match/rush.hpp"
#include "settings/settings.hpp"

namespace ennichi {

class Policy {
public:
    virtual ~Policy() = default;

    /// Whoever plays is a stranger, who may change nothing for the next and cares most for today's boards.
    [[nodiscard]] virtual bool is_public() const { return false; }
    /// With only the courses that are on offer.
    [[nodiscard]] virtual const std::vector<GameRef>& games(const Catalogue& all) const { return all.games(); }
    [[nodiscard]] virtual bool offers(Mode /*mode*/) const { return true; }
    [[nodiscard]] virtual int levels() const { return top_level; }
    /// Asked before anything is opened. Whoever refuses says why.
    virtual bool admits() { return true; }
    /// Before each round of a Rush, and with no tallies when it is over.
    virtual void rush_stands(const Lineup& /*lineup*/, const std::vector<rush::Tally>& /*tallies*/) {}
};

}  // namespace ennichi
