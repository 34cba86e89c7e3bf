#include "bots.hpp"

namespace courier {
namespace {

Input press_if(bool wanted) { return wanted ? Input{}.tap(Button::a) : Input{}; }

}  // namespace

std::optional<Input> Expert::play(const Courier& game, Hand& hand) {
    const Voyage& voyage = game.voyage;
    if (voyage.phase != Phase::orbit) return press_if(voyage.paused());
    const int lands_at = voyage.clock + hand.limits.reaction;  // When a press made now reaches the game.

    if (search_ && !searching_) {
        if (!search_->best()) return Input{};
        const std::vector<int>& launches = search_->best()->launches;
        const auto next = static_cast<std::size_t>(voyage.launches - launches_before_);
        if (next < launches.size() && launches[next] >= voyage.clock) return press_if(launches[next] == lands_at);
    }
    if (!searching_) {
        Reflexes reflexes;
        reflexes.settling = std::max(reflexes.settling, hand.limits.reaction);
        search_.emplace(voyage.progress, lands_at, reflexes);
        launches_before_ = voyage.launches;
    }
    for (int slice = 0; slice < 4; ++slice) searching_ = search_->step(voyage.chart);
    return thinking;
}

Input launch_on_gold(const Voyage& voyage, int fewest, int most) {
    if (voyage.phase != Phase::orbit) return press_if(voyage.paused());
    if (voyage.over()) return {};
    const int here = voyage.progress.orbit.star;
    if (here + fewest >= voyage.chart.star_count()) return Hand::give_up();  // No star is left that it would fly to.
    const Flight line = voyage.prediction();
    return press_if(line.safe() && line.star - here >= fewest && line.star - here <= most);
}

Input RandomGold::play(const Courier& game, Hand& hand) {
    const Voyage& voyage = game.voyage;
    if (voyage.phase != Phase::orbit) return press_if(voyage.paused());
    // Trying random ticks until one is gold picks as evenly as listing every gold tick would, and costs far less.
    for (int draw = 0; draw < 8 && launch_at_ < voyage.clock; ++draw) {
        const int clock = voyage.clock + hand.rng.below(orbit_ticks);
        if (predict(voyage.chart, voyage.progress, clock).safe()) launch_at_ = clock;
    }
    return press_if(launch_at_ == voyage.clock);
}

}  // namespace courier
