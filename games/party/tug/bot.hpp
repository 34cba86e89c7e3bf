// The CPU. It leans until its nerve goes, unless its partner heaves first or the rivals drop their guard.
#pragma once

#include "rules.hpp"

namespace tug {

struct Expert {
    int grip_at = 0, nerve = 0;  // When it next takes hold, and how far it then dares to lean.
    bool is_watchful = false;    // Whether it minds the others during this lean.

    Input play(const Rules& game, Hand& hand) {
        if (game.losers != nobody || nerve == 0) rest(hand);
        if (hand.tick < grip_at) return {};
        const int lean = game.pullers[hand.seat].lean;
        const int lean_soon = lean > 0 ? lean + hand.limits.reaction : 0;
        if (lean_soon < nerve && !(is_watchful && sees_chance(game, hand.seat, lean_soon)))
            return Input{}.hold(Button::a);
        rest(hand);
        return {};
    }

private:
    void rest(Hand& hand) {
        grip_at = hand.tick + ticks(hand.rng.real(0.4F, 0.85F));
        nerve = hand.rng.whole(full_lean - ticks(mix(0.35F, 0, hand.skill)),
                               slip_lean + ticks(mix(0.15F, 0.03F, hand.skill)));
        is_watchful = hand.rng.chance(mix(0.4F, 0.85F, hand.skill));
    }

    static bool sees_chance(const Rules& game, int seat, int lean) {
        const Puller& partner = game.pullers[partner_of(seat)];
        const bool partner_heaves = game.now - partner.heaved_at < ticks(0.05);
        const bool rivals_are_open =
            std::ranges::none_of(rivals_of(seat), [&](int rival) { return game.pullers[rival].is_firm(); });
        const bool partner_is_coming = partner.lean > 0 && partner.lean < full_lean * 2 / 3;
        return partner_heaves ? lean > full_lean / 2 : rivals_are_open && lean >= full_lean && !partner_is_coming;
    }
};

}  // namespace tug
