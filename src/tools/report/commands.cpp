#include "tools/report/commands.hpp"

#include "tools/report/festival.hpp"
#include "tools/report/page.hpp"
#include "tools/report/sheet.hpp"

#include <algorithm>

namespace ennichi {
namespace {

int write_history(const Catalogue& catalogue, const ReportOptions& options, const char* ending, const auto& write) {
    const fs::path output = path_of(options.output);
    if (lower_case(utf8(output.extension())) == ".json")
        throw Error("-o {}: that could overwrite a record; give a name that ends in {}", options.output, ending);
    std::vector<fs::path> paths(options.paths.size());
    std::ranges::transform(options.paths, paths.begin(), path_of);
    if (paths.empty()) paths.push_back(options.data_folder());
    const History history = gather(catalogue, paths, options.data_folder ? options.data_folder() : fs::path());
    for (const std::string& notice : history.notices) fmt::print(stderr, "{}\n", notice);
    write_durably(output, write(history));
    fmt::print("{}: plays {}, reports {}, notices {}\n", options.output, history.runs(), history.reports.size(),
               history.notices.size());
    return status_done;
}

}  // namespace

int run_report(const Catalogue& catalogue, const ReportOptions& options) {
    return write_history(catalogue, options, ".html", [&](const History& history) {
        return options.festival ? write_festival(history, catalogue, *options.festival)
                                : write_page(history, catalogue);
    });
}

int run_export(const Catalogue& catalogue, const ReportOptions& options) {
    return write_history(catalogue, options, ".csv", write_sheet);
}

}  // namespace ennichi
