// The dragon as a smooth ribbon through its cells, and its dango.
#pragma once

#include "snake.hpp"

namespace snake {

enum class Face : std::uint8_t { calm, hungry, joy, dizzy };

/// All that decides how a dragon looks in one frame.
struct Pose {
    const Board& board;
    const Layout& layout;
    const Dragon& dragon;
    int glided, step_ticks;  ///< How far the glide into the head's cell has come, and how long it takes.
    Colour colour = palette::teal;
    Face face = Face::calm;
    std::optional<Food> meal{};  ///< Its latest.
    int meal_tick = 0;
    std::optional<float> since_crash{};
};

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
std::vector<Rib> ribs_of(const Pose& pose, float fraction);
/// Glad of a bite, and open-mouthed with food just ahead.
Face face_among(const std::vector<Food>& foods, const Dragon& dragon, const Board& board);
void draw_dragon(Canvas& canvas, const Pose& pose);
void draw_dango(Canvas& canvas, const Food& food, Vec2 at, float scale);

}  // namespace snake
