#pragma once

#include "system/files.hpp"

namespace ennichi {

/// The top folder of each USB stick or card that is plugged in and mounted.
std::vector<fs::path> removable_drives();

}  // namespace ennichi
