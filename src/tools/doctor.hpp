#pragma once

#include "tools/tools.hpp"

namespace ennichi {

/// Prints a line for each thing that a booth needs. The status is `status_wrong` if one of them has failed.
int run_doctor(const Catalogue& catalogue, const fs::path& data_folder);

}  // namespace ennichi
