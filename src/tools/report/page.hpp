// The history as one page, which needs no other file and has no script.
#pragma once

#include "tools/report/history.hpp"

namespace ennichi {

std::string write_page(const History& history, const Catalogue& catalogue);

}  // namespace ennichi
