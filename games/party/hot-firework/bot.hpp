// A CPU, who gathers stars while the fuse is long, runs when it is short, and throws at whoever is near.
#pragma once

#include "rules.hpp"

#include <deque>

namespace hot_firework {

class Runner {
public:
    Input play(const Pier& pier, Hand& hand) {
        if (hand.tick >= next_thought_) think(hand);
        const Vec2 me = deck.nearest(pier.guests[hand.seat].at + on_the_way_ * run_speed);
        const int left = pier.round().bursts_at - pier.now;
        if (pier.holds(hand.seat)) return chase(pier, me, left, hand);

        const float gap = distance(me, pier.firework.at);
        const bool is_late = left < nerve_ + pier.round().blast / run_speed;
        const float comfort = is_late ? pier.round().blast + 330 : 170;
        if (!pier.is_lit() || gap > comfort) return steer(to_star(pier, me, hand.seat), hand);

        // Away from the firework, and out of the corners.
        const Vec2 inward = (deck.shrunk(110).nearest(me) - me) / 110;
        Input input = steer(rotated(normalised(normalised(me - pier.firework.at) + inward), error_), hand);
        const bool is_coming = pier.firework.holder == nobody && gap < 220 && pier.can_catch(hand.seat);
        if ((is_coming || (left < ticks(0.7) && gap < pier.round().blast + 60)) && is_alert_) press(input, hand);
        return input;
    }

private:
    void think(Hand& hand) {
        next_thought_ = hand.tick + ticks(hand.rng.real(0.4F, 0.8F));
        error_ = hand.rng.real(-1, 1) * mix(0.5F, 0.45F, hand.skill);
        nerve_ = ticks(hand.rng.real(0.9F, 1.7F));
        range_ = hand.rng.real(180, 400);
        is_alert_ = hand.rng.chance(mix(0.45F, 0.6F, hand.skill));
    }

    Input chase(const Pier& pier, Vec2 me, int left, Hand& hand) {
        const int target = pier.nearest_catcher([](Vec2) { return true; });
        if (target == nobody) return steer(normalised(pier.guests[pier.firework.giver].at - me), hand);
        const Vec2 way = pier.guests[target].at - me;
        Input input = steer(rotated(normalised(way), error_), hand);
        if (pier.can_throw() && (length(way) < range_ || left < nerve_)) press(input, hand);
        return input;
    }

    /// Toward the nearest star, unless somebody else is sure to get there first.
    static Vec2 to_star(const Pier& pier, Vec2 me, int seat) {
        const auto star = std::ranges::min_element(pier.stars, {}, [&](Star one) { return distance(me, one.at); });
        const auto is_ahead = [&](const Guest& rival) {
            return &rival != &pier.guests[seat] && distance(rival.at, star->at) < distance(me, star->at) - 120;
        };
        const bool gives_up = star == pier.stars.end() || std::ranges::any_of(pier.guests, is_ahead);
        const Vec2 way = (gives_up ? normalised(me) * 240 : star->at) - me;
        return length(way) > star_reach ? normalised(way) : way / star_reach;
    }

    /// It waits to see one press land before it makes another.
    void press(Input& input, const Hand& hand) {
        if (hand.tick < next_press_) return;
        input.tap(Button::a);
        next_press_ = hand.tick + 2 * hand.limits.reaction;
    }

    Input steer(Vec2 direction, const Hand& hand) {
        sent_.push_back(direction);
        on_the_way_ += direction;
        for (; std::ssize(sent_) > hand.limits.reaction; sent_.pop_front()) on_the_way_ -= sent_.front();
        return Input{}.steer(normalised({direction.x, direction.y * slant}) * length(direction));
    }

    std::deque<Vec2> sent_;  // Steering that has not reached the game yet,
    Vec2 on_the_way_;        // and its sum.
    float error_ = 0, range_ = 0;
    int nerve_ = 0;  // How near the fuse's end it dares to leave things, in ticks.
    bool is_alert_ = false;
    int next_thought_ = 0, next_press_ = 0;
};

}  // namespace hot_firework
