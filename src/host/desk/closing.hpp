#pragma once

#include "catalogue/catalogue.hpp"

namespace ennichi {

/// Writes into `folder` the festival's report, a copy of the records and, for each game's author, those of its
/// failures. It is slow, and throws an Error.
void write_closing(const fs::path& folder, const Catalogue& catalogue, const fs::path& data_folder, Language language);

}  // namespace ennichi
