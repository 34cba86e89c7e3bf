#pragma once

#include "catalogue/catalogue.hpp"

namespace ennichi {

/// Zips the program with all its games, for booths. Returns what to tell the organiser.
Phrase write_bundle(const Catalogue& catalogue, const fs::path& zip);

}  // namespace ennichi
