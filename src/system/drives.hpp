#pragma once

#include "system/files.hpp"

namespace ennichi {

/// The top folder of each USB stick or card that is plugged in and mounted.
std::vector<fs::path> removable_drives();
/// What lies above every folder: each drive on Windows, and "/" elsewhere.
std::vector<fs::path> root_folders();

}  // namespace ennichi
