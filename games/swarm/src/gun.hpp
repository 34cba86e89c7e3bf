// Enemy bullets, and the gun that patterns fire them with.
#pragma once

#include "field.hpp"

namespace swarm {

struct Bullet {
    static constexpr float radius = 8;  ///< It is drawn 1.5 times as large, so that a graze does not count as a hit.

    Vec2 at;
    Vec2 step;  ///< In each tick. Bullets fly straight, so that the eye can tell where they will be.
};

inline constexpr float down = pi / 2;

/// How much faster things fly at a heat. Heat is the level, plus a little for each area passed.
constexpr float pace_at(float heat) { return 0.41F + 0.27F * heat; }

/// One volley. Speeds are pixels a second at about heat 2.
struct Gun {
    static constexpr float point_blank = 60;

    Pool<Bullet>& bullets;
    Vec2 at;
    Vec2 target;
    float heat = 1;
    int volley = 0;  ///< Counts from 0 through an attack.
    float luck = 0;  ///< 0 to 1, the same through an attack.

    /// The same gun, firing from a hand or an eye.
    [[nodiscard]] Gun from(Vec2 offset) const { return {bullets, at + offset, target, heat, volley, luck}; }
    [[nodiscard]] float aim() const { return angle_of(target - at); }
    /// -1 and 1 by turns.
    [[nodiscard]] float side() const { return volley % 2 == 0 ? -1 : 1; }
    /// `count` at level 1, and `extra` more for each level above.
    [[nodiscard]] int more(int count, float extra) const { return count + static_cast<int>((heat - 1) * extra); }

    /// Nothing is fired from off the field, or from too near to dodge.
    void fire(float angle, float speed) const {
        if (field.contains(at) && !Circle{target, point_blank}.contains(at))
            bullets.add({at, heading(angle) * (speed * pace_at(heat) * seconds_per_tick)});
    }
    /// `count` bullets, `gap` radians apart, around `angle`.
    void fan(float angle, int count, float gap, float speed) const {
        for (int index = 0; index < count; ++index) fire(angle + gap * (index - (count - 1) / 2.0F), speed);
    }
    void ring(float angle, int count, float speed) const {
        for (int index = 0; index < count; ++index) fire(angle + tau * index / count, speed);
    }
};

using Pattern = void (*)(const Gun&);

}  // namespace swarm
