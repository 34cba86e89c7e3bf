// The findings as one page, which needs no other file and has no script.
#pragma once

#include "tools/report/findings.hpp"

namespace ennichi {

std::string write_page(const Findings& findings, const Catalogue& catalogue);

}  // namespace ennichi
