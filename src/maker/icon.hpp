#pragma once

#include "system/files.hpp"

namespace ennichi {

/// If the game that is built in this folder has no icon, gives it one: a moment of its own best play.
void give_icon(const fs::path& built);

}  // namespace ennichi
