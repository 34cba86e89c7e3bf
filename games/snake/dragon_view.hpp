// The dragon as a smooth ribbon through its cells.
#pragma once

#include "snake.hpp"

namespace snake {

/// A cross-section of the body.
struct Rib {
    Vec2 at;       ///< On the screen, but running on past an edge that wraps.
    Vec2 forward;  ///< Of length 1.
    float radius;
    /// 1 with the belly on its right hand and -1 on its left. It rolls over to stay upright when it heads left.
    float roll;

    /// From the back (-1) to the belly (1).
    [[nodiscard]] Vec2 across(float share) const { return at + perpendicular(forward) * (radius * share); }
};

inline constexpr int ribs_per_cell = 12;

/// From the head to the tail, at a `fraction` of a tick.
std::vector<Rib> ribs_of(const Snake& snake, float fraction);
void draw_dragon(Canvas& canvas, const Snake& snake);

}  // namespace snake
