#include "settings/disabled_games.hpp"

#include "scores/spare_file.hpp"

namespace ennichi {

DisabledGames::DisabledGames(std::string_view text, const Catalogue& catalogue) {
    read_if_json(text, [&](const Field& json) {
        for (const Field& row : json["games"].members())
            if (const GameRef game = catalogue.find(row.key()); game && game->source == row["source"].text())
                entries_[game->id] = {game->source, row["failures"].whole(0, 1000), row["why"].text()};
    });
}

std::string DisabledGames::text() const {
    Json games = Json::object();
    for (const auto& [id, entry] : entries_)
        games.set(id, Json::object({{"source", entry.source}, {"failures", entry.failures}, {"why", entry.why}}));
    return Json::object({{"games", games}}).page();
}

void DisabledGames::count(const Record& failed) {
    Entry& entry = entries_[failed.game];
    entry = {failed.source, entry.failures + 1, fmt::format("{:.200}", failed.failure)};
}

bool DisabledGames::holds(const std::string& game) const {
    const auto found = entries_.find(game);
    return found != entries_.end() && found->second.failures >= failures_to_bench;
}

}  // namespace ennichi
