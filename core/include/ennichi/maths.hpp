// Maths for games, which gives the same bits on every platform. In a game, so does <cmath>.
#pragma once

#include <algorithm>
#include <cmath>

namespace ennichi {

inline constexpr float pi = 3.14159265F;
inline constexpr float tau = 2 * pi;

inline constexpr int ticks_per_second = 120;
inline constexpr float seconds_per_tick = 1.0F / ticks_per_second;

/// The whole number of ticks nearest to a time.
constexpr int ticks(double seconds) {
    // Rounds by way of half ticks, because std::round is not constexpr.
    const int half_ticks = static_cast<int>(seconds * ticks_per_second * 2);
    return (half_ticks + 1) / 2;
}

float sine(float radians);
float cosine(float radians);
/// The angle of the point (x, y), from -pi to pi.
float arctangent(float y, float x);
float exponential(float x);
float logarithm(float x);
/// `base` is zero or more.
float power(float base, float exponent);

constexpr float mix(float from, float to, float share) { return from + (to - from) * share; }

/// How far `value` has come from `from` to `to`, held within 0 and 1.
constexpr float progress(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.0F, 1.0F);
}

/// Moves `value` by at most `step`, and never past `goal`.
constexpr float approach(float value, float goal, float step) { return std::clamp(goal, value - step, value + step); }

/// The remainder that is never negative, for things that go round.
constexpr int wrap(int value, int period) { return (value % period + period) % period; }
inline float wrap(float value, float period) { return value - period * std::floor(value / period); }

/// Swings between -1 and 1.
inline float wave(float seconds, float per_second) { return sine(seconds * per_second * tau); }

// Easings take and give 0 to 1.
constexpr float ease_in(float t) { return t * t; }
constexpr float ease_out(float t) { return t * (2 - t); }
constexpr float ease_in_out(float t) { return t * t * (3 - 2 * t); }
/// Overshoots by a tenth and settles back, which suits things that enter the screen.
constexpr float ease_back(float t) { return 1 + (t - 1) * (t - 1) * (2.7F * (t - 1) + 1.7F); }

}  // namespace ennichi
