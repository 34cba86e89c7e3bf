// A booth's closing report: its visitors, its winners, and how each member's game did.
#pragma once

#include "tools/report/history.hpp"

namespace ennichi {

/// One page that needs no other file.
std::string write_festival(const History& history, const Catalogue& catalogue, Language language);

}  // namespace ennichi
