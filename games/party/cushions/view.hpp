// The picture. The ring, the drummer and the lights all show whether the music plays, so it needs no sound.
#pragma once

#include "rules.hpp"

#include <ennichi/acting.hpp>
#include <ennichi/kit.hpp>

namespace cushions {

constexpr float dancer_scale = 0.5F, half_height = 120 * dancer_scale;
constexpr float beats_per_second = 2.5F;  // The tune's.
constexpr Vec2 banner{640, 122};

/// Arrows that run round the ring.
inline void draw_current(Canvas& canvas) {
    constexpr int arrows = 14;
    for (int arrow = 0; arrow < arrows; ++arrow) {
        const Vec2 at = on_ring(arrow * tau / arrows + (canvas.reduced_motion() ? 0 : canvas.seconds()));
        canvas.sprite("arrow", at, {.scale = 0.7F, .angle = angle_of(dance_current(at)), .tint = palette::gold});
    }
}

inline void draw_cushions(Canvas& canvas, const Rules& game) {
    const float flight = game.phase == Phase::dance ? progress(canvas.since(game.began_at), 0, 0.6F) : 1;
    for (int cushion = 0; cushion < std::ssize(game.cushions); ++cushion) {
        const Vec2 spot = game.cushions[cushion];
        const bool beckons = game.phase == Phase::scramble && !game.is_taken(cushion);
        if (game.phase != Phase::dance || game.is_last_round()) canvas.glow({spot, 150}, palette::gold.faded(0.4F));
        kit::shadow(canvas, spot + Vec2{0, 28}, 150 * flight);
        canvas.sprite(game.is_last_round() ? "cushion-gold" : "cushion",
                      kit::lob(tower.centre - Vec2{0, 100}, spot, 130, flight), {.angle = tau * (1 - flight)});
        if (beckons)
            canvas.sprite("arrow", spot + Vec2{0, -72 + 8 * wave(canvas.seconds(), 2)},
                          {.scale = 1.2F, .angle = pi / 2, .tint = palette::gold});
    }
}

inline void draw_tower(Canvas& canvas, bool drumming) {
    const float beat = canvas.seconds() * beats_per_second;
    const Vec2 drummer = tower.centre - Vec2{0, 132};
    const float hand = wrap(beat, 2.0F) < 1 ? 1 : -1;
    if (drumming)
        canvas.sprite("drummer", drummer + Vec2{0, -8 * std::abs(wave(beat, 0.5F))}, {.stretch = {hand, 1}});
    else
        canvas.sprite("drummer-still", drummer);
    canvas.sprite("tower", tower.centre - Vec2{0, 30});
    for (int note = 0; drumming && note < 4; ++note) {
        const float age = wrap(beat / 4 + note / 4.0F, 1.0F);
        const Vec2 at = drummer + Vec2{(note % 2 == 0 ? 1 : -1) * (80 + 110 * age), -90 * ease_out(age)};
        canvas.sprite("note", at, {.alpha = 1 - ease_in(age), .tint = note < 2 ? palette::gold : palette::teal});
    }
}

inline void draw_dancer(Canvas& canvas, const Rules& game, const abi::Figure& player) {
    const Dancer& dancer = game.dancers[player];
    const Vec2 feet = canvas.between(dancer.before, dancer.at);
    Canvas::Pose pose{.scale = dancer_scale};
    float hop = 0;
    if (dancer.is_dizzy(game.now)) {
        const float flight = progress(canvas.since(dancer.flung_at), 0, 0.45F);
        pose.angle = std::copysign(0.5F * ease_out(flight), dancer.velocity.x);
        pose.mood = Mood::dizzy;
    } else if (dancer.braces(game.now)) {
        canvas.shape(Circle{feet - Vec2{0, 50}, 82}, player.colour().faded(0.4F), 4);
        pose.stretch = {1.15F, 1};
    } else if (dancer.sits()) {
        const Vec2 landing = kit::squash(canvas.since(dancer.sat_at), 0.12F);
        pose.stretch = {1.08F * landing.x, 0.88F * landing.y};
    } else if (dancer.charges(game.now)) {
        canvas.line(feet - Vec2{0, 40} - dancer.facing * 90, feet - Vec2{0, 40}, 46, player.colour().faded(0.3F));
        pose.angle = 0.2F * dancer.facing.x;
    } else if (game.phase == Phase::dance) {
        const float sway = wave(canvas.seconds(), beats_per_second / 4);
        hop = 12 * std::abs(sway);
        pose.angle = 0.18F * sway;
        pose.mood = Mood::joy;
    } else {
        pose.angle = 0.03F * dancer.velocity.x;
        pose.mood = Mood::alarm;
    }
    // The ring at their feet is bright while they have a bump ready.
    const Ellipse mark{feet, {44, 15}};
    kit::shadow(canvas, feet, 90);
    canvas.stroke(mark, 6, player.colour().faded(dancer.can_bump(game.now) ? 1 : 0.2F));
    canvas.character(player, feet - Vec2{0, half_height * pose.stretch.y + hop}, pose);
}

/// From the back to the front. Whoever is behind the tower shows through it as a badge.
inline void draw_crowd(Canvas& canvas, const Rules& game) {
    std::vector<abi::Figure> players(canvas.players().begin(), canvas.players().end());
    const auto depth = [&](const abi::Figure& player) { return game.dancers[player].at.y; };
    std::ranges::sort(players, {}, [&](const abi::Figure& player) { return std::pair(depth(player), player.seat); });
    for (const auto& player : players)
        if (depth(player) < tower.centre.y) draw_dancer(canvas, game, player);
    draw_tower(canvas, game.phase == Phase::dance);
    for (const auto& player : players) {
        const Vec2 at = game.dancers[player].at;
        if (depth(player) >= tower.centre.y)
            draw_dancer(canvas, game, player);
        else if (std::abs(at.x - tower.centre.x) < 70)
            kit::badge(canvas, player.number, at - Vec2{0, 25}, 34);
    }
}

inline void draw_banner(Canvas& canvas, const Rules& game) {
    if (game.phase == Phase::bow) return;
    const float age = canvas.since(game.began_at);
    const int seconds_left = (game.ends_at - game.now - 1) / ticks_per_second + 1;
    const auto view = canvas.view({.at = banner, .scale = mix(0.6F, 1, kit::pop(age)), .angle = -0.04F});
    const TextStyle shout{.size = 100, .rim = palette::paper, .lower = palette::gold};
    if (game.phase == Phase::dance)
        canvas.text(game.is_last_round() ? "@last" : "@dance", {}, {.size = 52, .colour = palette::gold});
    else
        canvas.text(age < 1.5F ? Words("@sit") : Words(seconds_left), {}, shout);
}

/// Everyone is raised on a pile by their place. The winner's top cushion turns out to be a whoopee cushion.
inline void draw_piles(Canvas& canvas, const Rules& game) {
    const float rise = ease_back(kit::outro(canvas, 0, 0.45F));
    const float toot = kit::outro(canvas, toot_after, toot_after + 1.1F);
    for (const auto& player : canvas.players()) {
        const bool won = player.place == 1;
        const int pile = std::array{8, 5, 3, 1}[player.place - 1];
        Vec2 top{640 + (player.seat - (game.dancers.size() - 1) / 2.0F) * 270, 590};
        for (int cushion = 1; cushion < pile; ++cushion) {
            canvas.sprite("cushion", top);
            top += Vec2{3 * wave(canvas.seconds() + cushion * 0.13F, 1), -30 * rise};
        }
        canvas.sprite(won ? "cushion-gold" : "cushion", top, {.stretch = {1, won && toot > 0 ? 0.6F : 1}});
        Canvas::Pose pose{.scale = 0.7F, .mood = won == (toot > 0) ? Mood::alarm : Mood::joy};
        if (won && toot > 0) {
            const float side = top.x < 640 ? 1 : -1;
            canvas.sprite("puff", top + Vec2{side * (90 + 50 * toot), -30 - 40 * toot},
                          {.scale = kit::pop(toot), .stretch = {side, 1}});
            canvas.text("@toot", top + Vec2{side * 190, -160}, {.size = 52, .colour = palette::matcha});
            top.y -= 100 * sine(toot * pi);
            pose.angle = tau * toot;
        }
        canvas.character(player, top - Vec2{0, 84}, pose);
    }
}

inline void draw_square(Canvas& canvas, const Rules& game) {
    canvas.backdrop("square");
    if (canvas.won()) {
        draw_tower(canvas, true);
        canvas.fill(screen, palette::night.faded(0.5F));
        return draw_piles(canvas, game);
    }
    if (game.phase == Phase::dance)
        draw_current(canvas);
    else
        canvas.fill(screen, palette::night.faded(0.45F));
    draw_cushions(canvas, game);
    draw_crowd(canvas, game);
    draw_banner(canvas, game);
}

}  // namespace cushions
