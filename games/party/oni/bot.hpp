// The CPU. As the oni it hunts the best-laden thief; as a thief it fetches peaches, and guesses when to hop.
#pragma once

#include "rules.hpp"

namespace oni {

class Chaser {
public:
    Input play(const Oni& game, Hand& hand) {
        const Runner& self = game.runners[hand.seat];
        if (hand.tick >= next_look_) {
            next_look_ = hand.tick + ticks(mix(0.14F, 0.1F, hand.skill) * hand.rng.real(0.7F, 1.3F));
            // Its last moves are still on their way, so it steers from where they will take it.
            const Vec2 me = self.at + lately_ * self.pace() * hand.lead();
            steer_ = hand.seat == oni_seat ? hunt(game, hand, me) : steal(game, hand, me);
            steer_ = rotated(steer_, hand.rng.real(-1, 1) * mix(0.4F, 0.15F, hand.skill));
        }
        lately_ = mix(lately_, steer_, 1.5F / hand.limits.reaction);
        Input input = Input{}.steer(steer_);
        if (hand.tick >= press_at_ && hand.tick < release_at_) input.hold(Button::a);
        return input;
    }

private:
    static Vec2 expected(const Runner& runner, float seconds) { return runner.at + runner.velocity * seconds; }

    Vec2 hunt(const Oni& game, Hand& hand, Vec2 me) {
        const auto trouble = [&](const Runner& thief) {
            const bool is_safe = game.is_flat(thief) || thief.at.x > island.right();
            const float head_start = thief.load() > 0 ? std::max(thief.at.x - me.x, 0.0F) : 0;
            return distance(me, thief.at) + head_start - 110 * thief.load() + (is_safe ? 2000 : 0);
        };
        const Runner& prey = *std::ranges::min_element(std::span(game.runners).subspan(1), {}, trouble);
        const Vec2 aim = expected(prey, hand.lead() + 0.2F);
        const bool is_ready = game.now + hand.limits.reaction >= game.runners[oni_seat].lands_at + stomp_rest &&
                              hand.tick > release_at_ + stomp_rest;
        if (is_ready && prey.load() > 0 && !game.has_grace(prey) && is_within_stomp(me, aim, 60)) {
            press_at_ = hand.tick;
            release_at_ = hand.tick + (hand.rng.chance(0.5F) ? shortest_leap : longest_leap);
        }
        return limited((aim - me) / 40, 1);
    }

    Vec2 steal(const Oni& game, Hand& hand, Vec2 me) {
        const Runner& self = game.runners[hand.seat];
        const Runner& oni = game.runners[oni_seat];
        const Vec2 danger = expected(oni, hand.lead());
        if (self.load() == 0) greed_ = hand.rng.whole(1, armful);
        if (game.is_in_air(oni) && oni.jumped_at != leap_seen_ && is_within_stomp(danger, me, 70)) {
            leap_seen_ = oni.jumped_at;
            press_at_ = hand.tick + ticks(hand.rng.real(0, 0.45F));
            release_at_ = press_at_ + ticks(0.1);
        }
        const Vec2 goal = self.load() >= greed_ ? Vec2{ground.right(), me.y} : errand(game, me, danger);
        const float fear = progress(distance(me, danger), 280, 90) * (self.load() > 0 ? 1.1F : 0.6F);
        return normalised(normalised(goal - me) + normalised(me - danger) * fear);
    }

    /// The best peach to fetch or friend to help.
    static Vec2 errand(const Oni& game, Vec2 me, Vec2 danger) {
        Vec2 best = orchard.centre();
        float least = 1e6F;
        const auto consider = [&](Vec2 at, float appeal) {
            const float cost = distance(me, at) - 0.6F * std::min(distance(danger, at), 300.0F) - appeal;
            if (cost >= least) return;
            least = cost;
            best = at;
        };
        for (const Peach& peach : game.peaches)
            if (game.now + drop_time >= peach.lands_at) consider(peach.at, peach.is_giant ? 300 : 0);
        for (const Runner& other : game.runners)
            if (game.is_flat(other)) consider(other.at, 60);
        return best;
    }

    Vec2 steer_, lately_;
    int next_look_ = 0, press_at_ = 0, release_at_ = 0, leap_seen_ = long_ago;
    int greed_ = 1;  // How many peaches it wants before it runs for the boat.
};

}  // namespace oni
