// A course as the rules see it: stars and meteors on a map, in units and in ticks of the clock. It never changes.
#pragma once

#include <ennichi/geometry.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace courier {

using namespace ennichi;

inline constexpr Rect map{0, 0, 14, 10};
inline constexpr float flight_step = 5.2F * seconds_per_tick;  ///< Units a tick.
inline constexpr float orbit_step = 0.75F * seconds_per_tick;  ///< Radians a tick.
inline constexpr int orbit_ticks = static_cast<int>(tau / orbit_step) + 1;
/// The fuel of a course that sets none. It also bounds how many launches any record can hold.
inline constexpr int most_launches = 512;

/// Those from `letter` to `gate` are errands, which must all be done before landing at home.
enum class Role : std::uint8_t { plain, start, letter, key, parcel, address, gate, home };
/// As course files, sprites and texts spell them.
inline constexpr std::array<std::string_view, 8> role_names{"plain",  "start",   "letter", "key",
                                                            "parcel", "address", "gate",   "home"};
constexpr std::string_view name_of(Role role) { return role_names[static_cast<int>(role)]; }
constexpr bool is_errand(Role role) { return role >= Role::letter && role <= Role::gate; }

/// One bit for each star.
using StarSet = unsigned;
constexpr StarSet only(int star) { return 1U << static_cast<unsigned>(star); }
constexpr bool has(StarSet set, int star) { return (set & only(star)) != 0; }

/// When a gate is open.
struct Timer {
    int opens = 0, closes = 0;
    int every = 0;  ///< 0 is only once.

    [[nodiscard]] int phase(int clock) const { return every > 0 ? clock % every : clock; }
    [[nodiscard]] bool open_at(int clock) const { return phase(clock) >= opens && phase(clock) < closes; }
};

struct Star {
    Circle orbit;
    Role role = Role::plain;
    bool collapses = false;
    bool locked = false;
    std::optional<Timer> timer{};
};

/// Stands still, or goes from its place to `turns_at` and back for ever.
struct Meteor {
    Circle body;
    Vec2 turns_at{};
    int leg = 0;  ///< Ticks each way; 0 stands still.

    [[nodiscard]] Vec2 at(float clock) const {
        if (leg == 0) return body.centre;
        const float legs_done = wrap(clock / leg, 2.0F);  // 0 to 1 on the way out, and 1 to 2 on the way back.
        return mix(turns_at, body.centre, std::abs(legs_done - 1));
    }
    /// Whether it ever reaches into a circle.
    [[nodiscard]] bool crosses(Circle circle) const {
        return sweep(body.centre, at(leg), circle.grown(body.radius)).has_value();
    }
};

struct Chart {
    std::vector<Star> stars;
    std::vector<Meteor> meteors;
    int fuel = most_launches;
    float start_angle = 0;
    int start_turn = 1;  ///< 1 is clockwise, and -1 the other way.
    int time_limit = ticks(120);
    bool is_full = true;  ///< False for the Rush courses, which never pause for a route map or a notice.
    std::string hint;
    Rect bounds = map;        ///< A ship that leaves them is lost.
    float pace = orbit_step;  ///< Of every orbit.

    [[nodiscard]] int star_count() const { return static_cast<int>(stars.size()); }
    [[nodiscard]] StarSet with(Role role) const {
        StarSet found = 0;
        for (int star = 0; star < star_count(); ++star)
            if (stars[star].role == role) found |= only(star);
        return found;
    }
};

}  // namespace courier
