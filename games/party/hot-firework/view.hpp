// The picture of the pier, and of the sky, where whoever is caught in a blast becomes the firework.
#pragma once

#include "rules.hpp"

#include <ennichi/acting.hpp>
#include <ennichi/kit.hpp>

namespace hot_firework {

inline constexpr float figure_scale = 0.46F, head_height = 108;
/// The radius of the ball in "shell".
inline constexpr float shell_radius = 80;
inline constexpr int drop_time = ticks(0.7), soot_time = ticks(5);

inline Ellipse disc(Vec2 at, float radius) { return {on_screen(at), {radius, radius * slant}}; }
inline float drawn_radius(const Round& round) { return std::min(round.radius, 55.0F); }

/// A firework in the sky, `age` seconds after it opened.
inline void draw_bloom(Canvas& canvas, Circle where, Colour colour, float age, float life) {
    if (age <= 0 || age >= life) return;
    const float open = ease_out(progress(age, 0, 0.45F)), alpha = 1 - progress(age, life - 0.8F, life);
    canvas.glow({where.centre, where.radius * 1.3F * open}, colour.faded(0.45F * alpha));
    canvas.sprite("bloom", where, {.scale = open, .alpha = alpha, .tint = colour});
}

/// The latest burst: a firework with the face of each player who was caught in it.
inline void draw_sky(Canvas& canvas, const Pier& pier) {
    const bool finale = canvas.since_result() > 0;
    const float age = canvas.since(pier.burst_at) - 0.25F, life = finale ? 4 : 2;
    if (age >= life) return;
    const auto is_caught = [&](const Guest& guest) { return guest.singed_at == pier.burst_at; };
    const int caught = std::ranges::count_if(pier.guests, is_caught);
    const float radius = finale ? 210 : 100, height = finale ? 200 : 108;
    if (finale) {
        constexpr std::array colours{palette::sakura, palette::teal, palette::gold};
        for (int bloom = 0; bloom < 6; ++bloom)
            draw_bloom(canvas, {{90 + 220 * (bloom * 5 % 6), 130 + 70 * (bloom % 2)}, 120}, colours[bloom % 3],
                       age - 0.35F * (bloom / 2.0F + 1), life);
    }
    if (caught == 0) draw_bloom(canvas, {{640, height}, radius}, palette::gold, age, life);

    Vec2 at{640 - 0.65F * radius * (caught - 1), height};
    for (const auto& player : canvas.players()) {
        if (!is_caught(pier.guests[player.seat])) continue;
        if (age < 0) {
            const Vec2 from = on_screen(pier.last_blast.centre);
            canvas.line(mix(from, at, progress(age, -0.17F, 0.08F)), mix(from, at, progress(age, -0.25F, 0)), 9,
                        player.colour());
        }
        draw_bloom(canvas, {at, radius}, player.colour(), age, life);
        canvas.portrait(player, at,
                        {.scale = radius / 190 * kit::pop(age),
                         .angle = 0.1F * wave(age, 0.8F),
                         .alpha = 1 - progress(age, life - 0.8F, life),
                         .mood = Mood::alarm});
        at.x += 1.3F * radius;
    }
}

/// The reach of the blast, which fills as the fuse burns.
inline void draw_danger(Canvas& canvas, const Pier& pier) {
    const Round& round = pier.round();
    const Vec2 at = canvas.between(pier.firework.before, pier.firework.at);
    const float burnt = progress(pier.now, round.lit_at, round.bursts_at);
    const float blast = round.blast * kit::pop(canvas.since(round.lit_at - drop_time));
    if (blast <= 0) return;
    const auto on_boards = canvas.clip({0, 246, 1280, 474});
    canvas.fill(disc(at, blast), palette::danger.faded(0.18F));
    canvas.fill(disc(at, blast * burnt), palette::danger.faded(0.3F));
    canvas.stroke(disc(at, blast), 5, palette::danger);
}

inline void draw_smoke(Canvas& canvas, const Pier& pier) {
    const float age = progress(canvas.since(pier.burst_at), 0, 0.8F);
    if (age == 1) return;
    const auto [centre, radius] = pier.last_blast;
    canvas.fill(disc(centre, radius), palette::gold.faded(0.2F * (1 - age)));
    constexpr int puffs = 14;
    for (int puff = 0; puff < puffs; ++puff) {
        const Vec2 at = centre + heading(tau * puff / puffs) * radius * mix(0.85F, 1, ease_out(age));
        canvas.shape(Circle{on_screen(at) - Vec2{0, 30 * age}, (20 + 8 * (puff % 3)) * (1 - ease_in(age))},
                     puff % 2 == 0 ? palette::paper : palette::sakura, 3);
    }
}

inline void draw_star(Canvas& canvas, const Star& star) {
    const float age = canvas.since(star.shed_at) * ticks_per_second;
    const float flown = progress(age, 0, star_flight), left = 1 - progress(age, star_life - ticks(0.4), star_life);
    const Vec2 bob{0, 20 + 4 * wave(canvas.seconds() + star.at.x, 1)};
    kit::shadow(canvas, on_screen(star.at), 40 * flown * left);
    canvas.sprite("star", kit::lob(on_screen(star.from) - Vec2{0, head_height}, on_screen(star.at) - bob, 90, flown),
                  {.scale = 0.85F * left});
}

/// A ring in the player's colour. Its arrowhead shows where the button would throw or dash.
inline void draw_footing(Canvas& canvas, const Pier& pier, const abi::Figure& player) {
    const Guest& guest = pier.guests[player.seat];
    const Vec2 at = canvas.between(guest.before, guest.at);
    canvas.fill(disc(at, body_radius), shade(player.colour(), 0.55F));
    const bool holds = pier.holds(player.seat);
    if (pier.is_dazed(player.seat) || !(holds ? pier.can_throw() : pier.can_dash(player.seat))) return;
    const Vec2 way = holds ? pier.aim() : guest.facing, side = perpendicular(way) * (holds ? 22 : 15);
    for (int head = 0; head < (holds ? 3 : 1); ++head) {
        const Vec2 base = at + way * (body_radius + 12 + 44 * head);
        canvas.shape(std::array{on_screen(base - side), on_screen(base + way * 28), on_screen(base + side)},
                     holds ? palette::gold : player.colour(), 3);
    }
}

inline void draw_guest(Canvas& canvas, const Pier& pier, const abi::Figure& player) {
    const Guest& guest = pier.guests[player.seat];
    const bool over = canvas.since_result() > 0, holds = pier.holds(player.seat) && !over;
    const float singed = canvas.since(guest.singed_at);
    const float cheer = over && player.place == 1 ? 34 * std::abs(wave(canvas.since_result(), 1)) : 0;
    const float flight = progress(singed, 0, 0.6F);

    Canvas::Pose pose{.scale = figure_scale};
    if (holds) pose.mood = Mood::alarm;
    if (pier.is_dazed(player.seat) && cheer == 0) pose.mood = Mood::dizzy;
    const Vec2 feet = on_screen(over ? guest.at : canvas.between(guest.before, guest.at));
    const Vec2 middle = kit::lob(feet, feet, 30, flight) - Vec2{0, 52 + cheer};
    canvas.character(player, middle, pose);

    const float frizz = kit::pop(singed) - progress(singed * ticks_per_second, soot_time - ticks(0.3), soot_time);
    if (frizz > 0.01F) canvas.sprite("frizz", middle - Vec2{0, 43}, {.scale = 0.9F * frizz});
}

inline void draw_firework(Canvas& canvas, const Pier& pier) {
    const Round& round = pier.round();
    const Firework& firework = pier.firework;
    const float now = canvas.seconds() * ticks_per_second;
    const float dropped = progress(now, round.lit_at - drop_time, round.lit_at);
    const float burnt = progress(now, round.lit_at, round.bursts_at);
    const float strain = progress(now, round.bursts_at - ticks(2), round.bursts_at);
    if (dropped == 0) return;

    const bool held = firework.holder != nobody;
    const Vec2 ground = on_screen(canvas.between(firework.before, firework.at));
    const float lift = head_height - 16, radius = drawn_radius(round);
    const Vec2 at = ground - Vec2{0, lift + radius + 620 * (1 - ease_in(dropped))};
    if (!held) kit::shadow(canvas, ground, 2 * radius);
    canvas.glow({at, radius * 2.4F}, palette::fox.faded(0.15F));

    const auto view = canvas.view({.at = at,
                                   .scale = radius / shell_radius * (1 + 0.1F * strain),
                                   .angle = 0.05F * wave(canvas.seconds(), 0.6F)});
    std::array<Vec2, 9> fuse;
    for (int point = 0; point < std::ssize(fuse); ++point) {
        const float along = (1 - burnt) * point / (fuse.size() - 1);
        fuse[point] = {120 * along * along, -shell_radius - 14 - 62 * sine(2.4F * along)};
    }
    canvas.line(fuse, 16, palette::ink);
    canvas.line(fuse, 10, palette::wood);
    canvas.sprite("shell", Vec2{}, {.tint = mix(palette::white, palette::danger, 0.6F * strain)});
    canvas.sprite(strain > 0 ? "face-alarm" : "face-joy", Vec2{0, 6}, {.scale = 0.7F});
    if (pier.is_lit())
        canvas.sprite("sparkle", fuse.back(),
                      {.scale = 0.8F, .angle = canvas.reduced_motion() ? 0 : 2 * canvas.seconds()});
}

/// Badges for anyone who is out of sight behind the huge firework.
inline void draw_hidden(Canvas& canvas, const Pier& pier) {
    const float radius = drawn_radius(pier.round());
    const float lift = radius + head_height;
    const Circle shell{on_screen(pier.firework.at) - Vec2{0, lift}, radius * 1.4F};
    for (const auto& player : canvas.players()) {
        const Vec2 middle = on_screen(pier.guests[player.seat].at) - Vec2{0, 50};
        if (!pier.holds(player.seat) && shell.contains(middle)) kit::badge(canvas, player.number, middle, 44);
    }
}

inline void draw_call(Canvas& canvas, const char* words, float height, float age) {
    const auto shout = canvas.view({.at = {640, height}, .scale = kit::pop(age), .angle = -0.04F});
    canvas.label(words, {}, {.size = 58, .colour = palette::gold, .second = palette::paper});
}

inline void Pier::draw(Canvas& canvas) const {
    const bool over = canvas.since_result() > 0;
    canvas.backdrop("pier");
    if (over) canvas.fill(screen, palette::night.faded(0.7F * kit::outro(canvas, 0, 0.5F)));
    if (!over) {
        draw_danger(canvas, *this);
        for (const auto& player : canvas.players()) draw_footing(canvas, *this, player);
        for (const Star& star : stars) draw_star(canvas, star);
    }
    draw_sky(canvas, *this);
    draw_smoke(canvas, *this);

    std::vector<abi::Figure> back_to_front(canvas.players().begin(), canvas.players().end());
    std::ranges::sort(back_to_front, {},
                      [&](const abi::Figure& player) { return std::pair(guests[player.seat].at.y, player.seat); });
    for (const auto& player : back_to_front) {
        if (over) kit::shadow(canvas, on_screen(guests[player.seat].at), 90);
        draw_guest(canvas, *this, player);
    }
    if (over) return draw_call(canvas, "@cheer", 470, canvas.since_result() - 0.7F);

    draw_firework(canvas, *this);
    if (is_last_round() && is_lit()) draw_hidden(canvas, *this);
    const int called_at = round().lit_at - ticks(1);
    if (is_last_round() && now < called_at + ticks(2.2)) draw_call(canvas, "@huge", 90, canvas.since(called_at));
}

}  // namespace hot_firework
