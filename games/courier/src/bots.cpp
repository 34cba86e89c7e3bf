#include "bots.hpp"

namespace courier {
namespace {

Input press_if(bool wanted) { return wanted ? Input{}.tap(Button::a) : Input{}; }

/// The first window to a star that looks worth a visit, or else any window.
std::optional<Window> whim(const Voyage& voyage, int from, Rng& rng) {
    const std::vector<Window> windows = windows_of_lap(voyage.chart, voyage.progress, from);
    const StarSet home = voyage.chart.with(Role::home);
    const StarSet errands = voyage.progress.unmet;
    for (const StarSet tempting : {errands == 0 ? home : errands, ~voyage.progress.visited & ~home})
        for (const Window& window : windows)
            if (has(tempting, window.star)) return window;
    return windows.empty() ? std::nullopt : std::optional(rng.pick(windows));
}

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

std::optional<Input> Visitor::play(const Courier& game, Hand& hand) {
    const Voyage& voyage = game.voyage;
    if (voyage.phase != Phase::orbit || voyage.over()) {
        launch_at_ = -1;
        return press_if(voyage.paused() && voyage.age > ticks(1) && hand.rng.chance(0.02F));
    }
    const int lands_at = voyage.clock + hand.limits.reaction;
    if (launch_at_ >= voyage.clock) return press_if(launch_at_ == lands_at);

    if (!search_) {
        const int dither = voyage.chart.is_full ? ticks(mix(1.2F, 0.4F, hand.skill) * hand.rng.real(0.6F, 1.4F)) : 0;
        const bool daydreams = voyage.chart.is_full && hand.rng.chance(mix(0.25F, 0.08F, hand.skill));
        earliest_ = lands_at + dither + (daydreams ? orbit_ticks / 2 : 0);
        const int foresight = static_cast<int>(mix(1, 24, hand.skill * hand.skill));
        search_.emplace(voyage.progress, earliest_, Reflexes{.settling = ticks(0.6), .foresight = foresight});
    }
    if (!search_->step(voyage.chart)) choose_launch(voyage, hand);
    return thinking;
}

void Visitor::choose_launch(const Voyage& voyage, Hand& hand) {
    const std::optional<Route> route = search_->best();
    search_.reset();
    if (route && !hand.rng.chance(mix(0.75F, 0.03F, ease_out(hand.skill)))) {
        launch_at_ = route->launches.front();
    } else if (const std::optional<Window> window = whim(voyage, earliest_, hand.rng)) {
        launch_at_ = (window->opens + window->middle()) / 2;
    } else {
        launch_at_ = earliest_;
    }
    // Most presses are a little late, and a few are very late. A Rush's speed makes it worse.
    const float lateness = -logarithm(hand.rng.real(0.001F, 1)) * (voyage.chart.is_full ? 1 : top_rush_speed);
    launch_at_ += ticks(lateness * mix(0.2F, 0.07F, ease_out(hand.skill)));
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
