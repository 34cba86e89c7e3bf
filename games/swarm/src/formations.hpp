// The shapes that enemies come in.
#pragma once

#include "enemy.hpp"

#include <array>
#include <span>

namespace swarm {

/// Enemies of one kind that follow one route.
struct Squad {
    const Kind* kind = nullptr;
    int count = 0;
    Route route{};
    Vec2 spacing{};     ///< From each to the next. Its y only moves the middle of the route.
    float gap = 0;      ///< Seconds from each to the next.
    float wait = 0;     ///< Seconds before the first.
    bool twin = false;  ///< Its mirror image comes too.
};

/// The director deals out a whole bag at a time, so every seed offers the same points.
enum class Bag : std::uint8_t { gentle, lively, fierce, wild, escort, rush_1, rush_2, rush_3 };

struct Formation {
    std::string_view name;
    Bag bag;
    std::array<Squad, 3> squads;
};

std::span<const Formation> formations();

/// A formation as the director sends it.
struct Wave {
    const Formation* formation = nullptr;
    int side = 1;     ///< -1 mirrors it.
    float shift = 0;  ///< Moves the middle of its routes sideways.

    bool operator==(const Wave&) const = default;
    /// Adds its enemies, marked with `number`.
    void muster(Pool<Enemy>& enemies, int number) const;
};

}  // namespace swarm
