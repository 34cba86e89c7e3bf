// The picture: drums and pucks between two hungry lions, one of which eats too much.
#pragma once

#include "rules.hpp"

#include <ennichi/acting.hpp>
#include <ennichi/kit.hpp>

namespace hockey {

constexpr float burp_starts = 0.5F;  // Seconds into the outro.

/// A lion's jaws are the goal posts. They snap shut on each puck, and spring open again.
inline void draw_lion(Canvas& canvas, const Hockey& game, int team, bool stuffed) {
    constexpr float shut_for = 0.2F, ajar = 0.08F;
    const float since_meal = canvas.since(game.ate_at[team]);
    const float bite = since_meal < shut_for ? 1 : ajar * (1 - ease_out(progress(since_meal, shut_for, 2 * shut_for)));
    const bool gulps = stuffed && canvas.since_result() < burp_starts;
    const float gape = mix(game.mouth, 14, gulps ? 1 : bite);
    const Colour colour = team_colours[team];
    const auto placed = canvas.view({.at = goal_of(team), .stretch = {forward(team), 1}});
    canvas.sprite("mane", Rect{-190, -gape - 125, 150, 2 * gape + 220});
    canvas.sprite("throat", Rect{-125, -gape - 20, 130, 2 * gape + 40});
    canvas.sprite("jaw-paint", {-60, gape + 30}, {.tint = colour});
    canvas.sprite("jaw", {-60, gape + 30});
    canvas.sprite("head-paint", {-60, -gape - 60}, {.tint = colour});
    canvas.sprite("head", {-60, -gape - 60});
    const Vec2 eye{-56, -gape - 76};
    if (stuffed) return canvas.sprite("eye-dizzy", eye, {.angle = 6 * canvas.since_result()});
    const Vec2 prey = game.pucks.empty() ? middle : game.pucks.front().at;
    const Vec2 gaze = normalised(prey - goal_of(team));
    canvas.fill(Circle{eye + Vec2{gaze.x * forward(team), gaze.y} * 8, 10}, palette::ink);
}

inline void draw_puck(Canvas& canvas, const Puck& puck, float seconds_to_land) {
    const Vec2 at = canvas.between(puck.before, puck.at);
    const bool golden = puck.worth > 1;
    const float height = ease_out(progress(seconds_to_land, 0, 0.4F));
    if (height > 0) {
        canvas.stroke(Circle{at, puck_radius + 30 * seconds_to_land}, 5, palette::paper.faded(0.6F));
    } else {
        const Colour trail = puck.touched_by < 0 ? palette::gold : team_colours[team_of(puck.touched_by)];
        canvas.line(at, rink.shrunk(puck_radius).nearest(at - puck.velocity * 0.08F), 1.5F * puck_radius,
                    trail.faded(0.22F));
    }
    if (golden) canvas.glow({at, 80}, palette::fox.faded(1 - height));
    const Vec2 shown = at - Vec2{0, 140 * height};
    canvas.sprite(golden ? "puck-golden" : "puck", shown,
                  {.scale = 1 + height / 2, .angle = at.x / 90, .alpha = 1 - height});
    if (golden && height == 0) canvas.text(puck.worth, shown, {.size = 34, .colour = palette::ink});
}

inline void draw_rider(Canvas& canvas, const Hockey& game, const abi::Figure& player) {
    const Drum& drum = game.drums[player.seat];
    const Vec2 at = canvas.between(drum.before, drum.at);
    const Vec2 squash = kit::squash(canvas.since(drum.struck_at), 0.08F);
    if (game.is_smashing(drum)) canvas.line(at, at - drum.velocity * 0.07F, 70, player.colour().faded(0.25F));
    canvas.shape(Circle{at + Vec2{0, 7}, drum_radius}, shade(team_colours[player.team], 0.4F), 4);
    canvas.shape(Circle{at, drum_radius}, team_colours[player.team], 4);
    canvas.sprite("drumskin", at, {.stretch = squash, .tint = game.can_smash(drum) ? palette::white : palette::mist});
    const Vec2 hop = player.place == 1 ? kit::cheer(canvas) : Vec2{};
    canvas.character(player, at + hop - Vec2{0, 14}, {.scale = 0.34F, .stretch = {forward(player.team), 1}});
}

/// Every puck that the lion has eaten comes back.
inline void draw_burp(Canvas& canvas, int team, int eaten) {
    const Vec2 from = goal_of(team);
    Rng scatter;
    for (int index = 0; index < eaten; ++index) {
        const Vec2 to = scatter.point_in(rink.shrunk(60));
        const float leaves = burp_starts + 0.8F * index / eaten;
        const float flight = kit::outro(canvas, leaves, leaves + 0.5F);
        if (flight > 0) canvas.sprite("puck", kit::lob(from, to, 110, flight), {.angle = flight * (6 + index)});
    }
    if (canvas.since_result() < burp_starts) return;
    const auto shouted = canvas.view({.at = from + Vec2{forward(team) * 230, -110},
                                      .scale = kit::pop(canvas.since_result() - burp_starts),
                                      .angle = -0.12F * forward(team)});
    canvas.text("@burp", {}, {.size = 96, .colour = palette::matcha, .rim = palette::paper});
}

inline void announce(Canvas& canvas, const Words& words, float seconds_since) {
    const auto popped = canvas.view({.at = {middle.x, 52}, .scale = kit::pop(seconds_since), .angle = -0.03F});
    canvas.text(words, {}, {.size = 52, .colour = palette::gold, .max_width = 450});
}

inline void Hockey::draw(Canvas& canvas) const {
    canvas.backdrop("table");
    for (int index = 0; index < 7; ++index)
        kit::lantern(canvas, {280 + 120 * index, 62}, index == 3 ? palette::gold : team_colours[index / 4], 0.8F);
    const auto is_stuffed = [&](int team) { return canvas.since_result() > 0 && eaten[team] > eaten[1 - team]; };
    for (const int team : {0, 1}) draw_lion(canvas, *this, team, is_stuffed(team));

    std::array seats{0, 1, 2, 3};
    std::ranges::sort(seats, {}, [&](int seat) { return std::pair(drums[seat].at.y, seat); });
    for (const int seat : seats) draw_rider(canvas, *this, canvas.players()[seat]);
    for (const int team : {0, 1})
        if (is_stuffed(team)) draw_burp(canvas, team, eaten[team]);
    if (canvas.since_result() > 0) return;

    for (const Puck& puck : pucks) draw_puck(canvas, puck, puck.lands_at * seconds_per_tick - canvas.seconds());
    if (overtime_at > 0)
        announce(canvas, "@overtime", canvas.since(overtime_at));
    else if (now >= feast_starts)
        announce(canvas, "@feast", canvas.since(feast_starts));
}

}  // namespace hockey
