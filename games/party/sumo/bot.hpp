// A CPU, who keeps to the inside of a rival and charges when close.
#pragma once

#include "rules.hpp"

#include <deque>

namespace sumo {

class Shover {
public:
    Input play(const Bout& bout, Hand& hand) {
        const Wrestler& self = bout.wrestlers[hand.seat];
        const Vec2 me = foresee(self);
        if (hand.tick >= next_thought_) think(bout, hand);

        const Wrestler& rival = bout.wrestlers[target_];
        const Vec2 there = rival.at + rival.velocity * (0.7F * hand.limits.reaction);
        const bool near_edge = length(me) > bout.safe_radius() - 55;
        if (near_edge || !bout.is_in(rival)) return steer(length(me) > 40 ? -normalised(me) : Vec2{}, hand);

        const Vec2 aim = rotated(normalised(there - me), error_);
        const bool worth_it = length(there + aim * 160) > bout.safe_radius() * 0.6F;
        if (distance(me, there) < range_ && worth_it && bout.can_dash(self) && hand.tick >= next_dash_) {
            next_dash_ = hand.tick + rest_time + hand.rng.below(ticks(mix(1.4F, 1.3F, hand.skill)));
            return steer(aim, hand).tap(Button::a);
        }
        return steer(normalised(approach(there, {}, 70) - me), hand);
    }

private:
    void think(const Bout& bout, Hand& hand) {
        next_thought_ = hand.tick + ticks(hand.rng.real(0.4F, 0.9F));
        error_ = hand.rng.real(-1, 1) * mix(0.42F, 0.38F, hand.skill);
        range_ = hand.rng.real(130, 210);
        float least = 1e6F;
        for (int seat = 0; seat < std::ssize(bout.wrestlers); ++seat) {
            if (seat == hand.seat) continue;
            const Wrestler& rival = bout.wrestlers[seat];
            const float trouble = distance(rival.at, bout.wrestlers[hand.seat].at) - length(rival.at) / 2 +
                                  (bout.is_in(rival) ? 0 : 1000) + hand.rng.real(0, 120);
            if (trouble >= least) continue;
            least = trouble;
            target_ = seat;
        }
    }

    /// Where it will be once the steering that is on its way has arrived.
    [[nodiscard]] Vec2 foresee(const Wrestler& self) const {
        const float coasting = (1 - exponential(-grip * sent_.size())) / grip;
        return self.at + self.velocity * coasting + on_the_way_ * (walk_speed * 0.4F);
    }

    Input steer(Vec2 direction, const Hand& hand) {
        sent_.push_back(direction);
        on_the_way_ += direction;
        for (; std::ssize(sent_) > hand.limits.reaction; sent_.pop_front()) on_the_way_ -= sent_.front();
        return Input{}.steer(normalised({direction.x, direction.y * slant}));
    }

    std::deque<Vec2> sent_;  // Steering that has not reached the game yet,
    Vec2 on_the_way_;        // and its sum.
    float error_ = 0, range_ = 0;
    int target_ = 0, next_thought_ = 0, next_dash_ = 0;
};

}  // namespace sumo
