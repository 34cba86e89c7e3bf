// The CPU, which dawdles near cushions, runs for the likeliest one, and guesses when to charge and when to brace.
#pragma once

#include "rules.hpp"

namespace cushions {

constexpr float urge_to_charge = 0.03F, urge_to_brace = 0.02F;  // Chances in each tick.

struct Expert {
    int target = 0, next_look = 0;

    Input play(const Rules& game, Hand& hand) {
        const Dancer& me = game.dancers[hand];
        if (game.phase == Phase::bow) return {};
        if (me.sits()) return feels_threatened(game, hand) ? Input{}.tap(Button::a) : Input{};

        const Vec2 soon = me.at + me.velocity * (hand.limits.reaction / 2.0F);
        if (hand.tick >= next_look || target >= std::ssize(game.cushions)) choose(game, soon, hand);
        const Vec2 goal = game.cushions[target];
        Input input = Input{}.steer(way_round_tower(soon, goal));
        const bool can_steal = game.is_taken(target) && distance(soon, goal) < bump_reach - 30;
        if (can_steal && me.can_bump(game.now) && hand.rng.chance(urge_to_charge)) input.tap(Button::a);
        return input;
    }

private:
    void choose(const Rules& game, Vec2 from, Hand& hand) {
        constexpr float trouble_of_stealing = 300;  // As much as running this far.
        next_look = hand.tick + ticks(hand.rng.real(0.2F, mix(0.7F, 0.5F, hand.skill)));
        float least = screen.width * 2;
        for (int cushion = 0; cushion < std::ssize(game.cushions); ++cushion) {
            const float guess = distance(from, game.cushions[cushion]) + hand.rng.real(0, mix(140, 100, hand.skill));
            const float trouble = guess + (game.is_taken(cushion) ? trouble_of_stealing : 0);
            if (trouble >= least) continue;
            least = trouble;
            target = cushion;
        }
    }

    static bool feels_threatened(const Rules& game, Hand& hand) {
        const Circle too_close{game.dancers[hand].at, bump_reach};
        const auto is_threat = [&](const Dancer& rival) {
            return !rival.sits() && !rival.is_dizzy(game.now) && too_close.contains(rival.at);
        };
        return std::ranges::any_of(game.dancers, is_threat) && hand.rng.chance(urge_to_brace);
    }

    static Vec2 way_round_tower(Vec2 from, Vec2 goal) {
        const Vec2 way = normalised(goal - from);
        if (!sweep(from + way * 30, goal, tower)) return way;
        const float side = cross(way, tower.centre - from) > 0 ? -1 : 1;
        return normalised(way + perpendicular(way) * side);
    }
};

}  // namespace cushions
