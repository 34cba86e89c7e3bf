// Sharing boards is copying files: neither side's are ever changed or removed.
#pragma once

#include "system/files.hpp"

namespace ennichi {

/// Gives the folder `to` the records and notes of `from` that it lacks, or has only half of. Returns how many.
/// Throws an Error if one cannot be written.
int copy_missing(const fs::path& from, const fs::path& to);

}  // namespace ennichi
