// The picture of the bout, and the cushions that the crowd throws at its end.
#pragma once

#include "rules.hpp"

#include <ennichi/acting.hpp>
#include <ennichi/kit.hpp>

namespace sumo {

inline constexpr Colour clay = rgb(0x80492F), straw = rgb(0xFFE592);
inline constexpr std::array cushion_colours{palette::vermilion, palette::teal, palette::gold, palette::sakura};
inline constexpr float figure_scale = 0.45F;

inline Ellipse disc(Vec2 at, float radius, float drop = 0) {
    return {on_screen(at) + Vec2{0, drop}, {radius, radius * slant}};
}

/// Rice balls go mostly to the waist.
inline float scale_of(const Wrestler& one) { return figure_scale * (1 + 0.06F * one.meals); }

inline void draw_crowd(Canvas& canvas, const Bout& bout) {
    int cheered_at = long_ago;
    for (const Wrestler& one : bout.wrestlers) cheered_at = std::max(cheered_at, one.fell_at);
    const bool cheering = canvas.since(cheered_at) < 0.8F || canvas.since_result() > 0;
    for (int frog = 0; frog < 18; ++frog) {
        const float side = frog % 2 == 0 ? -1 : 1;
        const int row = frog / 2;
        const float turn = -1.15F + 0.22F * row;
        const float hop = std::abs(wave(canvas.seconds() + 0.37F * frog, cheering ? 0.7F : 0.5F)) * (cheering ? 14 : 4);
        const Vec2 at{640 + side * (590 * cosine(turn) + 12 * (row % 2)), 385 + 275 * sine(turn) - hop};
        canvas.sprite(cheering ? "frog-cheering" : "frog", at, {.stretch = {-side, 1}});
    }
}

/// The clay that has just broken off, as it drops.
inline void draw_rubble(Canvas& canvas, const Bout& bout) {
    const float fallen = progress(canvas.since(stages[bout.stage].from), 0, 0.6F);
    if (fallen == 1) return;
    constexpr int lumps = 26;
    for (int lump = 0; lump < lumps; ++lump) {
        const Vec2 at = on_screen(heading(tau * lump / lumps) * (bout.radius() + 34 + 50 * fallen));
        canvas.sprite("lump", at + Vec2{0, 70 * ease_in(fallen)},
                      {.scale = 1 - ease_in(fallen), .angle = lump + 3 * fallen});
    }
}

inline void draw_ring(Canvas& canvas, const Bout& bout) {
    const float radius = bout.radius() + 14, safe = bout.safe_radius();
    const bool crumbling = bout.is_crumbling();
    canvas.fill(disc({}, radius + 18, 44), palette::ink.faded(0.35F));
    canvas.shape(disc({}, radius, 32), shade(clay, 0.45F));
    canvas.fill(disc({}, radius, 16), shade(clay, 0.3F));
    canvas.shape(disc({}, radius), crumbling ? mix(clay, palette::vermilion, 0.6F) : clay);
    if (crumbling) {
        constexpr int cracks = 22;
        for (int crack = 0; crack < cracks; ++crack) {
            const auto point = [&](float turn, float out) {
                return on_screen(heading(tau * crack / cracks + turn) * mix(safe, radius, out));
            };
            canvas.line(std::array{point(0, 0), point(0.05F, 0.4F), point(-0.03F, 0.7F), point(0.02F, 1)}, 4,
                        palette::ink);
        }
        canvas.fill(disc({}, safe), clay);
    }
    canvas.fill(disc({}, safe * 0.78F), highlight(clay, 0.05F));
    for (const float share : {0.52F, 0.64F, 0.88F}) canvas.stroke(disc({}, safe * share), 2, shade(clay, 0.1F));
    for (const float x : {-46.0F, 46.0F})
        canvas.line(on_screen({x, -36}), on_screen({x, 36}), 8, highlight(clay, 0.2F));

    // The straw rope.
    canvas.stroke(disc({}, safe - 4), 20, palette::ink);
    canvas.stroke(disc({}, safe - 4), 13, straw);
    const int twists = static_cast<int>(safe / 8);
    for (int twist = 0; twist < twists; ++twist) {
        const Vec2 out = heading(tau * twist / twists);
        const Vec2 at = on_screen(out * (safe - 4));
        const Vec2 across = rotated(normalised({out.x * slant, out.y}), 0.6F) * 6;
        canvas.line(at - across, at + across, 3, shade(palette::wood));
    }
}

/// A ring in the player's colour, with an arrowhead while a shove is ready.
inline void draw_footing(Canvas& canvas, const Bout& bout, const abi::Figure& player) {
    const Wrestler& one = bout.wrestlers[player.seat];
    const Vec2 at = canvas.between(one.before, one.at);
    canvas.fill(disc(at, one.radius()), shade(player.colour(), 0.6F));
    if (!bout.is_in(one)) kit::badge(canvas, player.number, on_screen(at), 36);
    if (bout.can_dash(one)) {
        const Vec2 base = at + one.facing * (one.radius() + 12), side = perpendicular(one.facing) * 22;
        canvas.shape(std::array{on_screen(base - side), on_screen(base + one.facing * 36), on_screen(base + side)},
                     player.colour(), 3);
    }
    const float dust = progress(canvas.since(one.dashed_at), 0, 0.4F);
    for (int puff = 1; puff <= 3 && dust < 1; ++puff)
        canvas.fill(Circle{on_screen(at - one.facing * (30 + 60 * dust) * puff * 0.7F), (26 - 5 * puff) * (1 - dust)},
                    highlight(clay, 0.15F));
}

/// Out into the crowd, head over heels, and back with a rice ball.
inline void draw_fallen(Canvas& canvas, const Wrestler& one, const abi::Figure& player) {
    const float since = canvas.since(one.fell_at) * ticks_per_second;
    const float out = progress(since, 0, flight_time * 0.7F), back = progress(since, flight_time + 20, away_time);
    const Vec2 crowd = Rect{70, 180, 1140, 390}.nearest(on_screen(normalised(one.fell_from) * 540) - Vec2{0, 30});
    const Vec2 lift{0, 114 * scale_of(one)};
    const Vec2 at = back == 0 ? kit::lob(on_screen(one.fell_from) - lift, crowd, 20, out)
                              : kit::lob(crowd, on_screen(one.at) - lift, 100, back);
    const float fed = progress(since, flight_time * 0.7F, flight_time + 20);
    canvas.character(player, at,
                     {.scale = mix(figure_scale, scale_of(one), fed),
                      .angle = (one.fell_from.x < 0 ? -0.6F : 0.6F) * out * (1 - fed),
                      .mood = out < 1 ? Mood::dizzy : Mood::joy});
    if (out == 1) canvas.sprite("rice-ball", at + Vec2{36, 10}, {.scale = 1 - ease_in(back)});
}

inline void draw_wrestler(Canvas& canvas, const Bout& bout, const abi::Figure& player) {
    const Wrestler& one = bout.wrestlers[player.seat];
    const Vec2 feet = on_screen(canvas.between(one.before, one.at));
    const Vec2 squash = kit::squash(canvas.since(one.fell_at + away_time));
    Canvas::Pose pose{.scale = scale_of(one), .stretch = {squash.x * (1.06F + 0.06F * one.meals), squash.y}};
    if (length(one.at) > bout.safe_radius() - 36) pose.mood = Mood::alarm;
    const Vec2 middle = feet - Vec2{0, 114 * pose.scale * squash.y};
    canvas.character(player, middle, pose);
    if (bout.is_dashing(one)) {
        const Vec2 ahead{one.facing.x, one.facing.y * slant};
        canvas.sprite("palm", middle + Vec2{0, 24} + ahead * (one.radius() + 20),
                      {.scale = 0.7F, .angle = 0.5F * ahead.x, .tint = player.colour()});
    }
}

/// The crowd throws its cushions. They pile up under the winner, and one lands on everybody's head.
inline void draw_outro(Canvas& canvas) {
    constexpr int pile = 8;
    constexpr float thickness = 21, first_lands = 0.35F, gap = 0.09F;
    const float since = canvas.since_result();
    const auto toss = [&](int number, Vec2 to, float lands) {
        const float flown = kit::outro(canvas, lands - 0.35F, lands);
        const Vec2 from{number % 2 == 0 ? 40 : 1240, 250 + 37 * (number % 7)};
        if (flown > 0)
            canvas.sprite("cushion", kit::lob(from, to, 120, flown),
                          {.stretch = kit::squash(since - lands),
                           .angle = 0.06F * (number % 3 - 1),
                           .tint = cushion_colours[number % cushion_colours.size()]});
    };
    const auto sway = [&](float level) { return Vec2{level * 2.2F * wave(since, 0.9F), -thickness * level}; };

    const int count = std::ssize(canvas.players());
    const int winners = std::ranges::count(canvas.players(), 1, &abi::Figure::place);
    int winner = 0, other = 0;
    for (const auto& player : canvas.players()) {
        const float gathered = kit::outro(canvas, 0, first_lands);
        if (player.place == 1) {
            const Vec2 base = on_screen({150 * winner++ - 75 * (winners - 1), 30});
            const float level = pile * kit::outro(canvas, first_lands - gap, first_lands + gap * (pile - 1));
            canvas.glow({base - Vec2{0, 200}, 260 * gathered}, palette::gold.faded(0.6F));
            for (int number = 0; number < pile; ++number) toss(number, base + sway(number), first_lands + gap * number);
            canvas.character(player, base + sway(level) - Vec2{0, 72},
                             {.scale = 0.7F, .angle = 0.08F * wave(since, 0.9F), .mood = Mood::joy});
        } else {
            const float side = other % 2 == 0 ? -1 : 1;
            const bool in_front = other++ == 2 && count == 4;
            const Vec2 seat = on_screen(in_front ? Vec2{0, 190} : Vec2{side * (75 + 75 * winners), 70}) - Vec2{0, 56};
            const float lands = 1.1F + 0.15F * other;
            canvas.character(player, seat,
                             {.stretch = since > lands ? kit::squash(since - lands, 0.4F) : Vec2{1, 1},
                              .mood = since > lands ? Mood::dizzy : Mood::smile});
            toss(other, seat - Vec2{0, 46}, lands);
        }
    }
    const auto shout = canvas.view({.at = {640, 572}, .scale = kit::pop(since - 0.9F), .angle = -0.04F});
    canvas.label("@champion", {}, {.size = 58, .colour = palette::gold, .second = palette::paper});
}

inline void draw_call(Canvas& canvas, const char* words, int from) {
    const auto shout = canvas.view({.at = {640, 570}, .scale = kit::pop(canvas.since(from))});
    canvas.label(words, {}, {.size = 50, .colour = palette::gold, .second = palette::paper});
}

inline void Bout::draw(Canvas& canvas) const {
    canvas.backdrop("shrine");
    draw_crowd(canvas, *this);
    draw_ring(canvas, *this);
    draw_rubble(canvas, *this);
    if (canvas.since_result() > 0) return draw_outro(canvas);

    if (now >= double_from)
        draw_call(canvas, decider_from > 0 ? "@decider" : "@double", std::max(decider_from, double_from));
    std::vector<abi::Figure> back_to_front(canvas.players().begin(), canvas.players().end());
    std::ranges::sort(back_to_front, {},
                      [&](const abi::Figure& player) { return std::pair(wrestlers[player.seat].at.y, player.seat); });
    for (const auto& player : back_to_front) draw_footing(canvas, *this, player);
    for (const auto& player : back_to_front)
        if (is_in(wrestlers[player.seat])) draw_wrestler(canvas, *this, player);
    for (const auto& player : back_to_front)
        if (!is_in(wrestlers[player.seat])) draw_fallen(canvas, wrestlers[player.seat], player);
}

}  // namespace sumo
