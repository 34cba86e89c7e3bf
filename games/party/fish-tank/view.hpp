// The picture of the tank, and the giant's last word.
#pragma once

#include "rules.hpp"

#include <ennichi/acting.hpp>
#include <ennichi/kit.hpp>

namespace fish_tank {

inline constexpr std::array stands{Vec2{104, 178}, Vec2{1176, 178}, Vec2{104, 552}, Vec2{1176, 552}};
inline constexpr std::array fish_sprites{"fish-red", "fish-white", "fish-black", "giant"};
inline constexpr std::array papers{"paper", "paper-damp", "paper-soaked"};
/// The seconds after the result in which the scoops leave the water.
inline constexpr float cleared_after = 0.45F;

inline const char* sprite_of(Kind kind) { return fish_sprites[static_cast<int>(kind)]; }
/// 1 for the seats on the left, who face right, and -1 for the others.
inline float facing(int seat) { return seat % 2 == 0 ? 1 : -1; }

inline void draw_mat(Canvas& canvas, const abi::Figure& player) {
    const Vec2 corner = screen.at(player.seat % 2, player.seat < 2 ? 0 : 1);
    canvas.shape(Ellipse{corner, {340, 356}}, shade(player.colour(), 0.12F));
    canvas.stroke(Ellipse{corner, {322, 338}}, 4, highlight(player.colour(), 0.6F));
}

inline void draw_swimmer(Canvas& canvas, const Fish& fish) {
    const float risen = progress(canvas.since(fish.surfaced_at - ticks(0.3)), 0, 0.3F);
    if (risen == 0) return;
    const float wiggle = 0.12F * wave(canvas.seconds() + fish.goal.x, 1);
    const Vec2 at = fish.at - fish.velocity() * (1 - canvas.fraction());
    const Look look{.scale = mix(0.5F, 1, risen), .angle = angle_of(fish.course) + wiggle, .alpha = risen};
    canvas.fill(Ellipse{at + Vec2{4, 20}, {30, 13}}, palette::night.faded(0.25F * risen));
    if (fish.kind == Kind::black) canvas.glow({at, 70}, palette::paper.faded(0.35F * risen));
    canvas.sprite(sprite_of(fish.kind), at, look);
}

inline void draw_scoop(Canvas& canvas, const Tank& tank, const abi::Figure& player) {
    const Scoop& scoop = tank.scoops[player.seat];
    const Vec2 at = canvas.between(scoop.before, scoop.at);
    const float dipped = progress(canvas.since(scoop.dipped_at), 0, 0.35F);
    canvas.stroke(Circle{at, scoop_radius + 12 + 34 * dipped}, 5, palette::sky.faded(0.14F * (1 - dipped)));

    const auto view = canvas.view({.at = at, .scale = mix(0.96F, 1, dipped)});
    const Circle hoop{{}, scoop_radius - 3};
    if (tank.is_torn(scoop))
        canvas.sprite("paper-torn", Vec2{});
    else
        canvas.sprite(papers[scoop.misses], Vec2{});
    canvas.stroke(hoop, 7, tank.is_torn(scoop) ? shade(player.colour(), 0.4F) : player.colour());
}

/// From the player's paw to the edge of their scoop.
inline std::array<Vec2, 2> handle_of(const Canvas& canvas, const Tank& tank, int seat) {
    const Vec2 paw = stands[seat] + Vec2{52 * facing(seat), 46};
    const Vec2 at = canvas.between(tank.scoops[seat].before, tank.scoops[seat].at);
    return {paw, approach(at, paw, scoop_radius)};
}

/// A fish that flaps on a scoop, inside a ring that closes as it becomes safe.
inline void draw_catch(Canvas& canvas, const Tank& tank, const Fish& fish) {
    const Scoop& scoop = tank.scoops[fish.holder];
    const Vec2 on = canvas.between(scoop.before, scoop.at);
    const float held = canvas.since(fish.moved_at);
    const Vec2 at = mix(fish.moved_from, on, progress(held, 0, 0.12F));
    const float flap = wave(held, 1);
    if (fish.is_giant()) {
        canvas.glow({at, 170}, palette::gold.faded(0.25F));
        canvas.sprite("giant", at - Vec2{0, 10},
                      {.scale = 0.6F, .stretch = {facing(fish.holder), 1}, .angle = 0.04F * flap});
        return;
    }
    const float safe = progress(held, 0, flap_time * seconds_per_tick);
    canvas.arc({on, scoop_radius + 3}, -pi / 2, -pi / 2 + tau * safe, 6, palette::gold);
    canvas.sprite(sprite_of(fish.kind), at, {.scale = 0.85F, .angle = angle_of(fish.course) + 0.15F * flap});
}

/// A shadow that swells in the deep, and then the giant itself.
inline void draw_free_giant(Canvas& canvas, const Fish& giant) {
    const float risen = progress(canvas.seconds(), omen_at * seconds_per_tick, giant_at * seconds_per_tick);
    if (risen == 0) return;
    if (risen < 1) {
        const float ripple = wrap(2 * risen, 1.0F);
        canvas.stroke(Ellipse{giant.at, Vec2{260, 170} * ripple}, 6, palette::sky.faded(0.4F * (1 - ripple)));
        canvas.sprite("giant", giant.at, {.scale = mix(0.4F, 1, risen), .alpha = 0.6F * risen, .tint = palette::night});
        return;
    }
    canvas.glow({giant.at, 220}, palette::gold.faded(0.3F));
    canvas.sprite("giant", giant.at,
                  {.stretch = {giant.course.x < 0 ? -1 : 1, 1}, .angle = 0.08F * wave(canvas.seconds(), 0.7F)});
}

inline void draw_player(Canvas& canvas, const Tank& tank, const abi::Figure& player) {
    const Scoop& scoop = tank.scoops[player.seat];
    const Vec2 bowl = bowls[player.seat];
    canvas.sprite("bowl", bowl);
    for (int count = 0; count < std::min((player.score + 2) / 3, 6); ++count) {
        const float turn = canvas.seconds() * 1.5F + count * 2.2F;
        canvas.sprite(fish_sprites[count % 2], bowl + Vec2{27 * cosine(turn), 11 * sine(turn) - 11},
                      {.scale = 0.36F, .angle = turn + pi / 2});
    }
    if (canvas.since_result() > cleared_after && player.place == 1) return;  // They are in the giant's bag.

    Canvas::Pose pose{.scale = 0.68F, .stretch = kit::squash(canvas.since(scoop.dipped_at), 0.06F)};
    pose.stretch.x *= facing(player.seat);
    if (scoop.laden) pose.mood = Mood::joy;
    if (tank.is_torn(scoop)) pose.mood = Mood::alarm;
    kit::shadow(canvas, stands[player.seat] + Vec2{0, 80}, 120);
    canvas.character(player, stands[player.seat], pose);
}

/// The giant has been fishing too, and takes the winner home in a bag.
inline void draw_outro(Canvas& canvas) {
    const float since = canvas.since_result() - cleared_after, risen = progress(since, 0, 0.5F);
    canvas.glow({water.centre, 520}, palette::gold.faded(0.75F * risen));
    const Vec2 knot{870, 218 + 6 * wave(since, 0.7F)};
    const float swing = 0.08F * wave(since, 0.6F);
    const Vec2 bag = knot + rotated({0, 170}, swing);
    const float leapt = progress(since, 0, 0.45F);
    canvas.sprite("giant-proud", knot + Vec2{-280, 100}, {.alpha = risen});
    canvas.sprite("bag", bag, {.angle = swing, .alpha = risen});

    const int winners = std::ranges::count(canvas.players(), 1, &abi::Figure::place);
    float across = -30.0F * (winners - 1);
    for (const auto& player : canvas.players()) {
        if (player.place != 1) continue;
        const Vec2 at = kit::lob(stands[player.seat], bag + Vec2{across, 44}, 160, leapt);
        canvas.character(
            player, at,
            {.scale = winners == 1 ? 0.74F : 0.5F, .angle = swing, .mood = since < 0.8F ? Mood::alarm : Mood::joy});
        across += 60;
    }
    canvas.sprite("bag-water", bag, {.angle = swing, .alpha = risen});
    const auto shout = canvas.view({.at = {500, 540}, .scale = kit::pop(since - 0.4F), .angle = -0.08F});
    canvas.label("@got-one", {}, {.size = 58, .colour = palette::gold, .second = palette::paper});
}

inline void Tank::draw(Canvas& canvas) const {
    canvas.backdrop("floor");
    for (const auto& player : canvas.players()) draw_mat(canvas, player);
    canvas.sprite("tank", water.centre);

    const std::span small_fry{school.begin(), school.end() - 1};
    for (const Fish& fish : small_fry)
        if (fish.holder == nobody) draw_swimmer(canvas, fish);
    if (const float left = 1 - kit::outro(canvas, 0, 0.25F); left > 0) {
        const auto fading = canvas.view({.alpha = left});
        if (giant().holder == nobody) draw_free_giant(canvas, giant());
        for (const auto& player : canvas.players()) {
            const auto handle = handle_of(canvas, *this, player.seat);
            canvas.line(handle, 10, palette::night);
            canvas.line(handle, 4, shade(player.colour(), 0.35F));
        }
        for (const auto& player : canvas.players()) draw_scoop(canvas, *this, player);
        for (const Fish& fish : school)
            if (fish.holder != nobody) draw_catch(canvas, *this, fish);
        for (const auto& player : canvas.players()) {
            const auto handle = handle_of(canvas, *this, player.seat);
            kit::badge(canvas, player.number, approach(handle[1], handle[0], 18), 34);
        }
    }
    for (const auto& player : canvas.players()) draw_player(canvas, *this, player);
    for (const Leap& leap : leaps) {
        const float flown = canvas.since(leap.began_at) / (leap_time * seconds_per_tick);
        if (flown < 1)
            canvas.sprite(sprite_of(leap.kind), kit::lob(leap.from, bowls[leap.seat], 130, flown),
                          {.scale = mix(0.8F, 0.4F, flown), .angle = angle_of(bowls[leap.seat] - leap.from)});
    }

    if (canvas.since_result() > cleared_after) {
        canvas.cues();
        draw_outro(canvas);
    } else if (now >= omen_at && now < giant_at + ticks(1.5)) {
        const auto shout = canvas.view({.at = {640, 126}, .scale = kit::pop(canvas.since(omen_at))});
        canvas.label("@giant", {}, {.size = 48, .colour = palette::gold, .second = palette::paper});
    }
}

}  // namespace fish_tank
