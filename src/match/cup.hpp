// The rules of a Party's cup: a few full courses, with points by place.
#pragma once

#include "catalogue/run_spec.hpp"

namespace ennichi::cup {

inline constexpr int fewest_courses = 3, most_courses = 5;
inline constexpr std::array points_by_place{10, 7, 5, 3};

/// Each one's place, from 1. Equals share the better place, and the next is left empty.
template <class Thing>
std::vector<int> places(const std::vector<Thing>& things, auto better) {
    std::vector<int> found(things.size(), 1);
    for (std::size_t index = 0; index < things.size(); ++index)
        for (const Thing& other : things) found[index] += better(other, things[index]) ? 1 : 0;
    return found;
}

/// Courses that end within two minutes, with every game in turn. Empty if no game has one.
std::vector<RunSpec> programme(const std::vector<GameRef>& games, int courses, std::int64_t seed);

}  // namespace ennichi::cup
