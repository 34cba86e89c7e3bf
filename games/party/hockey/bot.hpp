// The CPU gets behind a puck and drives it at the goal, or keeps goal while its partner is nearer.
#pragma once

#include "rules.hpp"

namespace hockey {

class Rider {
public:
    Input play(const Hockey& game, Hand& hand) {
        if (hand.tick >= next_look_) look(game, hand);
        // Its last moves are still on their way, so it steers from where they will take it.
        const Vec2 me = game.drums[hand.seat].at + lately_ * slide_speed * hand.lead();
        const Vec2 steer = limited((target_ - me) / 30, 1);
        lately_ = mix(lately_, steer, 1.5F / hand.limits.reaction);
        Input input = Input{}.steer(steer);
        if (std::exchange(smash_, false)) input.tap(Button::a);
        return input;
    }

private:
    void look(const Hockey& game, Hand& hand) {
        next_look_ = hand.tick + ticks(mix(0.2F, 0.07F, hand.skill) * hand.rng.real(0.7F, 1.3F));
        const int team = team_of(hand.seat);
        const Drum& drum = game.drums[hand.seat];
        const Vec2 me = drum.at + lately_ * slide_speed * hand.lead();
        const Vec2 home = goal_of(team);
        const std::optional<Vec2> puck = choose_puck(game, hand);
        if (!puck) {
            target_ = post(game, hand);
            return;
        }

        const Vec2 seen = *puck + hand.rng.direction() * mix(45, 12, hand.skill);
        const Vec2 shot = normalised(goal_of(1 - team) - seen);
        const float lined_up = dot(normalised(seen - me), shot);
        if (lined_up > 0.6F) {
            target_ = seen - shot * 20;
            smash_ = distance(me, seen) < 160 && game.can_smash(drum) && hand.rng.chance(mix(0.3F, 0.7F, hand.skill));
            return;
        }
        // It goes round the puck rather than knock it home.
        const Vec2 aside{0, lined_up < -0.3F ? std::copysign(85.0F, me.y - seen.y) : 0};
        target_ = seen + normalised(home - seen) * 85 + aside;
    }

    static Vec2 expected(const Puck& puck, const Hockey& game, const Hand& hand) {
        const float seconds = game.is_live(puck) ? hand.lead() + 0.1F : 0;
        return rink.shrunk(puck_radius).nearest(puck.at + puck.velocity * seconds);
    }

    /// Where the nearest puck will be, of those that it can reach before its partner.
    static std::optional<Vec2> choose_puck(const Hockey& game, const Hand& hand) {
        const Vec2 me = game.drums[hand.seat].at, partner = game.drums[hand.seat ^ 1].at;
        std::optional<Vec2> best;
        for (const Puck& puck : game.pucks) {
            const Vec2 at = expected(puck, game, hand);
            const bool in_reach = (at.x - middle.x) * forward(team_of(hand.seat)) < shared_lane + drum_radius;
            const bool is_mine =
                distance(me, at) < distance(partner, at) + 60 || length(game.drums[hand.seat ^ 1].velocity) < 1;
            if (in_reach && is_mine && (!best || distance(me, at) < distance(me, *best))) best = at;
        }
        return best;
    }

    /// Where it waits: between its goal and the nearest puck, and well up the table if its partner is behind it.
    static Vec2 post(const Hockey& game, const Hand& hand) {
        const Vec2 home = goal_of(team_of(hand.seat));
        Vec2 threat = goal_of(1 - team_of(hand.seat));
        for (const Puck& puck : game.pucks)
            if (distance(puck.at, home) < distance(threat, home)) threat = expected(puck, game, hand);
        const bool keeps_goal =
            distance(game.drums[hand.seat].at, home) < distance(game.drums[hand.seat ^ 1].at, home) + 80;
        return home + normalised(threat - home) * (keeps_goal ? 90 : 330);
    }

    Vec2 target_, lately_;
    int next_look_ = 0;
    bool smash_ = false;
};

}  // namespace hockey
