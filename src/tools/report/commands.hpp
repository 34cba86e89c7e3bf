// `ennichi report` and `ennichi export`: docs/playtest.md.
#pragma once

#include "tools/tools.hpp"

namespace ennichi {

struct ReportOptions {
    std::vector<std::string> paths;  ///< Data folders, other folders, records and reports.
    std::string output;
    /// Of a report on the festival, and not on a playtest.
    std::optional<Language> festival{};
    std::function<fs::path()> data_folder{};  ///< What is read if no path is named.
};

int run_report(const Catalogue& catalogue, const ReportOptions& options);
int run_export(const Catalogue& catalogue, const ReportOptions& options);

}  // namespace ennichi
