#include "settings/disabled_games.hpp"

#include "system/spare_file.hpp"

namespace ennichi {

DisabledGames::DisabledGames(const fs::path& data_folder) : file_(data_folder / "benched.json"), entries_(read()) {}

void DisabledGames::count(const Record& failed) {
    Entry& entry = entries_[failed.game];
    const int earlier = entry.source == failed.source ? entry.failures : 0;
    entry = {failed.source, earlier + 1, fmt::format("{:.200}", failed.failure)};
    write(failed.game);
}

void DisabledGames::pardon(const std::string& game_id) {
    entries_.erase(game_id);
    write(game_id);
}

const DisabledGames::Entry* DisabledGames::find(const Game& game) const {
    const auto found = entries_.find(game.id);
    return found != entries_.end() && found->second.source == game.source ? &found->second : nullptr;
}

bool DisabledGames::holds(const Game& game) const {
    const Entry* entry = find(game);
    return entry != nullptr && entry->failures >= failures_to_disable;
}

DisabledGames::Entries DisabledGames::read() const {
    Entries entries;
    read_if_json(read_or_nothing(file_), [&](const Field& json) {
        for (const Field& row : json["games"].members())
            entries[row.key()] = {row["source"].text(), row["failures"].whole(0, 1000), row["why"].text()};
    });
    return entries;
}

void DisabledGames::write(const std::string& changed_id) const {
    Entries stored = read();
    stored.erase(changed_id);
    if (entries_.contains(changed_id)) stored[changed_id] = entries_.at(changed_id);
    Json games = Json::object();
    for (const auto& [id, entry] : stored)
        games.set(id, Json::object({{"source", entry.source}, {"failures", entry.failures}, {"why", entry.why}}));
    write_or_say(file_, Json::object({{"games", games}}).page());
}

}  // namespace ennichi
