// The organiser's commands: import, remove and bundle.
#include "maker/bundle.hpp"
#include "maker/commands.hpp"
#include "maker/findings.hpp"
#include "maker/importer.hpp"
#include "maker/shelf.hpp"

#include <algorithm>

namespace ennichi {

int run_import(const Catalogue& catalogue, const MakerOptions& options) {
    const Language language = options.language;
    for (const std::string& package : options.packages)
        if (!fs::exists(path_of(package))) throw Error("{}: there is no such file; nothing was imported", package);
    fmt::print("{}\n\n", import_warning().in(language));
    std::fflush(stdout);
    const Importer importer(catalogue, options.data_folder, options.packages);

    std::size_t widest = 0, passed = 0;
    for (const std::string& package : options.packages) widest = std::max(widest, package.size());
    std::string table;
    for (std::size_t index = 0; index < options.packages.size(); ++index) {
        constexpr Wording checking{"[{}/{}] Checking {}", "[{}/{}] {} をチェックしています"};
        fmt::print("{}\n",
                   checking(index + 1, options.packages.size(), printable(options.packages[index])).in(language));
        std::fflush(stdout);
        const Imported result = importer.result(index);
        const bool has_passed = result.state == Imported::State::passed;
        fmt::print(has_passed ? stdout : stderr, "{}", result.details.in(language));
        passed += has_passed ? 1 : 0;
        table += fmt::format("{}  {:<{}}  {}\n", has_passed ? "PASS" : "FAIL", result.package, widest,
                             replaced(result.note.in(language), "\n", " "));
    }
    const Phrase total =
        Wording{"{0} of {1} imported.", "{1} 個のうち {0} 個を入れました。"}(passed, options.packages.size());
    fmt::print("\n{}{}\n", printable(table), total.in(language));
    return passed == options.packages.size() ? status_done : status_wrong;
}

int run_remove(const Catalogue& catalogue, const MakerOptions& options) {
    const Shelf shelf(options.data_folder);
    const std::vector<std::string> imported = shelf.ids();
    if (std::ranges::count(imported, options.id) == 0)
        throw Error("{} \"{}\"; the imported games are: {}",
                    catalogue.find(options.id) ? "`ennichi import` did not add, and so cannot remove,"
                                               : "there is no game",
                    options.id, imported.empty() ? "none" : listed(imported));
    shelf.remove(options.id);
    constexpr Wording done{"Removed {}. Its records are kept.", "{} を外しました。記録は残してあります。"};
    fmt::print("{}\n", done(options.id).in(options.language));
    return status_done;
}

int run_bundle(const Catalogue& catalogue, const MakerOptions& options) {
    fmt::print("{}\n", write_bundle(catalogue, path_of(options.output)).in(options.language));
    return status_done;
}

}  // namespace ennichi
