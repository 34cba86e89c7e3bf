// The picture: the map on the left, and the gauges and cards around it.
#pragma once

#include "voyage.hpp"

#include <ennichi/kit.hpp>

namespace courier {

inline constexpr float pixels_per_unit = 70;

constexpr Vec2 on_screen(Vec2 place) { return Vec2{14, 10} + place * pixels_per_unit; }
constexpr Circle on_screen(Circle circle) { return {on_screen(circle.centre), circle.radius * pixels_per_unit}; }

Colour colour_of(const Chart& chart, int star);
/// The key of a text about a role, such as "@unmet-key".
inline std::string text_for(std::string_view kind, Role role) {
    return '@' + std::string(kind) + '-' + std::string(name_of(role));
}

/// The clock and the seconds in this phase, at this frame rather than at the latest tick.
inline float smooth_clock(const Canvas& canvas, const Voyage& voyage) {
    return voyage.paused() ? voyage.clock : std::max(0.0F, voyage.clock - 1 + canvas.fraction());
}
inline float smooth_age(const Canvas& canvas, const Voyage& voyage) {
    return (voyage.age + canvas.fraction()) * seconds_per_tick;
}

struct Pose {
    Vec2 at;
    float angle;
    Vec2 stretch{1, 1};
    float alpha = 1;
};

// The pieces that the race shares.
void draw_halo(Canvas& canvas, Circle orbit, Colour colour, float alpha = 1);
/// At the origin. Odd and even stars lean opposite ways.
void draw_star_body(Canvas& canvas, int index, Colour colour, bool cracked = false);
void draw_meteor(Canvas& canvas, const Meteor& meteor, float clock);
/// Safe is long dashes and a target; a crash is dots and a cross; too far to see is small dots and nothing.
void draw_line(Canvas& canvas, const Voyage& voyage, const Flight& line, Colour colour);
/// Draws what the ship leaves behind it, and returns where the ship is.
Pose draw_wake(Canvas& canvas, const Voyage& voyage, Colour colour);
/// For a ship at the origin.
void draw_exhaust(Canvas& canvas, const Voyage& voyage);

void draw_map(Canvas& canvas, const Voyage& voyage);
void draw_ship(Canvas& canvas, const Voyage& voyage);
void draw_panels(Canvas& canvas, const Voyage& voyage);

}  // namespace courier
