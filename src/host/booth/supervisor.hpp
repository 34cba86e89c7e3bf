// A process that does nothing but keep a booth on screen, so that no game can take it down.
#pragma once

#include "system/process.hpp"

namespace ennichi {

/// Runs `command`, with "--trail NAME" added, until it is quit on purpose, and again whenever it crashes or hangs.
/// Throws an Error if it cannot get as far as the screen.
void supervise(Command command);

}  // namespace ennichi
