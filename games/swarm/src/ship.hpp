// The player's paper plane: how it is steered, and what it fires.
#pragma once

#include "field.hpp"

#include <ennichi/colour.hpp>
#include <ennichi/input.hpp>

namespace swarm {

struct Shot {
    static constexpr float radius = 5, speed = 1250;
    /// Shots fade out at this height, so that a formation is seen to arrive before it can be shot.
    static constexpr float ceiling = 90;

    Vec2 at, step;
    int damage = 0;  ///< 0 once it is spent.
    int seat = 0;    ///< Of the ship that fired it.
};

struct Ship {
    static constexpr float radius = 4;
    static constexpr float top_speed = 430, focus_speed = 190, drifting_speed = 110;
    static constexpr int most_power = 3;
    static constexpr int reload_time = ticks(0.1), focus_reload_time = ticks(0.075);

    int seat = 0;
    Colour colour = palette::gold;  ///< Of the points that float up for it.
    Rect airspace = roam;
    int lives = 3, bombs = 2;
    int points = 0;
    int power = 0;
    Vec2 at{640, 590}, before = at;
    bool focused = false;
    bool adrift = false;  ///< In a squadron, it has been hit and waits for rescue. The battle passes it by.
    int shield = 0;       ///< Ticks for which nothing can hurt it.
    int hit_at = long_ago;
    int reload = 0;
    std::optional<Vec2> goal{};  ///< Where the pointer is, while it is the pointer that steers.

    /// How hard it is turning: -1 at top speed to the left, and 1 to the right.
    [[nodiscard]] float bank() const { return (at.x - before.x) / (top_speed * seconds_per_tick); }
    /// Pixels in a tick.
    [[nodiscard]] float stride(bool focusing) const;
    void steer(const Input& input);
    /// True if it fires in this tick.
    bool fire(Pool<Shot>& shots);
};

}  // namespace swarm
