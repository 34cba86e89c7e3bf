// A CPU, who goes for whatever looks best for its distance, on the water or on someone's paper.
#pragma once

#include "rules.hpp"

#include <deque>

namespace fish_tank {

class Scooper {
public:
    Input play(const Tank& tank, Hand& hand) {
        const Scoop& scoop = tank.scoops[hand.seat];
        const Vec2 me = in_water(scoop.at + on_the_way_ * (scoop.laden ? laden_speed : scoop_speed), scoop_radius);
        if (hand.tick >= next_thought_) think(tank, me, hand);
        if (tank.giant().holder == hand.seat) return steer(escape(tank, me, hand.seat), hand);

        const Fish& fish = tank.school[target_];
        if (fish.holder == hand.seat || tank.now < fish.surfaced_at) return steer({}, hand);
        const Vec2 velocity = fish.holder == nobody ? fish.velocity() : fish.at - tank.scoops[fish.holder].before;
        const Vec2 way = fish.at + velocity * hand.limits.reaction + error_ - me;
        Input input = steer(length(way) > 20 ? normalised(way) : Vec2{}, hand);
        const bool is_open = tank.now + hand.limits.reaction >= fish.open_at() + hesitation_;
        if (is_open && length(way) < fish.reach() - 12 && tank.can_dip(scoop) && hand.tick >= next_dip_) {
            input.tap(Button::a);
            next_dip_ = hand.tick + hand.limits.reaction + dip_time / 2 + hand.rng.below(ticks(0.15));
        }
        return input;
    }

private:
    void think(const Tank& tank, Vec2 me, Hand& hand) {
        next_thought_ = hand.tick + ticks(hand.rng.real(0.25F, mix(0.6F, 0.55F, hand.skill)));
        const float slip = hand.rng.real(0, mix(40, 36, hand.skill));
        error_ = hand.rng.direction() * slip;
        hesitation_ = hand.rng.below(ticks(0.3));
        float best = 0;
        for (int index = 0; index < std::ssize(tank.school); ++index) {
            const Fish& fish = tank.school[index];
            if (fish.holder == hand.seat || tank.now < fish.surfaced_at) continue;
            const float worth = (fish.is_giant() ? giant_points : fish.points()) * hand.rng.real(0.7F, 1.3F);
            const float gap = distance(me, fish.at);
            const float arrives_at = tank.now + hand.limits.reaction + (gap - fish.reach()) / scoop_speed;
            if (fish.holder != nobody && !fish.is_giant() && arrives_at > fish.moved_at + flap_time) continue;
            const int crowd = std::ranges::count_if(
                tank.scoops, [&](const Scoop& one) { return distance(one.at, fish.at) < gap - 90; });
            const float appeal = worth / (gap + 60 + (fish.is_giant() ? 0 : 70 * crowd));
            if (appeal <= best) continue;
            best = appeal;
            target_ = index;
        }
    }

    /// Away from the other scoops, and from the rim.
    static Vec2 escape(const Tank& tank, Vec2 me, int seat) {
        Vec2 way = (water.centre - me) / (water.radii.x * water.radii.y);
        for (const Scoop& other : tank.scoops)
            if (&other != &tank.scoops[seat]) way += normalised(me - other.at) / (distance(me, other.at) + 1);
        return normalised(way);
    }

    Input steer(Vec2 direction, const Hand& hand) {
        sent_.push_back(direction);
        on_the_way_ += direction;
        for (; std::ssize(sent_) > hand.limits.reaction; sent_.pop_front()) on_the_way_ -= sent_.front();
        return Input{}.steer(direction);
    }

    std::deque<Vec2> sent_;  // Steering that has not reached the game yet,
    Vec2 on_the_way_;        // and its sum.
    Vec2 error_;
    int target_ = 0, next_thought_ = 0, next_dip_ = 0, hesitation_ = 0;
};

}  // namespace fish_tank
