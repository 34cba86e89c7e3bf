// Ready-made pieces in the festival's style, shared by the host and every game.
#pragma once

#include <ennichi/canvas.hpp>

namespace ennichi {

/// What a prompt can picture. These are also the keys of `controls` in game.json.
enum class Control : std::uint8_t { direction, horizontal, vertical, pointer, a, b, x, y };

namespace kit {

/// A card with a darker bottom edge. Write on it in `palette::ink`.
void card(Canvas& canvas, Rect box, Colour colour = palette::paper, float corner = 24);
/// Write on it in `palette::paper`.
void dark_card(Canvas& canvas, Rect box, float corner = 24, Colour rim = palette::mist);
/// An oval shadow on the ground, for under a character or a prop.
void shadow(Canvas& canvas, Vec2 at, float width);

/// A control as it looks on the device in hand. It is `size` high, and at most half as wide again.
void control(Canvas& canvas, Control which, Vec2 at, float size = 56);
/// A pill with a control and its label.
void prompt(Canvas& canvas, Control which, const Words& words, Vec2 at);
/// A 150x180 card with a control over its label.
void control_card(Canvas& canvas, Control which, const Words& words, Vec2 at);

/// Pills with the run's score and the best so far.
void score(Canvas& canvas, Rect box = {215, 27, 320, 80});
void best(Canvas& canvas, Rect box = {745, 27, 320, 80});
/// A row of lanterns around `at`, each 84 wide at scale 1.
void lives(Canvas& canvas, int left, int total, Vec2 at, float scale = 1);

/// A player's number, from 0, on their own shape and colour, so that neither alone has to tell them apart.
void badge(Canvas& canvas, int number, Vec2 at, float size = 52);

/// Tomoshi, 280x260 at scale 1, who bobs and blinks.
void mascot(Canvas& canvas, Vec2 at, float scale, Mood mood);
/// Joy after a win, alarm after a loss, and a smile until then.
Mood mood(const Canvas& canvas);
/// Sways from its top.
void lantern(Canvas& canvas, Vec2 top, Colour colour, float scale = 1);
/// Opens and fades again and again. Fireworks in different places open at different times.
void firework(Canvas& canvas, Circle where, Colour colour);

/// A stretch that squashes (or, with a negative amount, lengthens) and recovers in 160 ms.
Vec2 squash(float seconds_since, float amount = 0.2F);
/// A scale that grows from nothing with a bounce in 220 ms.
float pop(float seconds_since);
/// 48260 as "48,260".
std::string grouped(int number);

}  // namespace kit
}  // namespace ennichi
