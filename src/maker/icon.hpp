#pragma once

#include "catalogue/game.hpp"

namespace ennichi {

/// If the built game has no icon, gives it one: a moment of its own best play.
void give_icon(const Game& built);

}  // namespace ennichi
