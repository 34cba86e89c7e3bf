// The picture: the oni's island and the thieves' boat, and what hatches from the giant peach.
#pragma once

#include "rules.hpp"

#include <ennichi/acting.hpp>
#include <ennichi/kit.hpp>

namespace oni {

constexpr std::array baskets{Vec2{470, 168}, Vec2{1180, 178}};  // By team.
constexpr Vec2 last_stand{560, 500};                            // Where the oni goes for the outro.
constexpr float oni_scale = 0.62F, thief_scale = 0.4F;
constexpr float mask_scale = 0.85F;
constexpr Vec2 mask_place{0, -104};
constexpr float peach_lands = 0.4F, peach_opens = 0.9F;  // Seconds into the outro.

/// A runner leans the way that it is going.
inline float lean_of(const Runner& runner) { return runner.velocity.x / 3000; }

inline void draw_peach(Canvas& canvas, const Peach& peach) {
    const float fall = 1 - progress(peach.lands_at * seconds_per_tick - canvas.seconds(), 0, 0.5F);
    if (fall <= 0) return;
    const Vec2 at = peach.at - Vec2{0, (peach.is_giant ? 55 : 20) + 260 * (1 - ease_in(fall))};
    const Look look{.scale = peach.is_giant ? 0.7F : 1,
                    .stretch = fall < 1 ? Vec2{1, 1} : kit::squash(canvas.since(peach.lands_at)),
                    .alpha = fall};
    kit::shadow(canvas, peach.at, (peach.is_giant ? 130 : 52) * fall);
    if (peach.is_giant) canvas.glow({at, 150}, palette::gold.faded(0.7F));
    canvas.sprite(peach.is_giant ? "giant" : "peach", at, look);
    if (peach.is_giant) canvas.text(giant_worth, at + Vec2{0, 12}, {.size = 56, .colour = palette::gold});
}

inline void draw_baskets(Canvas& canvas, const Oni& game) {
    for (const int team : {0, 1}) {
        for (int index = std::min(game.scores[team], 18) - 1; index >= 0; --index) {
            const int row = index / 4;
            canvas.sprite("peach", baskets[team] + Vec2{26 * (index % 4) - 44 + 10 * (row % 2), -24 - 13 * row},
                          {.scale = 0.65F});
        }
        canvas.sprite("basket", baskets[team]);
        canvas.shape(Rounded{Rect::around(baskets[team] + Vec2{0, 3}, {104, 14})}, team_colours[team], 3);
    }
}

inline void draw_haul(Canvas& canvas, const Haul& haul) {
    for (int index = 0; index < haul.count; ++index) {
        const float flight = progress(canvas.since(haul.left_at) - 0.025F * index, 0, 0.5F);
        if (flight < 1)
            canvas.sprite("peach", kit::lob(haul.from - Vec2{0, 60}, baskets[haul.team], 90, flight), {.scale = 0.65F});
    }
}

/// Where the oni will land, and the shock when it has.
inline void draw_stomp(Canvas& canvas, const Oni& game) {
    const Runner& oni = game.runners[oni_seat];
    const Vec2 at = canvas.between(oni.before, oni.at);
    if (game.is_in_air(oni)) {
        canvas.fill(Ellipse{at, stomp_reach}, palette::danger.faded(0.4F));
        canvas.stroke(Ellipse{at, stomp_reach}, 11, palette::ink);
        canvas.stroke(Ellipse{at, stomp_reach}, 6, palette::danger);
        return;
    }
    const float shock = progress(canvas.since(oni.lands_at), 0, 0.35F);
    if (shock < 1)
        canvas.sprite("shock", at, {.scale = mix(0.85F, 1.1F, ease_out(shock)), .alpha = 1 - ease_in(shock)});
}

inline void draw_oni(Canvas& canvas, const Oni& game, const abi::Figure& player) {
    const Runner& oni = game.runners[oni_seat];
    const Vec2 feet = mix(canvas.between(oni.before, oni.at), last_stand, ease_out(kit::outro(canvas, 0, peach_lands)));
    const float rise = ease_out(progress(canvas.since(oni.jumped_at), 0, 0.25F));
    const float height = 60 * rise * progress(oni.lands_at - game.now, 0, fall_time);
    const bool is_crushed = player.place > 1 && canvas.since_result() > peach_lands;
    const Vec2 squash = game.is_in_air(oni) ? Vec2{0.96F, 1.04F} : kit::squash(canvas.since(oni.lands_at), 0.15F);
    const float unmasked = kit::outro(canvas, peach_lands, peach_opens);
    kit::shadow(canvas, feet, 120);
    const View body{
        .at = feet - Vec2{0, height}, .stretch = is_crushed ? Vec2{1.5F, 0.4F} : squash, .angle = lean_of(oni)};
    {
        const auto posed = canvas.view(body);
        canvas.sprite("club", {-60, -80}, {.scale = 0.8F, .angle = -0.35F});
    }
    std::optional<Mood> mood;
    if (canvas.since_result() > peach_opens) mood = is_crushed ? Mood::dizzy : Mood::alarm;
    // Outside the view, which would squash the badge's number too.
    canvas.character(player, body.at + rotated({0, -120 * oni_scale * body.stretch.y}, body.angle),
                     {.scale = oni_scale, .stretch = body.stretch, .angle = body.angle, .mood = mood});
    if (unmasked == 0) {
        const auto posed = canvas.view(body);
        return canvas.sprite("mask", mask_place, {.scale = mask_scale});
    }
    const Vec2 discarded = feet + Vec2{-190, -30};
    canvas.sprite("mask", kit::lob(feet + mask_place, discarded, 120, unmasked),
                  {.scale = mask_scale, .angle = 7 * unmasked});
}

inline void draw_thief(Canvas& canvas, const Oni& game, const abi::Figure& player) {
    const Runner& thief = game.runners[player.seat];
    const Vec2 feet = canvas.between(thief.before, thief.at);
    if (game.is_flat(thief)) {
        canvas.character(player, feet - Vec2{0, 12},
                         {.scale = thief_scale, .stretch = {1.5F, 0.42F}, .mood = Mood::dizzy});
        for (const float turn : {0.0F, pi})
            canvas.sprite("star", feet + Vec2{44 * cosine(5 * canvas.seconds() + turn), -50}, {.scale = 0.45F});
        return;
    }
    const float hop = progress(canvas.since(thief.jumped_at), 0, hop_time * seconds_per_tick);
    const Vec2 at = kit::lob(feet, feet, 70, hop) + (player.place == 1 ? kit::cheer(canvas) : Vec2{});
    const Vec2 squash = kit::squash(canvas.since(std::max(thief.jumped_at, thief.flat_until)), -0.2F);
    const float lean = lean_of(thief);
    std::optional<Mood> mood;
    if (canvas.since_result() == 0 && is_within_stomp(game.runners[oni_seat].at, thief.at, 50)) mood = Mood::alarm;
    canvas.fill(Ellipse{feet, {36, 11}}, palette::teal);
    canvas.character(player, at - Vec2{0, 120 * thief_scale},
                     {.scale = thief_scale,
                      .stretch = {squash.x * thief.facing, squash.y},
                      .angle = lean,
                      .alpha = game.has_grace(thief) ? 0.65F : 1,
                      .mood = mood});
    const auto stacked = canvas.view({.at = at - Vec2{0, 100}, .angle = -lean});
    for (int index = 0; index < thief.peaches; ++index) canvas.sprite("peach", {0, -22 * index}, {.scale = 0.75F});
    if (thief.has_giant) canvas.sprite("giant", {0, -30 - 20 * thief.peaches}, {.scale = 0.6F});
}

inline void speak(Canvas& canvas, const Words& words, Vec2 at, Colour colour, float seconds_since) {
    const float width = canvas.text_width(words, 34) + 44;
    const auto popped = canvas.view({.at = at, .scale = kit::pop(seconds_since), .angle = -0.04F});
    kit::card(canvas, Rect::around({}, {width, 62}), colour);
    canvas.text(words, {0, -2}, {.size = 34});
}

/// A giant peach lands beside an oni who has won, or on one who has lost. Either way, there is a baby in it.
inline void draw_hatching(Canvas& canvas, bool oni_won) {
    const Vec2 place = last_stand + (oni_won ? Vec2{250, -70} : Vec2{0, -125});
    const Vec2 at = place - Vec2{0, 700 * (1 - ease_in(kit::outro(canvas, 0, peach_lands)))};
    const float since_open = canvas.since_result() - peach_opens;
    if (since_open < 0) return canvas.sprite("giant", at);
    const float open = ease_back(progress(since_open, 0, 0.25F));
    canvas.glow({at, 200}, palette::gold.faded(0.7F));
    for (const float side : {-1.0F, 1.0F})
        canvas.sprite("giant-half", at + Vec2{side * (45 + 50 * open), 12 * open},
                      {.stretch = {-side, 1}, .angle = side * 0.5F * open});
    canvas.sprite("baby", at + kit::cheer(canvas, 14), {.scale = open});
    speak(canvas, "@papa", at - Vec2{0, 140}, palette::sakura, since_open);
}

inline void Oni::draw(Canvas& canvas) const {
    canvas.backdrop("island");
    for (const float x : {640.0F, 760.0F, 880.0F})
        kit::lantern(canvas, {x, 112}, x == 760 ? palette::gold : palette::sakura, 0.9F);
    draw_baskets(canvas, *this);
    if (std::ranges::any_of(runners, &Runner::load) && canvas.since_result() == 0)
        for (const float y : {300.0F, 430.0F, 560.0F})
            canvas.sprite("this-way", {1035 + 6 * wave(canvas.seconds(), 0.7F), y});
    draw_stomp(canvas, *this);
    for (const Peach& peach : peaches) draw_peach(canvas, peach);

    std::array seats{0, 1, 2, 3};
    std::ranges::sort(seats, {}, [&](int seat) { return std::pair(runners[seat].at.y, seat); });
    for (const int seat : seats) (seat == oni_seat ? draw_oni : draw_thief)(canvas, *this, canvas.players()[seat]);
    for (const Haul& haul : hauls) draw_haul(canvas, haul);

    if (canvas.since_result() > 0) return draw_hatching(canvas, canvas.players()[oni_seat].place == 1);
    if (now < ticks(2)) {
        speak(canvas, "@oni", {330, 190}, palette::vermilion, canvas.seconds() + 1);
        speak(canvas, "@thieves", {950, 190}, palette::teal, canvas.seconds() + 1);
    }
    if (now >= giant_arrives) speak(canvas, "@giant", {640, 46}, palette::sakura, canvas.since(giant_arrives));
}

}  // namespace oni
