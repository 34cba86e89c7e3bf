#include "catalogue/catalogue.hpp"

namespace ennichi {

Catalogue::Catalogue(const std::vector<fs::path>& folders) {
    for (const fs::path& folder : folders) {
        const bool added = &folder != &folders.front();
        add(folder, added);
        for (const fs::path& entry : entries_of(folder)) add(entry, added);
    }
}

void Catalogue::add(const fs::path& folder, bool added) {
    if (std::error_code unreadable; !fs::exists(folder / "game.json", unreadable)) return;
    try {
        Game found = read_game(folder);
        found.added = added;
        if (found.id == rush_id)
            throw Error("{}: the id \"{}\" is the host's own; choose another", utf8(folder), found.id);
        if (const GameRef holder = find(found.id)) {
            if (fs::equivalent(holder->folder, folder)) return;
            throw Error("{}: the id \"{}\" is taken by {}; choose another", utf8(folder), found.id,
                        utf8(holder->folder));
        }
        games_.push_back(std::make_shared<const Game>(std::move(found)));
    } catch (const Error& error) {
        faults_.emplace_back(error.what());
    }
}

GameRef Catalogue::find(std::string_view id) const {
    for (const GameRef& known : games_)
        if (known->id == id) return known;
    return nullptr;
}

GameRef Catalogue::game(std::string_view id) const {
    if (GameRef found = find(id)) return found;
    std::vector<std::string> ids;
    ids.reserve(games_.size());
    for (const GameRef& known : games_) ids.push_back(known->id);
    throw Error("there is no game \"{}\"; the games are: {}", id, listed(ids));
}

}  // namespace ennichi
