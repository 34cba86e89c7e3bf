#include "catalogue/catalogue.hpp"

#include "system/parallel.hpp"

namespace ennichi {

namespace {

/// The games that `folder` is or holds.
std::vector<fs::path> games_in(const fs::path& folder) {
    std::vector<fs::path> found = entries_of(folder);
    found.insert(found.begin(), folder);
    std::erase_if(found, [](const fs::path& place) {
        std::error_code unreadable;
        return !fs::exists(place / "game.json", unreadable);
    });
    return found;
}

bool made(const Game& game, const Record& run) {
    if (game.id != run.game || game.version != run.rules || game.source != run.source) return false;
    const auto course = game.find_course(run.course);
    return run.carried || (course && course->layout() == run.layout);
}

}  // namespace

std::string GameFolders::state() const {
    std::string all;
    for (const fs::path& folder : current)
        for (const fs::path& game : games_in(folder))
            all += utf8(game) + state_of(game / "game.json") + state_of(game / "fingerprint");
    return all;
}

Catalogue::Catalogue(GameFolders folders) : folders_(std::move(folders)), state_(folders_.state()) {
    for (const fs::path& folder : folders_.current) {
        const std::vector<fs::path> places = games_in(folder);
        std::vector<std::future<Game>> readings;
        readings.reserve(places.size());
        for (const fs::path& place : places) readings.push_back(std::async(std::launch::deferred, read_game, place));
        in_parallel(places.size(), [&](std::size_t index) { readings[index].wait(); });
        for (std::future<Game>& reading : readings) add(reading, folder != folders_.current.front());
    }
    for (const fs::path& folder : folders_.retired)
        for (const fs::path& builds : entries_of(folder))
            for (const fs::path& build : games_in(builds)) add_retired(build);
}

void Catalogue::add_retired(const fs::path& folder) try {
    retired_.push_back(std::make_shared<const Game>(read_game(folder)));
} catch (const Error& error) {
    faults_.emplace_back(error.what());
}

void Catalogue::add(std::future<Game>& reading, bool added) {
    try {
        Game found = reading.get();
        const fs::path& folder = found.folder;
        found.added = added;
        if (added && !folders_.retired.empty()) found.retired_folder = found.place_among(folders_.retired.front());
        if (found.id == rush_id)
            throw Error("{}: the id \"{}\" is the host's own; choose another", utf8(folder), found.id);
        if (const GameRef holder = find(found.id)) {
            // A bundle holds copies of the games in the data folder that it was made from.
            const bool is_copy = holder->added && holder->place_among("") == found.place_among("");
            if (std::error_code gone; is_copy || fs::equivalent(holder->folder, folder, gone)) return;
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

GameRef Catalogue::build_of(const Record& run) const {
    for (const auto* builds : {&games_, &retired_})
        for (const GameRef& build : *builds)
            if (made(*build, run)) return build;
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
