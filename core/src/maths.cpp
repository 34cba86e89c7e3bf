// Taylor series in doubles, from the four operations alone, which IEEE 754 fixes to the bit.
#include <ennichi/geometry.hpp>

#include <limits>

namespace ennichi {
namespace {

constexpr double exact_pi = 3.141592653589793;
constexpr double log_of_two = 0.6931471805599453;

double exact_sine(double radians) {
    const double half_turns = std::floor(radians / exact_pi + 0.5);
    const double x = radians - half_turns * exact_pi;
    // x - x^3/3! + x^5/5! ... from the last term inward. Each ratio is one factorial over the next: 156 is 12 * 13.
    double sum = 1;
    for (const double ratio : {1.0 / 156, 1.0 / 110, 1.0 / 72, 1.0 / 42, 1.0 / 20, 1.0 / 6})
        sum = 1 - x * x * ratio * sum;
    const bool even = std::floor(half_turns / 2) * 2 == half_turns;
    return even ? x * sum : -x * sum;
}

/// x + sign x^3/3 + x^5/5 + ...: the arctangent for sign -1, and its hyperbolic twin for 1. |x| is under 0.42.
double odd_series(double x, double sign) {
    double sum = 0;
    for (int n = 19; n > 0; n -= 2) sum = 1.0 / n + sign * x * x * sum;
    return x * sum;
}

double exact_exponential(double x) {
    if (std::isnan(x)) return x;
    x = std::clamp(x, -200.0, 200.0);  // Beyond what a float holds.
    const double doublings = std::floor(x / log_of_two + 0.5);
    const double rest = x - doublings * log_of_two;
    double sum = 1;
    for (int n = 10; n > 0; --n) sum = 1 + rest / n * sum;
    return std::ldexp(sum, static_cast<int>(doublings));
}

double exact_logarithm(double x) {
    if (x <= 0) return -std::numeric_limits<double>::infinity();
    int doublings = 0;
    const double rest = std::frexp(x, &doublings) * 2;
    return 2 * odd_series((rest - 1) / (rest + 1), 1) + (doublings - 1) * log_of_two;
}

}  // namespace

float sine(float radians) { return static_cast<float>(exact_sine(radians)); }
float cosine(float radians) { return static_cast<float>(exact_sine(radians + exact_pi / 2)); }
float exponential(float x) { return static_cast<float>(exact_exponential(x)); }
float logarithm(float x) { return static_cast<float>(exact_logarithm(x)); }

float power(float base, float exponent) {
    return exponent == 0 ? 1 : static_cast<float>(exact_exponential(exponent * exact_logarithm(base)));
}

float arctangent(float y, float x) {
    const double across = std::abs(x);
    const double down = std::abs(y);
    if (across == 0 && down == 0) return 0;
    const double slope = std::min(across, down) / std::max(across, down);
    // The series is accurate only for small slopes, so a steeper one is measured from the diagonal instead.
    const bool near_diagonal = slope > 0.414;  // The tangent of pi / 8.
    double angle = near_diagonal ? exact_pi / 4 + odd_series((slope - 1) / (slope + 1), -1) : odd_series(slope, -1);
    if (down > across) angle = exact_pi / 2 - angle;
    if (x < 0) angle = exact_pi - angle;
    return static_cast<float>(y < 0 ? -angle : angle);
}

std::optional<float> sweep(Vec2 from, Vec2 to, Circle circle) {
    if (circle.contains(from)) return 0.0F;
    // Solves |(x, y) + t (dx, dy)| = radius for t. In doubles, so that a grazing path is not lost to cancellation.
    const double x = double{from.x} - circle.centre.x;
    const double y = double{from.y} - circle.centre.y;
    const double dx = double{to.x} - from.x;
    const double dy = double{to.y} - from.y;
    const double closing = -(x * dx + y * dy);
    if (closing <= 0) return std::nullopt;
    const double travel = dx * dx + dy * dy;
    const double miss = x * dy - y * dx;
    const double discriminant = travel * (double{circle.radius} * circle.radius) - miss * miss;
    if (discriminant < 0) return std::nullopt;
    const double t = (closing - std::sqrt(discriminant)) / travel;
    if (t > 1) return std::nullopt;
    return static_cast<float>(std::max(t, 0.0));
}

Transform Transform::inverse() const {
    const float area = cross(across, down);
    Transform back{Vec2{down.y, -across.y} / area, Vec2{-down.x, across.x} / area, {}};
    back.origin = -back(origin);
    return back;
}

Rect Transform::bounds(Rect box) const {
    return Rect::around((*this)(box.centre()), {std::abs(across.x) * box.width + std::abs(down.x) * box.height,
                                                std::abs(across.y) * box.width + std::abs(down.y) * box.height});
}

}  // namespace ennichi
