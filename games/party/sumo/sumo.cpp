// Shove! A push-out scores and a fall costs, on a ring that crumbles away. Whoever falls is fed by the crowd, and
// drops straight back in, heavier, until they push someone out.
#include "bot.hpp"
#include "view.hpp"

ENNICHI_GAME(sumo::Bout, ennichi::bot<sumo::Shover>("expert"))
