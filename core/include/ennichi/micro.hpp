// What most microgames need. It includes game.hpp, so it can be a microgame's only header.
#pragma once

#include <ennichi/game.hpp>

namespace ennichi::micro {

/// Wins with bells and confetti at `at`. Each tick left on the fuse is a point, so the quickest run is the best.
inline void win(Context& game, Vec2 at) {
    if (game.over()) return;
    game.sound("win");
    kit::celebrate(game, at, std::max(game.ticks_left(), 1));
}

/// The next position of a tool that follows the pointer within `area`. It stays put while the pointer is off screen.
/// Start a tool at the screen's centre, as a pointer steered by keys does.
inline Vec2 follow(const Input& input, Vec2 tool, Rect area = screen) {
    return screen.contains(input.pointer()) ? area.nearest(input.pointer()) : tool;
}

/// Something that moves. It remembers its last step, from which both the picture and a bot can tell its speed.
struct Mover {
    Vec2 at{}, before = at;

    void move_to(Vec2 next) {
        before = at;
        at = next;
    }
    /// Where to draw it in this frame.
    [[nodiscard]] Vec2 shown(const Canvas& canvas) const { return canvas.between(before, at); }
    /// Where a bot should aim: its place when the hand's answer arrives, if it keeps going straight.
    [[nodiscard]] Vec2 expected(const Hand& hand) const { return at + (at - before) * hand.limits.reaction; }
};

}  // namespace ennichi::micro
