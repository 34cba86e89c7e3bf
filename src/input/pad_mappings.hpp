// Which of a pad's parts is which button, in SDL's own notation, and what is printed on them.
#pragma once

#include "input/event.hpp"
#include "system/files.hpp"

#include <SDL_gamecontroller.h>

#include <map>

namespace ennichi {

/// For each Button but the pointer, the part of a pad that presses it, as a `raw` event names that. It may be empty.
using PadParts = std::map<Button, std::string>;

/// Gives SDL the data folder's gamecontrollerdb.txt, and then what `remember_pad` has kept. Returns what was wrong.
std::vector<std::string> load_pad_mappings(const fs::path& data_folder);
/// Takes effect at once, for every pad of that kind. Throws an Error if the pad has gone, or it cannot be kept.
void remember_pad(int id, const PadParts& parts, const fs::path& data_folder);
/// Gives a joystick that has no mapping the commonest layout. False if it cannot be a pad.
bool guess_mapping(SDL_Joystick* joystick);
PadModel model_of(SDL_GameController* pad);

}  // namespace ennichi
