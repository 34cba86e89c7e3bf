// The picture: a mortar under the full moon, and the sweet that the losers are made into.
#pragma once

#include "rules.hpp"

#include <ennichi/acting.hpp>
#include <ennichi/kit.hpp>

namespace mochi {

constexpr Vec2 grip{290, 450}, pounder_feet{215, 545};
constexpr float raised_angle = -0.8F, pounder_scale = 1, snatcher_scale = 0.56F;
constexpr float served_at = 0.35F;  // Seconds into the outro.

inline Colour dough_colour(const Mochi& game) { return game.is_golden() ? palette::gold : palette::white; }
inline float share_of(const Canvas& canvas, int began_at, int time) {
    return progress(canvas.since(began_at), 0, time * seconds_per_tick);
}

/// From 0 when raised to 1 in the mochi. After a blow it bounces back too far, and is slow to settle.
inline float mallet_depth(const Canvas& canvas, const Mochi& game) {
    if (canvas.since_result() > 0) return 0;
    if (!game.is_reeling()) {
        const float swing = static_cast<float>(game.mallet.swing) / swing_time;
        return mix(swing, swing * swing * swing, 0.6F);
    }
    const float reel = share_of(canvas, game.mallet.struck_at, reel_time);
    return mix(1, -0.6F, ease_out(progress(reel, 0.08F, 0.3F))) * (1 - ease_in_out(progress(reel, 0.7F, 1)));
}

inline void draw_pounder(Canvas& canvas, const Mochi& game, const abi::Figure& player) {
    const float depth = mallet_depth(canvas, game);
    const bool is_playing = canvas.since_result() == 0;
    std::optional<Mood> mood;
    if (is_playing && depth < 0 && player.mood != Mood::smile) mood = Mood::dizzy;
    kit::shadow(canvas, pounder_feet, 190);
    if (player.place == 1 || canvas.since_result() < served_at) {
        const auto leaning = canvas.view({.at = pounder_feet + kit::cheer(canvas),
                                          .angle = 0.28F * (game.is_reeling() ? depth : depth * depth * depth)});
        canvas.character(player, {0, -120 * pounder_scale}, {.scale = pounder_scale, .mood = mood});
    }
    const auto swung =
        canvas.view({.at = grip, .angle = raised_angle * (1 - depth), .alpha = 1 - kit::outro(canvas, 0, served_at)});
    canvas.sprite("mallet", {225, 0});
    const char* const face = game.mallet.is_falling ? "face-cross" : "face-smile";
    canvas.sprite(game.is_reeling() ? "face-dizzy" : face, {360, 0}, {.scale = 1.15F});
}

inline void draw_dough(Canvas& canvas, const Mochi& game) {
    if (game.is_golden()) canvas.glow({mortar, 300}, palette::gold.faded(0.6F));
    canvas.sprite("mortar", mortar + Vec2{0, 62});
    canvas.sprite("dough", mortar + Vec2{0, 2},
                  {.stretch = kit::squash(canvas.since(game.mallet.struck_at), 0.25F), .tint = dough_colour(game)});
    const float threat = static_cast<float>(game.mallet.swing) / swing_time;
    if (threat > 0 && canvas.since_result() == 0)
        canvas.fill(Ellipse{mortar + Vec2{0, 4}, Vec2{165, 34} * mix(0.6F, 1, threat)},
                    palette::danger.faded(0.8F * threat));
}

/// Mochi that stretches from the mortar to a snatcher's feet, and thins as it does.
inline void draw_strand(Canvas& canvas, Vec2 root, Vec2 feet, Colour colour) {
    const Vec2 along = feet - root;
    canvas.sprite("strand", mix(root, feet, 0.5F),
                  {.stretch = {length(along) / 120, 1}, .angle = angle_of(along), .tint = colour});
}

/// A leap is too quick for the eye: only its take-off and its landing are shown.
constexpr float dart(float share) {
    constexpr float shown = 0.03F;
    return share < 0.5F ? share * shown : 1 - (1 - share) * shown;
}

inline Vec2 feet_of(const Canvas& canvas, const Snatcher& snatcher, int seat) {
    const Vec2 tugged = snatcher.scoops > 0 ? Vec2{22, -34} : Vec2{};
    const Vec2 dig = dig_place(seat), bench = bench_place(seat);
    const auto share = [&](int time) { return share_of(canvas, snatcher.began_at, time); };
    switch (snatcher.act) {
    case Act::waiting: break;
    case Act::diving: return kit::lob(bench, dig, 70, dart(share(dive_time)));
    case Act::digging: return dig;
    case Act::tugging: return dig + tugged * share(snatcher.time_to_pull_free());
    case Act::leaving: return kit::lob(dig + tugged, bench, 60, dart(ease_out(share(leave_time))));
    case Act::flat: return kit::lob(dig, bench, 170, dart(progress(share(flat_time), 0.4F, 0.9F)));
    }
    return bench;
}

/// A streak in the snatcher's colour joins the two ends of a leap.
inline void draw_streak(Canvas& canvas, const Snatcher& snatcher, const abi::Figure& player) {
    if (canvas.since_result() > 0) return;
    if (snatcher.act != Act::diving && snatcher.act != Act::leaving) return;
    constexpr Vec2 chest{0, -60};
    constexpr int steps = 12;
    std::array<Vec2, steps + 1> arc;
    for (int step = 0; step <= steps; ++step)
        arc[step] = chest + kit::lob(dig_place(player.seat), bench_place(player.seat), 110, progress(step, 0, steps));
    const float left = 1 - share_of(canvas, snatcher.began_at, snatcher.act == Act::diving ? dive_time : leave_time);
    canvas.line(arc, 7 * ease_out(left), player.colour());
}

inline void draw_snatcher(Canvas& canvas, const Mochi& game, const abi::Figure& player) {
    const Snatcher& snatcher = game.snatcher_in(player.seat);
    const Vec2 feet = feet_of(canvas, snatcher, player.seat);
    if (canvas.since_result() > 0) {
        const Vec2 home = mix(feet, bench_place(player.seat), kit::outro(canvas, 0, 0.2F));
        if (player.place == 1 || canvas.since_result() < served_at)
            canvas.character(player, home + kit::cheer(canvas) - Vec2{0, 120 * snatcher_scale},
                             {.scale = snatcher_scale});
        return;
    }

    Canvas::Pose pose{.scale = snatcher_scale};
    if (snatcher.act == Act::digging) pose.angle = 0.06F * wave(canvas.since(snatcher.began_at), 0.9F);
    if (snatcher.is_in_mochi()) pose.mood = game.mallet.is_falling ? Mood::alarm : Mood::joy;
    const bool is_stuck = snatcher.act == Act::tugging && snatcher.scoops > 0;
    if (is_stuck) pose = {.scale = snatcher_scale, .stretch = {0.87F, 1.15F}, .angle = 0.3F, .mood = Mood::alarm};
    if (snatcher.act == Act::flat) pose = {.scale = snatcher_scale, .stretch = {1.35F, 0.35F}, .mood = Mood::dizzy};
    if (is_stuck || (snatcher.act == Act::leaving && snatcher.scoops > 0))
        draw_strand(canvas, dig_place(player.seat) + Vec2{0, 8}, feet, dough_colour(game));
    canvas.character(player, feet - Vec2{0, 120 * snatcher_scale * pose.stretch.y}, pose);
    if (snatcher.scoops == 0) return;

    const float size = 0.5F + 0.09F * snatcher.scoops;
    const Vec2 lump = feet - Vec2{0, 122 + 36 * size};
    canvas.sprite("lump", lump, {.scale = size, .angle = pose.angle, .tint = dough_colour(game)});
    canvas.text(game.worth(snatcher.scoops), lump, {.size = 24 + 4.0F * snatcher.scoops, .colour = palette::ink});
}

inline void draw_sign(Canvas& canvas, const Words& words, Vec2 at, Colour colour, float scale = 1) {
    const auto placed = canvas.view({.at = at, .scale = scale, .angle = -0.03F});
    kit::card(canvas, Rect::around({}, {canvas.text_width(words, 30) + 40, 56}), colour);
    canvas.text(words, {0, -2}, {.size = 30});
}

/// The three become dumplings on a stick, or the pounder a New Year's mochi with an orange on top.
inline void draw_dessert(Canvas& canvas) {
    const auto players = canvas.players();
    const float since = canvas.since_result() - served_at;
    const float size = kit::pop(since);
    {
        const auto served = canvas.view({.at = mortar, .scale = size, .angle = 0.06F * wave(since, 1.2F)});
        if (players[pounder_seat].place == 1) {
            constexpr std::array flavours{palette::matcha, palette::white, palette::sakura};
            canvas.shape(Rounded{{-8, -440, 16, 450}}, palette::wood, 4);
            for (int seat = 1; seat < 4; ++seat) {
                const Vec2 at{0, 25 - 118 * seat};
                canvas.sprite("lump", at, {.scale = 1.7F, .tint = flavours[seat - 1]});
                canvas.portrait(players[seat], at + Vec2{0, 8}, {.scale = 0.55F, .mood = Mood::dizzy});
            }
        } else {
            canvas.sprite("lump", {0, -60}, {.scale = 2, .stretch = {1.6F, 0.9F}});
            canvas.sprite("lump", {0, -165}, {.scale = 2, .stretch = {1.2F, 1}});
            canvas.portrait(players[pounder_seat], {0, -160}, {.scale = 0.85F, .mood = Mood::dizzy});
            canvas.sprite("orange", {0, -265 - 300 * (1 - ease_in(progress(since, 0.3F, 0.65F)))},
                          {.alpha = progress(since, 0.3F, 0.4F)});
        }
    }
    draw_sign(canvas, "@served", {920, 230}, palette::sakura, 1.4F * size);
}

inline void Mochi::draw(Canvas& canvas) const {
    canvas.backdrop("moon");
    for (const float x : {943.0F, 1071.0F, 1199.0F})
        kit::lantern(canvas, {x, 150}, x == 1071 ? palette::gold : palette::teal, 1.2F);
    draw_dough(canvas, *this);
    for (int index = std::min(scores[1] / 3, 33) - 1; index >= 0; --index) {
        const int row = index / 11;
        canvas.sprite("lump", {925 + 28 * (index % 11) + 14 * (row % 2), 626 - 18 * row}, {.scale = 0.36F});
    }
    for (int seat = 1; seat < 4; ++seat) draw_streak(canvas, snatcher_in(seat), canvas.players()[seat]);
    for (int seat = 1; seat < 4; ++seat) draw_snatcher(canvas, *this, canvas.players()[seat]);
    draw_pounder(canvas, *this, canvas.players()[pounder_seat]);

    if (canvas.since_result() > served_at) return draw_dessert(canvas);
    if (now < ticks(3)) {
        draw_sign(canvas, "@pound", {215, 600}, palette::vermilion);
        draw_sign(canvas, "@grab", {1070, 600}, palette::teal);
    }
    if (std::ranges::any_of(
            snatchers, [](const Snatcher& each) { return each.act == Act::digging && each.scoops == most_scoops; }))
        draw_sign(canvas, "@flee", {mortar.x, 600}, palette::teal);
    if (is_golden())
        draw_sign(canvas, "@golden", {640, 44}, palette::fox, 1.2F * kit::pop(canvas.since(golden_starts)));
}

}  // namespace mochi
