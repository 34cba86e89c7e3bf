// The picture of a battle.
#pragma once

#include "battle.hpp"

#include <ennichi/kit.hpp>

namespace swarm {

/// What is shown around a battle and is no part of its rules.
struct Scene {
    int area = 0;
    int lives = 3, bombs = 2;  ///< When full.
    bool brief = false;        ///< A rush or boss course, with the host's fuse along the bottom.
    int area_named_at = long_ago, warned_at = long_ago;
    const BossKind* warned_of = nullptr;
};

void draw(Canvas& canvas, const Battle& battle, const Scene& scene);

// Its parts.
void draw_panels(Canvas& canvas, const Battle& battle, const Scene& scene);
void draw_boss(Canvas& canvas, const Battle& battle);
/// The boss's health, and the name and lines of its next attack.
void draw_boss_signs(Canvas& canvas, const Battle& battle);

}  // namespace swarm
