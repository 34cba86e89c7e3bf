// The organiser's commands: import, remove and bundle.
#include "maker/commands.hpp"
#include "maker/icon.hpp"
#include "maker/rules.hpp"
#include "maker/shelf.hpp"
#include "runner/job_runner.hpp"
#include "system/places.hpp"

#include <algorithm>

namespace ennichi {
namespace {

/// Refuses a game that may not take its id. One that was imported a moment ago counts.
void check_claim(Submission& submission, const Game& game, const Catalogue& catalogue, const fs::path& home) {
    const Place place{"game.json"};
    const GameRef holder = catalogue.find(game.id);
    const GameRef imported = Catalogue({home}).find(game.id);
    const bool holder_is_earlier_import = holder && imported && fs::equivalent(holder->folder, home);
    if (holder && !holder_is_earlier_import)
        submission.findings.add("id", place,
                                {"the id \"{}\" is held by the game in {}\nchoose another",
                                 "id \"{}\" は {} のゲームが使っています\n別の id にしてください"},
                                game.id, utf8(holder->folder));
    else if (imported && imported->author != game.author)
        submission.findings.add("id", place,
                                {"the id \"{0}\" is held by {1}\nchoose another, or first run `ennichi remove {0}`",
                                 "id \"{0}\" は {1} さんが使っています\n"
                                 "別の id にするか、先に `ennichi remove {0}` を実行してください"},
                                game.id, imported->author);
    else if (imported && imported->version > game.version)
        submission.findings.add("id", place,
                                {"version {1} is here, and this is {2}\nto go back, first run `ennichi remove {0}`",
                                 "バージョン {1} が入っていますが、これは {2} です\n"
                                 "戻すには、先に `ennichi remove {0}` を実行してください"},
                                game.id, imported->version, game.version);
}

struct ImportResult {
    bool passed;
    Phrase note;
};

ImportResult import_package(const std::string& package, const Catalogue& catalogue, const MakerOptions& options) {
    const auto refuse = [&](const std::string& report, const std::string& note) {
        fmt::print(stderr, "{}", printable(report));
        return ImportResult{false, Phrase::same(note)};
    };
    Submission submission;
    try {
        submission.files = fs::is_directory(path_of(package)) ? read_package(path_of(package), submission.findings)
                                                              : read_zipped_package(path_of(package));
    } catch (const Error& error) {
        const std::string why = error.what();
        return refuse(fmt::format("{}: {}\n", package, why), why.substr(0, why.find(';')));
    }
    try {
        const Shelf shelf(options.data_folder);
        const ScratchFolder workshop;
        const std::optional<Game> game = check_submission(submission, workshop.path);
        if (game) check_claim(submission, *game, catalogue, shelf.home_of(game->id));
        if (!submission.findings.empty())
            return refuse(submission.findings.report(package, options.language), listed(submission.findings.rules()));

        const Wording done = fs::exists(shelf.home_of(game->id))
                                 ? Wording{"replaced {} by {}", "{}（{}）を入れかえました"}
                                 : Wording{"added {} by {}", "{}（{}）を追加しました"};
        if (const int retired = shelf.runs_retired_by(*game); retired > 0) {
            constexpr Wording warning{"This version of {0} plays differently, so its boards start afresh. Runs "
                                      "affected: {1}. They keep their "
                                      "medals, and every Rush stands.",
                                      "{0} のルールが変わるので、ランキングを新しくします。外れる記録は {1} "
                                      "件です。メダルとラッシュの記録は残ります。"};
            fmt::print("{}\n", warning(game->id, retired).in(options.language));
            std::fflush(stdout);
        }
        give_icon(game->folder);
        shelf.install(*game, submission.files);
        return {true, done(game->id, game->author)};
    } catch (const fs::filesystem_error& error) {
        // Such as a zip that has one name for a file and a folder. The rest of the jam still gets its turn.
        return refuse(fmt::format("{}: {}\n", package, error.what()), error.code().message());
    }
}

void add_folder(Files& files, const fs::path& folder, const std::string& as) {
    for (const std::string& name : names_in(folder))
        files[fmt::format("{}/{}", as, name)] = read_file(folder / path_of(name), SIZE_MAX);
}

}  // namespace

int run_import(const Catalogue& catalogue, const MakerOptions& options) {
    const Language language = options.language;
    constexpr Wording warning{
        "A game is native code, and runs with all your rights. The check finds mistakes and is no "
        "sandbox:\nimport only from people whom you trust.\n",
        "ゲームはネイティブコードで、あなたと同じ権限で動きます。チェックはミスを見つけるためのもので、"
        "サンドボックスではありません。\n信頼できる人のゲームだけを入れてください。\n"};
    for (const std::string& package : options.packages)
        if (!fs::exists(path_of(package))) throw Error("{}: there is no such file; nothing was imported", package);
    fmt::print("{}\n", warning().in(language));

    std::size_t widest = 0, passed = 0;
    for (const std::string& package : options.packages) widest = std::max(widest, package.size());
    std::string table;
    for (const std::string& package : options.packages) {
        fmt::print("{}\n", Wording{"Checking {}", "{} をチェックしています"}(printable(package)).in(language));
        std::fflush(stdout);
        const ImportResult result = import_package(package, catalogue, options);
        passed += result.passed ? 1 : 0;
        table += fmt::format("{}  {:<{}}  {}\n", result.passed ? "PASS" : "FAIL", package, widest,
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
    const std::set<fs::path> needed{sibling_program("ennichi"), sibling_program("ennichi-runner")};
    Files files;
    std::set<std::string> programs;
    // With the program go the libraries, launchers and licences that a Windows package keeps beside it.
    for (const fs::path& file : entries_of(program_folder())) {
        const std::string name = utf8(file.filename());
        const std::string ending = ending_of(name);
        const bool is_launcher = name == "ennichi.com" || name == "ennichi-booth.exe";
        const bool is_licence = lower_case(name).starts_with("licen");
        const bool wanted = needed.contains(file) || name == "assets" || ending == ".dll" || is_launcher || is_licence;
        if (!wanted) continue;
        if (fs::is_directory(file))
            add_folder(files, file, "ennichi/" + name);
        else
            files["ennichi/" + name] = read_file(file, SIZE_MAX);
        if (needed.contains(file)) programs.insert("ennichi/" + name);
    }
    // With these, the Rushes that held an earlier build verify at the booths too.
    for (const fs::path& retired : catalogue.folders().retired)
        if (fs::exists(retired)) add_folder(files, retired, "ennichi/retired");
    JobRunner runner;
    std::vector<std::string> added;
    for (const GameRef& game : catalogue.games()) {
        runner.describe(*game);  // It throws for a game that would not load at the booth.
        add_folder(files, game->folder, fmt::format("ennichi/{}/{}", game->added ? "added" : "games", game->id));
        if (game->added) added.push_back(game->id);
    }
    write_zip(path_of(options.output), files, programs);
    constexpr Wording done{
        "Wrote {} with {} games, {} of them added. Unzip it on a machine of this kind and run ennichi.",
        "{} に {} 本のゲーム（追加したものは {} 本）を入れました。同じ OS の PC で展開して、ennichi "
        "を起動してください。"};
    fmt::print("{}\n", done(options.output, catalogue.games().size(), added.size()).in(options.language));
    return status_done;
}

}  // namespace ennichi
