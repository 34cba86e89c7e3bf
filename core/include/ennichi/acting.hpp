// Small moves that bring a microgame's characters to life, and its happy ending.
// Anything can wear one of the shared faces, which are 140x100: "face-smile", "face-joy", "face-alarm", "face-dizzy",
// "face-sleep" and "face-cross".
#pragma once

#include <ennichi/canvas.hpp>
#include <ennichi/context.hpp>

namespace ennichi::kit {

/// The one of three values that suits the run now: `by_result(canvas, "face-smile", "face-joy", "face-dizzy")`.
template <class T>
T by_result(const Canvas& canvas, T playing, T won, T lost) {
    if (canvas.won()) return won;
    if (canvas.lost()) return lost;
    return playing;
}

/// Goes from 0 to 1 between two times, in seconds after the result. The whole outro lasts 0.9 seconds.
inline float outro(const Canvas& canvas, float from, float to) { return progress(canvas.since_result(), from, to); }

/// Add it to a position, to jump for joy after a win.
inline Vec2 cheer(const Canvas& canvas, float height = 36) {
    return {0, canvas.won() ? -height * std::abs(wave(canvas.since_result(), 0.85F)) : 0};
}

/// Add it to a position, to shiver.
inline Vec2 tremble(const Canvas& canvas, float pixels = 4) {
    return {canvas.reduced_motion() ? 0 : pixels * wave(canvas.seconds(), 12), 0};
}

/// Where a thrown thing is, `share` of the way along an arc that rises `height` above the straight line.
constexpr Vec2 lob(Vec2 from, Vec2 to, float height, float share) {
    return mix(from, to, share) - Vec2{0, 4 * height * share * (1 - share)};
}

/// Wins the run with this score, which floats up through confetti at `at`.
inline void celebrate(Context& game, Vec2 at, int score) {
    if (game.over()) return;
    game.set_score(score);
    game.float_points(at, score);
    game.burst(at, palette::gold, 40, Particles::confetti);
    game.send_result(true);
}

}  // namespace ennichi::kit
