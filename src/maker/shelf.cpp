#include "maker/shelf.hpp"

#include "scores/notes.hpp"
#include "scores/score.hpp"
#include "scores/verifier.hpp"

#include <set>

namespace ennichi {
namespace {

/// Windows will not rename a folder while a module in it is loaded, though it will rename the module.
void move_folder(const fs::path& from, const fs::path& to) {
    fs::create_directories(to.parent_path());
    std::error_code in_use;
    fs::rename(from, to, in_use);
    if (!in_use) return;
    fs::create_directory(to);
    for (const fs::path& entry : entries_of(from)) rename_patiently(entry, to / entry.filename());
    fs::remove(from);
}

}  // namespace

std::vector<std::string> Shelf::ids() const {
    std::vector<std::string> found;
    for (const fs::path& folder : entries_of(data_folder_ / "games"))
        if (fs::exists(folder / "game.json")) found.push_back(utf8(folder.filename()));
    return found;
}

int Shelf::runs_retired_by(const Game& built) const {
    const Catalogue before({home_of(built.id)}), after({built.folder});
    if (before.games().empty()) return 0;
    Verifier by_old(before), by_new(after);
    std::set<std::string> retired;
    for (const fs::path& file : entries_of(data_folder_ / "records")) {
        try {
            if (!is_stored_json(file)) continue;
            const Record run = read_record(file);
            const bool ranks = Score::of(run, "", before).standing == Score::Standing::ranked;
            if (run.game == built.id && ranks && by_old.verify(run) && !by_new.verify(run))
                retired.insert(run.identity());
        } catch (const Error&) {
            continue;  // What cannot be read is on no board.
        }
    }
    return static_cast<int>(retired.size());
}

void Shelf::install(const Game& built) const {
    const fs::path home = home_of(built.id);
    const ScratchFolder beside(home.parent_path());
    const fs::path fresh = beside.path / "new";
    for (const std::string& name : names_in(built.folder))
        write_durably(fresh / path_of(name), read_file(built.folder / path_of(name), SIZE_MAX));

    const bool replaces = fs::exists(home);
    const fs::path old = replaces ? retire(home, beside.path / "old") : fs::path();
    std::error_code fault;
    rename_patiently(fresh, home, fault);
    if (!fault) return;
    if (replaces) move_folder(old, home);
    throw Error("{}: cannot be written: {}", utf8(home), fault.message());
}

void Shelf::remove(const std::string& id) const {
    const ScratchFolder bin(data_folder_ / "games");
    retire(home_of(id), bin.path / "old");
}

fs::path Shelf::retire(const fs::path& home, const fs::path& bin) const {
    fs::path place = bin;
    for (const Catalogue here({home}); const GameRef& game : here.games())
        if (const fs::path kept = game->place_among(data_folder_ / "retired"); !fs::exists(kept)) place = kept;
    move_folder(home, place);
    return place;
}

}  // namespace ennichi
