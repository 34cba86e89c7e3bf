#include "host/booth/stamp_card.hpp"

#include "match/rush.hpp"

#include <algorithm>

namespace ennichi {

StampCard::StampCard(const std::vector<Stall>& stalls) {
    for (const Stall& stall : stalls) places_.push_back({stall.id, stall.title, stall.colour, stall.icon});
}

void StampCard::stamp(const Record& match, const Catalogue& catalogue, const std::optional<Score>& score) {
    if (match.ending != Ending::finished) return;
    if (score) scores_.push_back(*score);
    const GameRef game = catalogue.find(match.game);
    const bool is_showcase = match.game == rush_id && match.course == Rush::showcase_id;
    // A microgame has no stall of its own.
    for (const std::string& stall : {is_showcase ? "showcase" : match.game,
                                     std::string(game && game->added ? "club" : ""), std::string("practice")}) {
        const auto place = std::ranges::find(places_, stall, &Place::stall);
        if (place == places_.end()) continue;
        place->stamped = true;
        place->medal = std::max(place->medal, score ? score->medal : 0);
        return;
    }
}

int StampCard::stamps() const { return static_cast<int>(std::ranges::count_if(places_, &Place::stamped)); }

bool StampCard::wins_prize(const BoothSettings& settings) const {
    const auto has_the_medal = [&](const Place& place) { return place.medal >= settings.prize_medal; };
    // A booth with few stalls must not ask for more stamps than there are.
    const int stamps_needed = std::min<int>(settings.prize_stamps, places_.size());
    return (stamps_needed > 0 && stamps() >= stamps_needed) ||
           (settings.prize_medal > 0 && std::ranges::any_of(places_, has_the_medal));
}

}  // namespace ennichi
