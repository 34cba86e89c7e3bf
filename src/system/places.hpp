// Where things are kept on each system.
#pragma once

#include "system/files.hpp"

namespace ennichi {

/// Holds the program with its `assets` and `games`.
fs::path program_folder();
fs::path default_data_folder();
/// Where Ennichi puts what a person will look for, such as a new game: "Ennichi" in their documents. It may not exist
/// yet.
fs::path documents_folder();
/// In the desktop's own window for files.
void show_folder(const fs::path& folder);
/// Where runs can wait while the data folder cannot be written, the best first. They need not exist yet.
std::vector<fs::path> spare_folders();

}  // namespace ennichi
