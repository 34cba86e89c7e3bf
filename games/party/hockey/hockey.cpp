// Shoot! Air hockey for two against two, on drums, where the goals are lions' mouths.
// More and more pucks arrive, and the last seconds bring a feast of them, with a golden one worth three.
#include "bot.hpp"
#include "view.hpp"

ENNICHI_GAME(hockey::Hockey, ennichi::bot<hockey::Rider>("expert"))
