#include "race_bot.hpp"

#include "route.hpp"

namespace courier {
namespace {

/// What lies on a star, in letters. A rival may well have left by the time that the ship is there.
float worth_of(const Race& race, int star) {
    if (const std::optional<Post>& post = race.post[star]) return post->is_parcel ? parcel_points : 1;
    const std::optional<int> holder = race.holder_of(star);
    if (!holder) return 0;
    return holder == race.carrier ? parcel_points / 2.0F : 0.5F;
}

}  // namespace

Input Rival::play(const Race& race, Hand& hand) {
    const Voyage& voyage = race.racers[hand].voyage;
    if (voyage.phase != Phase::orbit) {
        launch_at_ = -1;
        return {};
    }
    const int lands_at = voyage.clock + hand.limits.reaction;  // When a press made now reaches the game.
    const bool is_too_late = launch_at_ > lands_at && worth_of(race, target_) < hoped_for_;
    if (launch_at_ < voyage.clock || is_too_late) choose(race, hand);
    return launch_at_ == lands_at ? Input{}.tap(Button::a) : Input{};
}

void Rival::choose(const Race& race, Hand& hand) {
    const Voyage& voyage = race.racers[hand].voyage;
    const int lands_at = voyage.clock + hand.limits.reaction;
    const int ready = lands_at + ticks(hand.rng.real(0, mix(0.4F, 0.15F, hand.skill)));
    float best = 0;
    for (const Window& window : windows_of_lap(voyage.chart, voyage.progress, ready)) {
        const float worth = worth_of(race, window.star);
        const float width = progress(window.closes - window.opens, -1, ticks(0.2));
        const float wait = (window.middle() - voyage.clock) * seconds_per_tick;
        const float appeal = (worth + hand.rng.real(0.05F, mix(0.5F, 0.15F, hand.skill))) * width / (wait + 1);
        if (appeal <= best) continue;
        best = appeal;
        launch_at_ = window.middle();
        target_ = window.star;
        hoped_for_ = worth;
    }
    const int slip = ticks(mix(0.21F, 0.15F, hand.skill));
    launch_at_ = std::max(lands_at, launch_at_ + hand.rng.whole(-slip, slip));
}

}  // namespace courier
