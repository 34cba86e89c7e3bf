// The square, and how one dancer moves about it. Speeds are in pixels a tick.
#pragma once

#include <ennichi/party.hpp>

namespace cushions {
using namespace ennichi;

constexpr Rect ground{70, 225, 1140, 400};  // Where feet may go.
constexpr Circle tower{{640, 415}, 112};    // Where they may not.
constexpr Vec2 ring{330, 155};              // The radii of the dance.

constexpr float run_speed = 2.8F, bump_speed = 7.5F, flung_speed = 9, dance_speed = 2.1F, dawdle_speed = 1.1F;
constexpr int bump_ticks = ticks(0.2), brace_ticks = ticks(0.4), dizzy_ticks = ticks(0.6), rest_ticks = ticks(0.9);
constexpr int long_ago = -ticks(10), standing = -1;

inline Vec2 on_ring(float angle) { return tower.centre + Vec2{ring.x * cosine(angle), ring.y * sine(angle)}; }

/// The way that the dance carries someone: onto the ring, and round it.
inline Vec2 dance_current(Vec2 at) {
    const Vec2 out = normalised({(at.x - tower.centre.x) / ring.x, (at.y - tower.centre.y) / ring.y});
    const Vec2 to_ring = tower.centre + Vec2{out.x * ring.x, out.y * ring.y} - at;
    return normalised({-out.y * ring.x, out.x * ring.y}) * dance_speed + limited(to_ring * 0.03F, run_speed);
}

struct Dancer {
    Vec2 at, before, velocity, facing{1, 0};
    int cushion = standing;  // The one that they sit on.
    int bumped_at = long_ago, flung_at = long_ago, sat_at = long_ago;

    [[nodiscard]] bool sits() const { return cushion != standing; }
    [[nodiscard]] bool is_dizzy(int now) const { return now - flung_at < dizzy_ticks; }
    [[nodiscard]] bool can_bump(int now) const { return now - bumped_at >= rest_ticks && !is_dizzy(now); }
    /// On foot a bump is a charge. On a cushion it is a brace, which bounces a charge away.
    [[nodiscard]] bool charges(int now) const { return !sits() && !is_dizzy(now) && now - bumped_at < bump_ticks; }
    [[nodiscard]] bool braces(int now) const { return sits() && bumped_at > sat_at && now - bumped_at < brace_ticks; }

    void move(Vec2 wanted_velocity, int now) {
        if (is_dizzy(now))
            velocity *= 0.955F;
        else
            velocity = charges(now) ? facing * bump_speed : mix(velocity, wanted_velocity, 0.2F);
        at += velocity;
    }

    void fling(Vec2 away, int now) {
        cushion = standing;
        flung_at = now;
        velocity = normalised(away) * flung_speed;
    }

    void keep_in_bounds() {
        if (tower.contains(at)) at = tower.centre + normalised(at - tower.centre) * tower.radius;
        at = ground.nearest(at);
    }
};

}  // namespace cushions
