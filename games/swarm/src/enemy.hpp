// The small fry: what kinds there are, and how one flies.
#pragma once

#include "patterns.hpp"

#include <ennichi/colour.hpp>

#include <string_view>

namespace swarm {

enum class Trait : std::uint8_t {
    plain,
    dives,   ///< Takes aim while it rests, then flies down that line.
    bursts,  ///< Fires only when it is shot down.
    shuts,   ///< Is armoured, except around each volley.
    carries  ///< Drops a star.
};

/// How the view moves its sprite.
enum class Gait : std::uint8_t { flaps, rocks, swims, points };

struct Kind {
    std::string_view sprite;
    Gait gait;
    Colour colour;
    int health;
    float radius;
    int points;
    Trait trait = Trait::plain;
    Pattern pattern = nullptr;
    float first_volley = 0, reload = 0;  ///< Seconds on the field, at about heat 2.

    [[nodiscard]] constexpr bool big() const { return health >= 100; }
};

// clang-format off
namespace kinds {
using enum Trait;
using namespace patterns;
inline constexpr Kind moth     {"moth",      Gait::flaps,  palette::teal,     4, 23,  60, bursts,  parting_shot};
inline constexpr Kind stinger  {"stinger",   Gait::flaps,  palette::matcha,   4, 23,  80, plain,   sting,  0.9F, 6};
inline constexpr Kind umbrella {"umbrella",  Gait::rocks,  rgb(0xB78CFF),    20, 25, 150, plain,   glare,  0.9F, 1.4F};
inline constexpr Kind dragonfly{"dragonfly", Gait::points, palette::fox,     12, 23, 120, dives};
inline constexpr Kind balloon  {"balloon",   Gait::rocks,  palette::sky,     10, 25, 100, bursts,  splash};
inline constexpr Kind clam     {"clam",      Gait::rocks,  palette::wood,    30, 30, 250, shuts,   pearls, 1.2F, 1.7F};
inline constexpr Kind goldfish {"goldfish",  Gait::swims,  palette::gold,    10, 28, 300, carries};
inline constexpr Kind ghost    {"ghost",     Gait::rocks,  palette::paper,  130, 42, 600, carries, halo,   0.8F, 1.1F};
}  // namespace kinds
// clang-format on

/// A curve through three points, where x runs from the field's middle and y from its top.
struct Route {
    Vec2 from, through, to;
    float seconds = 6;  ///< Of flying.
    float rest = 0;     ///< Seconds more, spent at `through`.
    float sway = 0;     ///< Pixels from side to side.

    [[nodiscard]] Vec2 place(float age) const;
};

struct Enemy {
    /// How long a dragonfly shows its line, and a clam is open on each side of a volley.
    static constexpr int warning = ticks(0.6);

    const Kind* kind;
    Route route;
    int wave = 0;
    int age = 0;  ///< In ticks; below zero it waits its turn, out of sight.
    int health = kind->health;
    Vec2 at = route.place(0), before = at;
    float until_volley = ticks(kind->first_volley);
    int volleys = 0;
    Vec2 dive{};  ///< Its step, once it has taken aim.
    int hit_at = long_ago;

    void fly(Vec2 ship, float heat);
    /// Counts down to its next volley, and is true when that is due.
    bool reloads(float heat);

    [[nodiscard]] Circle body() const { return {at, kind->radius}; }
    [[nodiscard]] bool in_sight() const { return age >= 0 && field.grown(8).contains(at); }
    [[nodiscard]] bool has_left() const;
    [[nodiscard]] bool shut() const;
    [[nodiscard]] bool aiming() const { return dive != Vec2{} && until_dive() > 0; }
    [[nodiscard]] int until_dive() const { return ticks(route.seconds / 2 + route.rest) - age; }
};

}  // namespace swarm
