// The picture: a shooting gallery with paper doors, and a row of gunners before it.
#pragma once

#include "rules.hpp"

#include <ennichi/acting.hpp>
#include <ennichi/kit.hpp>

namespace quick_draw {

constexpr Rect opening = Rect::around(doorway, {340, 244});
constexpr std::array thing_sprites{"ogre", "daruma", "apple", "crab", "tomato"};

/// 37 ticks as "0.31".
inline std::string as_seconds(int time) {
    const int hundredths = (time * 100 + ticks_per_second / 2) / ticks_per_second;
    return std::to_string(hundredths / 100) + "." + std::to_string(100 + hundredths % 100).substr(1);
}

inline void draw_posters(Canvas& canvas) {
    const TextStyle heading{.size = 30, .colour = palette::ink, .max_width = 150};
    {
        const auto pinned = canvas.view({.at = {300, 235}, .angle = -0.06F});
        kit::card(canvas, Rect::around({}, {180, 200}), palette::paper, 12);
        canvas.text("@wanted", {0, -74}, heading);
        canvas.sprite("ogre", {0, 16}, {.scale = 0.56F});
        canvas.sprite("tick", {78, 80});
    }
    const auto pinned = canvas.view({.at = {980, 235}, .angle = 0.06F});
    kit::card(canvas, Rect::around({}, {180, 200}), palette::paper, 12);
    canvas.text("@fakes", {0, -74}, heading);
    for (int fake = 0; fake < 4; ++fake)
        canvas.sprite(thing_sprites[fake + 1], {fake % 2 * 76 - 38, fake / 2 * 68 - 18}, {.scale = 0.28F});
    canvas.sprite("cross", {78, 80});
}

inline const char* head_of(const Rules& game) { return game.winner == nobody ? "ogre" : "ogre-hit"; }

/// The ogre's head slips off, and shows who has been working it.
inline void draw_unmasking(Canvas& canvas, const Rules& game) {
    const float fall = ease_in(kit::outro(canvas, 0.3F, 0.8F));
    const float cheep = kit::pop(canvas.since_result() - cheep_after);
    canvas.sprite("chick", doorway + Vec2{0, 20}, {.angle = 0.06F * cheep * wave(canvas.seconds(), 2)});
    canvas.sprite(head_of(game), doorway + Vec2{60, 260} * fall, {.angle = fall});
    const auto said = canvas.view({.at = doorway + Vec2{-70, -88}, .scale = cheep, .angle = -0.1F});
    canvas.text("@cheep", {}, {.size = 42, .colour = palette::gold});
}

inline void draw_thing(Canvas& canvas, const Rules& game) {
    const Showing& showing = game.showing;
    if (game.phase == Phase::verdict) {
        const float age = canvas.since(game.began_at);
        const float rock = 0.25F * wave(age, 2) * (1 - progress(age, 0, 1.2F));
        return canvas.sprite(head_of(game), doorway, {.stretch = kit::squash(age, 0.3F), .angle = rock});
    }
    canvas.sprite(thing_sprites[static_cast<int>(showing.thing)], doorway,
                  {.stretch = kit::squash(canvas.since(showing.since), -0.06F)});
    if (showing.sender != nobody) kit::badge(canvas, canvas.players()[showing.sender].number, opening.at(0.85F, 0.85F));
}

inline void draw_doorway(Canvas& canvas, const Rules& game) {
    const auto inside = canvas.clip(opening);
    const bool are_open = canvas.won() || game.doors_are_open();
    if (canvas.won())
        draw_unmasking(canvas, game);
    else if (are_open)
        draw_thing(canvas, game);
    for (const float side : {-1.0F, 1.0F})
        canvas.sprite("door", doorway + Vec2{side * opening.width * (are_open ? 0.7F : 0.25F), 0},
                      {.stretch = {-side, 1}});
}

inline void draw_sign(Canvas& canvas, const Rules& game) {
    const auto view = canvas.view({.at = {640, 100}, .scale = kit::pop(canvas.since(game.began_at))});
    const auto hang = [&](const Words& words, Colour colour) {
        kit::dark_card(canvas, Rect::around({}, {canvas.text_width(words, 36) + 60, 62}));
        canvas.text(words, {0, -2}, {.size = 36, .colour = colour});
    };
    if (game.phase == Phase::ogre)
        canvas.text("@now", {0, -8}, {.size = 84, .rim = palette::paper, .lower = palette::gold});
    else if (game.phase == Phase::verdict && game.winner == nobody)
        hang("@escaped", palette::paper);
    else if (game.phase == Phase::waiting && game.is_last_round())
        hang({"@last", last_points}, palette::gold);
    else if (game.phase == Phase::waiting)
        hang("@wait", palette::paper);
}

/// The gun hangs low until it is fired, and then its cork flies.
inline void draw_gun(Canvas& canvas, const Gunner& gunner, Colour colour) {
    const float side = gunner.at.x <= doorway.x ? 1 : -1;
    const Vec2 grip = gunner.at + Vec2{side * 56, 52}, aim = normalised(doorway - grip);
    const float age = canvas.since(gunner.shot_at);
    const bool is_raised = age < 0.8F;
    const float angle = is_raised ? side * angle_of({side * aim.x, aim.y}) : side * 0.55F;
    {
        const auto held = canvas.view({.at = grip, .stretch = {side, 1}, .angle = angle});
        if (!gunner.has_shot) canvas.sprite("cork", {92, -12});
        canvas.sprite("gun", {30 - 14 * (1 - progress(age, 0, 0.16F)), 0});
    }
    if (age > 0.3F) return;
    const Vec2 muzzle = grip + aim * 90, cork = mix(muzzle, doorway, progress(age, 0, 0.06F));
    canvas.line(muzzle, cork, 12, colour.faded(1 - progress(age, 0.1F, 0.3F)));
    canvas.sprite("cork", cork, {.angle = angle_of(aim)});
}

/// The tomatoes that are left, beside the way to push for one.
inline void draw_tomatoes(Canvas& canvas, const Gunner& gunner) {
    if (gunner.tomatoes == 0) return;
    const Vec2 tray = gunner.at + Vec2{0, 122};
    kit::dark_card(canvas, Rect::around(tray, {176, 46}), 22, gunner.is_sending ? palette::gold : palette::mist);
    canvas.sprite("arrow", tray - Vec2{62, 1}, {.scale = 0.65F, .angle = pi / 2, .tint = palette::gold});
    for (int tomato = 0; tomato < gunner.tomatoes; ++tomato)
        canvas.sprite("tomato", tray + Vec2{tomato * 40 - 22, -3}, {.scale = 0.17F});
}

inline void draw_gunner(Canvas& canvas, const Rules& game, const abi::Figure& player) {
    const Gunner& gunner = game.gunners[player];
    const bool is_hero = canvas.won() ? player.place == 1 : game.winner == player.seat;
    const bool is_dazed = gunner.blundered && !canvas.won();
    const float age = canvas.since(gunner.shot_at);
    Canvas::Pose pose{.scale = 0.72F, .stretch = kit::squash(age)};
    if (is_dazed) pose.mood = Mood::dizzy;
    if (is_hero) {
        pose.mood = Mood::joy;
        canvas.glow({gunner.at, 170}, palette::gold);
    }
    kit::shadow(canvas, gunner.at + Vec2{0, 86}, 140);
    canvas.character(player, gunner.at + (is_hero ? kit::cheer(canvas) : Vec2{}), pose);
    draw_gun(canvas, gunner, player.colour());
    draw_tomatoes(canvas, gunner);
    if (is_dazed) {
        const float drop = 260 * (1 - ease_in(progress(age, 0, 0.18F)));
        canvas.sprite("washtub", gunner.at - Vec2{0, 62 + drop}, {.angle = -0.15F});
    } else if (gunner.has_shot && !canvas.won()) {
        const Vec2 tag = gunner.at - Vec2{0, 112};
        kit::card(canvas, Rect::around(tag, {150, 50}), is_hero ? palette::gold : palette::paper, 16);
        canvas.text({"@time", as_seconds(gunner.shot_at - game.showing.since)}, tag - Vec2{0, 3},
                    {.size = 28, .colour = palette::ink, .max_width = 136});
        if (is_hero) canvas.sprite("crown", tag + Vec2{-72, -26}, {.scale = 0.8F, .angle = -0.4F});
    }
}

inline void draw_gallery(Canvas& canvas, const Rules& game) {
    canvas.backdrop("gallery");
    draw_posters(canvas);
    if (game.is_last_round()) canvas.sprite("spotlight", screen);
    draw_doorway(canvas, game);
    draw_sign(canvas, game);
    for (const auto& player : canvas.players()) draw_gunner(canvas, game, player);
}

}  // namespace quick_draw
