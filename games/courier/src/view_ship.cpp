// The ship, and the line that shows where it would go.
#include "view.hpp"

namespace courier {
namespace {

using namespace palette;

Pose in_orbit(Canvas& canvas, const Voyage& voyage, Colour colour) {
    const Orbit& orbit = voyage.progress.orbit;
    const Circle circle = on_screen(voyage.chart.stars[orbit.star].orbit);
    const float clock = std::max<float>(smooth_clock(canvas, voyage), orbit.since);
    const float angle = orbit.angle_at(clock);
    constexpr float long_ago = 9;  // Seconds, by which the trail is full and the ship has swung round.
    const float circled = voyage.launches == 0 ? long_ago : (clock - orbit.since) * seconds_per_tick;
    for (const float length : {1.3F, 1.0F, 0.75F})
        canvas.arc(circle, angle, angle - orbit.turn * length * progress(circled, 0, 1.6F), 17 - 9 * length,
                   colour.faded(0.55F));

    // The rules turn the ship into its orbit at once, but the picture swings its nose round smoothly.
    const Vec2 tangent = perpendicular(heading(angle)) * orbit.turn;
    const Vec2 nose = mix(normalised(voyage.flight.step), tangent, ease_out(progress(circled, 0, 0.14F)));
    return {circle.centre + heading(angle) * circle.radius, angle_of(nose)};
}

Pose in_flight(Canvas& canvas, const Voyage& voyage, Colour colour) {
    const Flight& flight = voyage.flight;
    const float flown = std::max(0.0F, smooth_clock(canvas, voyage) - flight.launched);
    const auto after = [&](float time) { return on_screen(flight.from + flight.step * std::max(time, 0.0F)); };
    const float age = smooth_age(canvas, voyage);
    if (voyage.phase == Phase::flight) {
        for (const float length : {52.0F, 36.0F, 22.0F})
            canvas.line(after(flown - length), after(flown), 20 - length * 0.3F, colour.faded(0.4F));
        return {after(flown), angle_of(flight.step), kit::squash(age, 0.25F)};
    }
    const float spin = angle_of(flight.step) + age * (canvas.reduced_motion() ? 0 : 9);
    if (voyage.fate != Fate::meteor && voyage.fate != Fate::gate)
        return {after(flown), spin, {1, 1}, 1 - progress(age, 0, 0.5F)};
    const Vec2 hit = on_screen(flight.to);
    canvas.sprite("flame", hit, {.scale = 1.3F * kit::pop(age), .alpha = 1 - progress(age, 0.3F, 0.7F)});
    return {hit - normalised(flight.step) * (110 * age) + Vec2{0, age * (420 * age - 190)}, spin};
}

/// Calls `mark` at even steps from the ship's nose to the line's end, creeping forward.
void along(const Canvas& canvas, Vec2 from, Vec2 to, float gap, const auto& mark) {
    const float first = 40 + (canvas.reduced_motion() ? 0 : wrap(canvas.seconds() * 50, gap));
    for (int index = 0; first + index * gap < distance(from, to) - 18; ++index)
        mark(from + normalised(to - from) * (first + index * gap));
}

/// An arrow from the landing mark, the way that the ship will turn there.
void draw_next_turn(Canvas& canvas, const Voyage& voyage, const Flight& line, Colour colour) {
    const Orbit orbit = land(voyage.chart, voyage.progress, line).orbit;
    const Circle circle = on_screen(voyage.chart.stars[orbit.star].orbit);
    const float end = orbit.angle + orbit.turn * 66 / circle.radius;
    const Vec2 spoke = heading(end);
    const Vec2 base = circle.centre + spoke * circle.radius;
    canvas.arc(circle, orbit.angle, end, 12, ink);
    canvas.shape(std::array{base + spoke * 12, base + perpendicular(spoke) * (19 * orbit.turn), base - spoke * 12},
                 colour, 3);
    canvas.arc(circle, orbit.angle, end, 6, colour);
}

}  // namespace

void draw_line(Canvas& canvas, const Voyage& voyage, const Flight& line, Colour colour) {
    const Vec2 from = on_screen(line.from);
    const Vec2 to = on_screen(line.to);
    if (line.contact == Contact::unknown)
        return along(canvas, from, to, 20, [&](Vec2 at) { canvas.fill(Circle{at, 3}, paper); });
    if (!line.safe()) {
        along(canvas, from, to, 22, [&](Vec2 at) {
            canvas.fill(Circle{at, 7.5F}, ink);
            canvas.fill(Circle{at, 5}, rgb(0xFF4A55));
        });
        return canvas.sprite("cross", Circle{screen.shrunk(20).nearest(to), 18});
    }
    canvas.line(from, to, 22, colour.faded(0.18F));
    const Vec2 half = normalised(line.step) * 7;
    along(canvas, from, to, 34, [&](Vec2 at) {
        canvas.line(at - half, at + half, 14, ink);
        canvas.line(at - half, at + half, 8, colour);
    });
    draw_next_turn(canvas, voyage, line, colour);
    canvas.sprite("landing", to, {.tint = colour});
}

Pose draw_wake(Canvas& canvas, const Voyage& voyage, Colour colour) {
    const bool has_left = voyage.phase == Phase::flight || voyage.phase == Phase::adrift;
    return has_left ? in_flight(canvas, voyage, colour) : in_orbit(canvas, voyage, colour);
}

void draw_exhaust(Canvas& canvas, const Voyage& voyage) {
    const float flicker = canvas.reduced_motion() ? 0 : 0.12F * wave(canvas.seconds(), 7);
    canvas.sprite("exhaust", Vec2{-30, 0}, {.stretch = {(voyage.phase == Phase::flight ? 1.9F : 0.9F) + flicker, 1}});
}

void draw_ship(Canvas& canvas, const Voyage& voyage) {
    if (voyage.phase == Phase::orbit && !voyage.over()) draw_line(canvas, voyage, voyage.prediction(), gold);
    const Pose pose = draw_wake(canvas, voyage, gold);
    const float size = voyage.chart.is_full ? 0.95F : 1.3F;
    const auto view =
        canvas.view({.at = pose.at, .scale = size, .stretch = pose.stretch, .angle = pose.angle, .alpha = pose.alpha});
    if (!canvas.lost()) draw_exhaust(canvas, voyage);
    canvas.sprite("ship", Vec2{});
    const StarSet parcel = voyage.chart.with(Role::parcel);
    const StarSet address = voyage.chart.with(Role::address);
    const bool picked_up = (voyage.progress.visited & parcel) != 0;
    const bool delivered = address != 0 && (voyage.progress.unmet & address) == 0;
    if (picked_up && !delivered) canvas.sprite("parcel", Circle{{-22, 0}, 21}, {.angle = pi / 2});
}

}  // namespace courier
