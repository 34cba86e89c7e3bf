// The six characters, as the host knows them. The SDK draws them.
#pragma once

#include "stage/assets.hpp"

namespace ennichi {

Words character_name(int character);
/// So that no part of it is missing when its mood first changes.
void preload_character(Assets& shared, int character);

}  // namespace ennichi
