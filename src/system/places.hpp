// Where things are kept on each system.
#pragma once

#include "system/files.hpp"

namespace ennichi {

/// Holds the program with its `assets` and `games`.
fs::path program_folder();
fs::path default_data_folder();
/// Where runs can wait while the data folder cannot be written, the best first. They need not exist yet.
std::vector<fs::path> spare_folders();

}  // namespace ennichi
