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

// Its parts, back to front. A squadron is drawn with them too.
void draw_panels(Canvas& canvas, const Battle& battle, const Scene& scene);
void draw_sky(Canvas& canvas, int area);
void draw_shot(Canvas& canvas, const Shot& shot, std::string_view sprite, Colour tint);
void draw_boss(Canvas& canvas, const Battle& battle);
/// The boss and the small fry, with their wrecks and stars, and any blast.
void draw_swarm(Canvas& canvas, const Battle& battle);
/// After the result, a ship soars away or falls.
Vec2 ship_place(const Canvas& canvas, const Ship& ship, bool falls);
void draw_shield(Canvas& canvas, const Ship& ship, Circle bubble);
void draw_banners(Canvas& canvas, const Scene& scene);
/// The boss's health, and the name and lines of its next attack.
void draw_boss_signs(Canvas& canvas, const Battle& battle);
void draw_bullets(Canvas& canvas, const Pool<Bullet>& bullets);

}  // namespace swarm
