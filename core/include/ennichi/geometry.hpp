// Points and shapes. x runs right and y runs down, so angles turn clockwise on screen.
#pragma once

#include <ennichi/maths.hpp>

#include <optional>

namespace ennichi {

struct Vec2 {
    float x = 0, y = 0;

    constexpr Vec2() = default;
    /// Takes any numbers, so that `{column * 80, 300}` needs no cast.
    constexpr Vec2(auto across, auto down) : x(static_cast<float>(across)), y(static_cast<float>(down)) {}

    constexpr bool operator==(const Vec2&) const = default;
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator*(float factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(float divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
    constexpr Vec2& operator*=(float factor) { return *this = *this * factor; }
};

constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
constexpr Vec2 mix(Vec2 from, Vec2 to, float share) { return from + (to - from) * share; }
/// A quarter turn clockwise.
constexpr Vec2 perpendicular(Vec2 v) { return {-v.y, v.x}; }
inline float length(Vec2 v) { return std::sqrt(dot(v, v)); }
inline float distance(Vec2 a, Vec2 b) { return length(b - a); }
/// Of length 1, or zero for zero.
inline Vec2 normalised(Vec2 v) { return dot(v, v) > 0 ? v / length(v) : Vec2{}; }
inline Vec2 limited(Vec2 v, float longest) { return length(v) > longest ? normalised(v) * longest : v; }
inline Vec2 approach(Vec2 from, Vec2 goal, float step) {
    return distance(from, goal) <= step ? goal : from + normalised(goal - from) * step;
}
/// The vector of length 1 at an angle; 0 points right.
inline Vec2 heading(float radians) { return {cosine(radians), sine(radians)}; }
inline float angle_of(Vec2 v) { return arctangent(v.y, v.x); }
inline Vec2 rotated(Vec2 v, float radians) { return v * cosine(radians) + perpendicular(v) * sine(radians); }

struct Circle {
    Vec2 centre;
    float radius = 0;

    [[nodiscard]] constexpr bool contains(Vec2 point) const {
        return dot(point - centre, point - centre) <= radius * radius;
    }
    [[nodiscard]] constexpr bool touches(Circle other) const { return grown(other.radius).contains(other.centre); }
    [[nodiscard]] constexpr Circle grown(float by) const { return {centre, radius + by}; }
};

struct Ellipse {
    Vec2 centre, radii;
};

struct Rect {
    float x = 0, y = 0, width = 0, height = 0;

    constexpr Rect() = default;
    constexpr Rect(auto left, auto top, auto wide, auto high)
        : x(static_cast<float>(left)), y(static_cast<float>(top)), width(static_cast<float>(wide)),
          height(static_cast<float>(high)) {}
    static constexpr Rect around(Vec2 centre, Vec2 size) {
        return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
    }

    constexpr bool operator==(const Rect&) const = default;
    [[nodiscard]] constexpr float right() const { return x + width; }
    [[nodiscard]] constexpr float bottom() const { return y + height; }
    [[nodiscard]] constexpr Vec2 size() const { return {width, height}; }
    /// `at(0, 0)` is the top left corner and `at(1, 1)` the bottom right.
    [[nodiscard]] constexpr Vec2 at(float across, float down) const { return {x + width * across, y + height * down}; }
    [[nodiscard]] constexpr Vec2 centre() const { return at(0.5F, 0.5F); }
    [[nodiscard]] constexpr Rect grown(float by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    [[nodiscard]] constexpr Rect shrunk(float by) const { return grown(-by); }
    [[nodiscard]] constexpr Rect moved(Vec2 by) const { return {x + by.x, y + by.y, width, height}; }
    [[nodiscard]] constexpr bool contains(Vec2 point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    [[nodiscard]] constexpr bool touches(Rect other) const {
        return x <= other.right() && other.x <= right() && y <= other.bottom() && other.y <= bottom();
    }
    /// The point of this rectangle that is nearest to `point`.
    [[nodiscard]] constexpr Vec2 nearest(Vec2 point) const {
        return {std::clamp(point.x, x, right()), std::clamp(point.y, y, bottom())};
    }
    /// The part that both cover, which may have no size.
    [[nodiscard]] constexpr Rect overlap(Rect other) const {
        const Vec2 from = nearest(other.at(0, 0));
        const Vec2 to = nearest(other.at(1, 1));
        return {from.x, from.y, to.x - from.x, to.y - from.y};
    }
};

constexpr Rect mix(Rect from, Rect to, float share) {
    return Rect::around(mix(from.centre(), to.centre(), share), mix(from.size(), to.size(), share));
}

/// A rectangle with round corners. `corner` is their radius; the default makes a pill.
struct Rounded {
    Rect box;
    float corner = 1e6F;
};

/// Every game draws and points in these coordinates, whatever the window's size.
inline constexpr Rect screen{0, 0, 1280, 720};

/// How far along the way from `from` to `to`, 0 to 1, a moving point first touches a circle. Starting inside is 0.
std::optional<float> sweep(Vec2 from, Vec2 to, Circle circle);

/// Where two axes and the origin end up: any mixture of moving, turning and scaling.
struct Transform {
    Vec2 across{1, 0}, down{0, 1}, origin{};

    static Transform of(Vec2 at, Vec2 scale, float radians = 0) {
        const Vec2 axis = radians == 0 ? Vec2{1, 0} : heading(radians);
        return {axis * scale.x, perpendicular(axis) * scale.y, at};
    }
    constexpr Vec2 operator()(Vec2 point) const { return across * point.x + down * point.y + origin; }
    /// `inner` first, then this.
    constexpr Transform operator*(const Transform& inner) const {
        return {across * inner.across.x + down * inner.across.y, across * inner.down.x + down * inner.down.y,
                (*this)(inner.origin)};
    }
    [[nodiscard]] Transform inverse() const;
    /// The most that it lengthens either axis.
    [[nodiscard]] float scale() const { return std::sqrt(std::max(dot(across, across), dot(down, down))); }
    /// The upright rectangle that holds a transformed one.
    [[nodiscard]] Rect bounds(Rect box) const;
};

}  // namespace ennichi
