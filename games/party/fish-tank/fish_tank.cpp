// Scoop! Everyone fishes in one tank. A catch flaps on the paper for a moment before it counts, and until then anyone
// may steal it. In the last seconds a golden giant pays whoever can keep hold of it.
#include "bot.hpp"
#include "view.hpp"

ENNICHI_GAME(fish_tank::Tank, ennichi::bot<fish_tank::Scooper>("expert"))
