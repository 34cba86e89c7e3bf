// The charts that are drawn from a seed, for Rush.
#pragma once

#include "chart.hpp"

#include <ennichi/rng.hpp>

namespace courier {

/// One hop home. Level 2 narrows the way with meteors, and level 3 sets them moving and adds a wrong star.
Chart rush_chart(Rng& rng, int level, int time_limit);
/// A zigzag of letters. Level 2 has a key and a gate, and level 3 is longer and collapses behind the ship.
Chart boss_chart(Rng& rng, int level, int time_limit);

}  // namespace courier
