#include "maker/bundle.hpp"

#include "maker/package.hpp"
#include "runner/job_runner.hpp"
#include "system/places.hpp"
#include "system/process.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using Contents = std::map<std::string, fs::path>;

void add(Contents& contents, const fs::path& path, const std::string& as) {
    if (!fs::is_directory(path)) contents["ennichi/" + as] = path;
    for (const std::string& name : names_in(path))
        if (!name.ends_with("package.zip")) contents[fmt::format("ennichi/{}/{}", as, name)] = path / path_of(name);
}

/// With the program go the libraries, launchers and licences that it keeps beside it.
bool is_needed_to_play(const fs::path& file) {
    const std::string name = utf8(file.filename());
    const std::array programs{sibling_program("ennichi"), sibling_program("ennichi-runner"),
                              sibling_program("ennichi-svg")};
    return std::ranges::count(programs, file) > 0 || name == "assets" || name == "ennichi.com" ||
           name == "ennichi-booth.exe" || ending_of(name) == ".dll" || name.starts_with("libbox2d.so") ||
           lower_case(name).starts_with("licen");
}

}  // namespace

Phrase write_bundle(const Catalogue& catalogue, const fs::path& zip) {
    Contents contents;
    for (const fs::path& folder : {program_folder(), program_folder() / "sdk" / "lib"})
        for (const fs::path& file : entries_of(folder))
            if (is_needed_to_play(file)) add(contents, file, utf8(file.filename()));
    // With these, the Rushes that held an earlier build verify at the booths too.
    for (const fs::path& retired : catalogue.folders().retired)
        if (fs::exists(retired)) add(contents, retired, "retired");
    JobRunner runner;
    int added = 0;
    for (const GameRef& game : catalogue.games()) {
        runner.describe(*game);  // It throws for a game that would not load at the booth.
        add(contents, game->folder, fmt::format("{}/{}", game->added ? "added" : "games", game->id));
        if (game->added) ++added;
    }
    zip_files(zip, contents);
    constexpr Wording done{
        "Wrote {} with {} games, {} of them added. Unzip it on a machine of this kind and run ennichi.",
        "{} に {} 本のゲーム（追加したものは {} 本）を入れました。同じ OS の PC で展開して、ennichi "
        "を起動してください。"};
    return done(utf8(zip), catalogue.games().size(), added);
}

}  // namespace ennichi
