// The history as CSV that Excel opens as it was meant.
#pragma once

#include "tools/report/history.hpp"

namespace ennichi {

/// A row for each play and each report.
std::string write_sheet(const History& history);
/// A cell that stays text: whatever a spreadsheet might take for a formula, number or date gets an apostrophe first.
std::string text_cell(std::string text);

}  // namespace ennichi
