// What a stage draws over every game.
#pragma once

#include "input/seat.hpp"
#include "runner/protocol.hpp"

namespace ennichi {

/// A dial for a full course, and a burning fuse along the bottom for a short one. Nothing if it is untimed.
void draw_timer(Canvas& canvas, const Course& course, int ticks_left, Rect shown = screen);
/// The players' names and scores, and the timer.
void draw_party_overlay(Canvas& canvas, const Course& course, const RunStatus& status, const BySeat<abi::Figure>& cast);
/// The buttons that a pointer needs and the game does not draw.
void draw_screen_buttons(Canvas& canvas, const Controls& controls, const Input& input);
/// For a pointer that is not the system's own.
void draw_cursor(Canvas& canvas, const Input& input, Colour colour);

}  // namespace ennichi
