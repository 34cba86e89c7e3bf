// Mochi! One player swings a giant mallet, or only pretends to, while three dive into the mortar to scoop out mochi.
// The more they hold the harder they stick, and whoever is squashed loses it to the pounder, twice over. The last
// seconds count double.
#include "bot.hpp"
#include "view.hpp"

ENNICHI_GAME(mochi::Mochi, ennichi::bot<mochi::Bluffer>("expert"))
