// Stars, their badges and meteors.
#include "view.hpp"

namespace courier {
namespace {

using namespace palette;

constexpr float art_radius = 63;  // The orbit for which the stars' sprites are drawn.

/// Seconds since a star collapsed, if it has.
std::optional<float> since_collapse(const Canvas& canvas, const Voyage& voyage, int star) {
    if (!voyage.chart.stars[star].collapses || !has(voyage.progress.visited, star)) return std::nullopt;
    if (star != voyage.progress.orbit.star || voyage.phase == Phase::adrift) return 1.0F;
    return voyage.phase == Phase::flight ? std::optional(smooth_age(canvas, voyage)) : std::nullopt;
}

void draw_star(Canvas& canvas, const Voyage& voyage, int index) {
    const Star& star = voyage.chart.stars[index];
    const Circle orbit = on_screen(star.orbit);
    const Colour colour = colour_of(voyage.chart, index);
    const float size = orbit.radius / art_radius;
    const std::optional<float> gone = since_collapse(canvas, voyage, index);
    if (gone) canvas.sprite("dust", orbit.centre, {.scale = size});
    const float left = 1 - ease_in(progress(gone.value_or(0), 0, 0.3F));
    if (left == 0) return;

    const bool circled =
        index == voyage.progress.orbit.star && voyage.phase != Phase::flight && voyage.phase != Phase::adrift;
    const bool shut = !circled && is_shut(voyage.chart, voyage.progress, index, voyage.clock);
    draw_halo(canvas, orbit, shut ? danger : colour, left);
    if (circled) canvas.stroke(orbit, 5, paper);
    if (shut) canvas.sprite("barrier", orbit.centre, {.scale = size});

    const float landed = (smooth_clock(canvas, voyage) - voyage.progress.orbit.since) * seconds_per_tick;
    const bool bounces = circled && voyage.launches > 0 && !voyage.paused();
    const auto view = canvas.view({.at = orbit.centre,
                                   .scale = mix(1, size, 0.7F) * left,
                                   .stretch = bounces ? kit::squash(std::max(landed, 0.0F)) : Vec2{1, 1}});
    draw_star_body(canvas, index, shut ? shade(colour, 0.35F) : colour, star.collapses);
    canvas.text(index + 1, {0, 1}, {.size = index < 9 ? 36.0F : 30.0F, .colour = ink});
    if (has(voyage.progress.visited, index) && !has(voyage.progress.unmet, index) && star.role != Role::home)
        canvas.sprite("tick", Circle{{28, 26}, 15});
}

/// The point in the timer's cycle at which the gate next opens or closes.
int next_change(const Timer& timer, int phase) {
    if (phase < timer.opens) return timer.opens;
    if (phase < timer.closes) return timer.closes;
    return timer.every + timer.opens;
}

/// A ring that runs down to the gate's next change, and the seconds until then.
void draw_countdown(Canvas& canvas, const Timer& timer, int clock, Vec2 at) {
    const int phase = timer.phase(clock);
    const bool open = timer.open_at(clock);
    if (phase >= timer.closes && timer.every == 0) return canvas.sprite("cross", Circle{at + Vec2{28, -20}, 16});
    const int next = next_change(timer, phase);
    const int whole = open ? timer.closes - timer.opens : timer.opens + std::max(0, timer.every - timer.closes);
    const Colour colour = open ? gold : danger;
    canvas.stroke(Circle{at, 36}, 13, ink);
    canvas.arc({at, 36}, -pi / 2, -pi / 2 + tau * (next - phase) / whole, 7, colour);
    const Rect tag = Rect::around(at + Vec2{at.x > 880 ? -80 : 80, -8}, {76, 38});
    canvas.shape(Rounded{tag, 14}, open ? gold : night, 4);
    if (!open) canvas.stroke(Rounded{tag.shrunk(3), 11}, 3, danger);
    const int seconds_rounded_up = (next - phase + ticks_per_second - 1) / ticks_per_second;
    canvas.text({"@seconds", seconds_rounded_up}, tag.centre(),
                {.size = 26, .colour = open ? ink : paper, .max_width = 66});
}

void draw_badge(Canvas& canvas, const Voyage& voyage, int index) {
    const Star& star = voyage.chart.stars[index];
    const bool wanted = has(voyage.progress.unmet, index) || star.role == Role::home;
    if ((!wanted && !star.timer) || since_collapse(canvas, voyage, index)) return;
    const Circle orbit = on_screen(star.orbit);
    const float bob = canvas.reduced_motion() ? 0 : std::round(2 * sine(canvas.seconds() * 4.8F + index));
    const Vec2 at = orbit.centre - Vec2{0, orbit.radius + 20 + bob};
    if (star.timer) draw_countdown(canvas, *star.timer, voyage.clock, at);
    canvas.sprite("bubble", at);
    canvas.sprite(name_of(star.role), Circle{at, 27});
    if (is_locked(voyage.chart, voyage.progress, index)) canvas.sprite("lock", at + Vec2{-28, 16});
}

/// On the route map each star says what it is.
void draw_caption(Canvas& canvas, const Star& star) {
    if (star.role == Role::plain && !star.collapses) return;
    Words words = star.role == Role::plain ? "@collapses" : text_for("role", star.role);
    const auto seconds = [](int clock) { return std::to_string((clock + ticks_per_second / 2) / ticks_per_second); };
    if (star.timer) words = {"@open-between", seconds(star.timer->opens) + '-' + seconds(star.timer->closes)};
    const Circle orbit = on_screen(star.orbit);
    const Rect tag = Rect::around(orbit.centre + Vec2{0, orbit.radius}, {canvas.text_width(words, 22) + 26, 34});
    canvas.shape(Rounded{tag}, paper, 4);
    canvas.text(words, tag.centre(), {.size = 22, .colour = ink});
}

}  // namespace

Colour colour_of(const Chart& chart, int star) {
    switch (chart.stars[star].role) {
    case Role::plain: return std::array{rgb(0xB9B0DD), matcha, rgb(0xFF7F6B)}[star % 3];
    case Role::start: return fox;
    case Role::letter: return sky;
    case Role::key: return gold;
    case Role::gate: return rgb(0xB78CFF);
    case Role::home: return teal;
    default: return sakura;
    }
}

void draw_halo(Canvas& canvas, Circle orbit, Colour colour, float alpha) {
    canvas.sprite("halo", orbit.centre, {.scale = orbit.radius / art_radius, .alpha = alpha, .tint = colour});
}

void draw_star_body(Canvas& canvas, int index, Colour colour, bool cracked) {
    const Vec2 lean{index % 2 == 0 ? 1 : -1, 1};
    canvas.sprite("star-body", Vec2{}, {.stretch = lean, .tint = colour});
    canvas.sprite("star-core", Vec2{}, {.stretch = lean, .tint = highlight(colour, 0.55F)});
    if (cracked) canvas.sprite("cracks", Vec2{}, {.stretch = lean});
}

void draw_meteor(Canvas& canvas, const Meteor& meteor, float clock) {
    const Circle body = on_screen(Circle{meteor.at(clock), meteor.body.radius});
    const float size = body.radius / 26;
    if (meteor.leg > 0) {
        const Vec2 from = on_screen(meteor.body.centre);
        const Vec2 to = on_screen(meteor.turns_at);
        const int dots = 1 + static_cast<int>(distance(from, to) / 18);
        for (int dot = 0; dot <= dots; ++dot)
            canvas.fill(Circle{mix(from, to, static_cast<float>(dot) / dots), dot % dots == 0 ? 6.0F : 3.0F},
                        danger.faded(0.7F));
        canvas.glow({body.centre, body.radius * 2}, danger.faded(0.9F));
        // The tail grows out again after each turn.
        const float legs = wrap(clock / meteor.leg, 2.0F);
        const float along_leg = wrap(legs, 1.0F);
        const float grown = progress(std::min(along_leg * 4, (1 - along_leg) * 10), -0.2F, 1);
        const auto along = canvas.view({.at = body.centre,
                                        .scale = size,
                                        .stretch = {grown, 1},
                                        .angle = angle_of(legs < 1 ? to - from : from - to)});
        canvas.sprite("meteor-tail", Vec2{-62, 0});
    } else {
        canvas.sprite("meteor-fire", body.centre, {.scale = size});
    }
    canvas.sprite("meteor", body.centre, {.scale = size});
}

void draw_map(Canvas& canvas, const Voyage& voyage) {
    const Chart& chart = voyage.chart;
    canvas.sprite("edge", Vec2{on_screen(map.at(1, 0)).x, 400});
    for (int star = 0; star < chart.star_count(); ++star) draw_star(canvas, voyage, star);
    for (const Meteor& meteor : chart.meteors) draw_meteor(canvas, meteor, smooth_clock(canvas, voyage));
    for (int star = 0; star < chart.star_count(); ++star) draw_badge(canvas, voyage, star);
    // A chart with no errands is simple enough to need no captions.
    if (voyage.phase == Phase::route_map && voyage.progress.unmet != 0)
        for (const Star& star : chart.stars) draw_caption(canvas, star);
}

}  // namespace courier
