// The CPU. With the mallet it waits for greed, and feints; without, it sets itself a goal, and flinches or dares.
#pragma once

#include "rules.hpp"

namespace mochi {

class Bluffer {
public:
    Input play(const Mochi& game, Hand& hand) {
        if (hand.tick == 0) rest_until_ = ticks(hand.rng.real(0.2F, 1));
        if (hand.seat == pounder_seat)
            pound(game, hand);
        else
            snatch(game, hand);
        return hand.tick < hold_until_ ? Input{}.hold(Button::a) : Input{};
    }

private:
    void pound(const Mochi& game, Hand& hand) {
        if (hand.tick < rest_until_ || game.is_reeling()) return;
        int bait = 0;
        for (const Snatcher& snatcher : game.snatchers)
            if (snatcher.act == Act::diving || snatcher.act == Act::digging) ++bait;
        // The chance in each tick that it goes for them.
        const float urge = mix(0.004F, 0.001F, hand.skill) + 0.012F * bait * bait;
        if (!hand.rng.chance(urge)) return;
        const bool feints = hand.rng.chance(0.3F);
        hold_until_ = hand.tick + (feints ? ticks(hand.rng.real(0.12F, 0.25F)) : swing_time + ticks(0.1));
        rest_until_ = hold_until_ + ticks(hand.rng.real(0.25F, 0.6F));
    }

    void snatch(const Mochi& game, Hand& hand) {
        if (hand.tick < hold_until_) {
            if (game.mallet.is_falling && game.mallet.swing >= nerve_) hold_until_ = hand.tick;
            rest_until_ = hand.tick + ticks(0.4);
            return;
        }
        const bool is_home = game.snatcher_in(hand.seat).act == Act::waiting;
        if (hand.tick < rest_until_ || !is_home || game.mallet.is_falling) return;
        if (!hand.rng.chance(game.is_reeling() ? mix(0.04F, 0.1F, hand.skill) : 0.02F)) return;
        hold_until_ = hand.tick + dive_time + scoop_time * hand.rng.whole(2, most_scoops - 1) + ticks(0.05);
        nerve_ = ticks(hand.rng.real(0, 0.12F));
    }

    int hold_until_ = 0, rest_until_ = 0;
    int nerve_ = 0;  // How far it lets the mallet come before it runs.
};

}  // namespace mochi
