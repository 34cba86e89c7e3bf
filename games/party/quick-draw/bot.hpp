// The CPU. Whenever the doors open it either looks before it shoots, which takes a moment, or jumps at the noise.
#pragma once

#include "rules.hpp"

namespace quick_draw {

struct Expert {
    int seen = long_ago;  // When the last thing that it saw came out.
    int shoot_at = long_ago;

    Input play(const Rules& game, Hand& hand) {
        if (game.doors_are_open() && game.showing.since != seen) react(game.showing, hand);
        if (hand.tick == shoot_at) return Input{}.tap(Button::a);
        const float tricks_per_second = game.is_last_round() ? 0.3F : 0.07F;
        const bool feels_tricky = !game.doors_are_open() && hand.rng.chance(tricks_per_second * seconds_per_tick);
        return feels_tricky ? Input{}.tap(Button::down) : Input{};
    }

private:
    void react(const Showing& showing, Hand& hand) {
        seen = showing.since;
        if (showing.sender == hand.seat) return;
        const float jumpiness = showing.thing == Thing::tomato ? 0.15F : 0.08F;
        if (hand.rng.chance(jumpiness * mix(1.3F, 1, hand.skill)))
            shoot_at = hand.tick + ticks(hand.rng.real(0, 0.08F));
        else if (showing.thing == Thing::ogre)
            shoot_at = hand.tick + ticks(hand.rng.real(mix(0.02F, 0.1F, hand.skill), 0.42F));
    }
};

}  // namespace quick_draw
