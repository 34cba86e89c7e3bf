// The picture: two piers, a rope, and a koi that rises as the bout runs out.
#pragma once

#include "rules.hpp"

#include <ennichi/acting.hpp>
#include <ennichi/kit.hpp>

namespace tug {

constexpr float puller_scale = 0.68F, half_height = 120 * puller_scale;
constexpr Vec2 koi_mouth = pond + Vec2{0, 20}, banner{640, 140};
constexpr Colour straw = rgb(0xF5D7A1), twine = rgb(0xEBC488);

struct Stance {
    Vec2 feet;
    float angle = 0;
    std::optional<Mood> mood{};
    float size = 1;

    /// Where a point that is measured from the feet has got to.
    [[nodiscard]] Vec2 at(Vec2 from_feet) const { return feet + rotated(from_feet * size, angle); }
};

/// The losers fly into the koi, which spits them back to their pier or, at the end, keeps them up on its fountain.
inline Stance dunked(const Canvas& canvas, const Rules& game, int seat) {
    const float age = canvas.since(game.fell_at), side = side_of(team_of(seat));
    if (age < spit_after) {
        const float flight = progress(age, 0, is_front(seat) ? 0.4F : 0.55F);
        return {kit::lob(Rules::feet_of(seat, game.rope), koi_mouth, 150, flight), -side * pi * flight, Mood::alarm,
                1 - progress(flight, 0.6F, 1)};
    }
    const float flight = progress(age, spit_after, spit_after + (canvas.won() ? 0.3F : 0.8F));
    const float size = progress(flight, 0, 0.7F);
    if (!canvas.won())
        return {kit::lob(koi_mouth, Rules::feet_of(seat, 0), 230, flight), -side * pi * (1 - flight), Mood::dizzy,
                size};
    const float left_or_right = seat % 2 == 0 ? -1 : 1, bob = left_or_right * wave(age, 0.7F);
    return {mix(koi_mouth, {640 + left_or_right * 70, 335 + 16 * bob}, flight), 0.25F * left_or_right, Mood::dizzy,
            size};
}

inline Stance stance_of(const Canvas& canvas, const Rules& game, int seat) {
    if (team_of(seat) == game.losers) return dunked(canvas, game, seat);
    const float rope = canvas.between(game.rope_before, game.rope);
    if (game.losers != nobody) {
        // The winners hop back to their places one after the other.
        const float leaves = is_front(seat) ? 0.5F : 1.3F;
        const float hop = progress(canvas.since(game.fell_at), leaves, leaves + 0.4F);
        const Vec2 from = Rules::feet_of(seat, rope);
        return {kit::lob(from, canvas.won() ? from : Rules::feet_of(seat, 0), 30, hop), 0, Mood::joy};
    }
    const Puller& puller = game.pullers[seat];
    const float side = side_of(team_of(seat));
    Stance stance{Rules::feet_of(seat, rope), 0, Mood::smile};
    if (puller.is_fallen(game.now)) return {stance.feet - Vec2{side * 50, 34}, side * 1.2F, Mood::dizzy};
    const float heave = 1 - progress(canvas.since(puller.heaved_at), 0.1F, recover_ticks * seconds_per_tick);
    const float twitch = 1 - progress(canvas.since(puller.twitched_at), 0, 0.15F);
    stance.angle =
        side * (0.32F * ease_out(progress(puller.lean, 0, slip_lean)) + 0.3F * ease_in(heave) + 0.05F * twitch);
    if (heave > 0) stance.mood = Mood::joy;
    if (puller.lean >= full_lean || side * rope < -90) stance.mood = Mood::alarm;
    return stance;
}

inline void draw_rope(Canvas& canvas, Points points) {
    constexpr float stripe = 30;
    canvas.line(points, 18, palette::ink);
    canvas.line(points, 12, straw);
    for (std::size_t point = 1; point < points.size(); ++point) {
        const Vec2 from = points[point - 1], way = normalised(points[point] - from);
        const int stripes = static_cast<int>(distance(from, points[point]) / stripe);
        for (int count = 0; count < stripes; ++count) {
            const Vec2 at = from + way * ((count + 0.5F) * stripe), slant = way * 3 + perpendicular(way) * 3;
            canvas.line(at - slant, at + slant, 7, twine);
        }
    }
}

/// It runs through every pair of hands, and its ends trail on the piers.
inline void draw_rope_and_bell(Canvas& canvas, const Rules& game, const std::array<Stance, seats>& stances) {
    const Vec2 west = Rules::feet_of(0, game.rope) + Vec2{-140, -8},
               east = Rules::feet_of(3, game.rope) + Vec2{140, -8};
    std::vector<Vec2> points{west - Vec2{300, 0}, west};
    for (const Stance& stance : stances) points.insert(points.end(), {stance.at({-57, -39}), stance.at({57, -39})});
    points.insert(points.end(), {east, east + Vec2{300, 0}});
    draw_rope(canvas, points);
    const Vec2 bell = mix(stances[1].at({57, -39}), stances[2].at({-57, -39}), 0.5F);
    canvas.sprite("bell", bell + Vec2{0, 16}, {.angle = std::clamp((game.rope_goal - game.rope) / 60, -0.6F, 0.6F)});
}

inline void draw_koi(Canvas& canvas, const Rules& game) {
    const float age = canvas.since(game.fell_at);
    const bool is_fed = game.losers != nobody;
    const float hunger =
        is_fed ? 1 : std::max(progress(game.bout_ticks_left(), bout_ticks, 0), std::abs(game.rope) / rope_to_win);
    if (canvas.won() && age > spit_after)
        canvas.sprite("fountain", koi_mouth - Vec2{0, 120 * kit::pop(age - spit_after)},
                      {.scale = kit::pop(age - spit_after)});
    const bool is_full = is_fed && age > 0.5F && age < spit_after;
    // It has an eye on whoever is being dragged in.
    const float tilt = is_fed ? 0 : -game.rope / 400;
    canvas.sprite(is_full ? "koi-full" : "koi", koi_mouth + Vec2{0, 105 - 45 * hunger + 5 * wave(canvas.seconds(), 1)},
                  {.angle = tilt + 0.05F * wave(canvas.seconds(), is_full ? 1.5F : 0.6F)});
    canvas.sprite("foam", {pond.x, 690});
}

/// A folding fan that opens as its player leans: through to gold for a full heave, and on to pink for a slip.
inline void draw_fan(Canvas& canvas, const Puller& puller, int number, Vec2 at) {
    constexpr float from = -pi + 0.2F, spread = pi - 0.4F;
    const auto pleats = [&](int first, int last, Colour colour) {
        std::array<Vec2, 10> corners{at};
        for (int corner = 1; corner < 10; ++corner)
            corners[corner] = at + heading(from + spread * mix(first, last, (corner - 1) / 8.0F) / slip_lean) * 68;
        canvas.shape(corners, colour, 4);
    };
    constexpr int risky_lean = slip_lean - ticks(0.2);
    if (puller.lean >= full_lean) canvas.glow({at - Vec2{0, 24}, 120}, palette::gold);
    pleats(0, full_lean, palette::indigo);
    pleats(full_lean, risky_lean, palette::gold);
    pleats(risky_lean, slip_lean, palette::danger);
    if (puller.lean > 0) pleats(0, puller.lean, palette::paper);
    for (int rib = 1; rib < 8; ++rib)
        canvas.line(at, at + heading(from + spread * rib / 8) * 66, 2, palette::ink.faded(0.3F));
    kit::badge(canvas, number, at, 42);
}

inline void draw_puller(Canvas& canvas, const Rules& game, const abi::Figure& player, const Stance& stance) {
    const Puller& puller = game.pullers[player.seat];
    const bool is_on_pier = player.team != game.losers;
    if (is_on_pier) kit::shadow(canvas, {stance.feet.x, pond.y + 4}, 130);
    if (stance.size > 0.2F)
        canvas.character(player, stance.at({0, -half_height}),
                         {.scale = puller_scale * stance.size, .angle = stance.angle, .mood = stance.mood});
    if (game.losers != nobody) return;
    if (puller.is_firm()) canvas.sprite("dust", stance.feet - Vec2{side_of(player.team) * 56, 8});
    const float x = Rules::feet_of(player.seat, canvas.between(game.rope_before, game.rope)).x;
    draw_fan(canvas, puller, player.number, {x, 290});
    if (!puller.can_lean(game.now)) return;
    const bool is_ready = puller.lean >= full_lean;
    const Vec2 tag{x, 596};
    kit::card(canvas, Rect::around(tag, {138, 46}), is_ready ? palette::gold : palette::paper, 18);
    canvas.text(is_ready ? "@let-go" : "@hold", tag - Vec2{0, 3},
                {.size = 26, .colour = palette::ink, .max_width = 122});
}

inline void draw_banner(Canvas& canvas, const Rules& game) {
    const auto shout = [&](const Words& words, float age, float size) {
        const auto view = canvas.view({.at = banner, .scale = kit::pop(age), .angle = -0.06F});
        canvas.text(words, {}, {.size = size, .rim = palette::paper, .lower = palette::gold});
    };
    const float since_fall = canvas.since(game.fell_at), since_start = canvas.since(game.began_at);
    const int left = game.bout_ticks_left() - 1;
    if (game.losers != nobody && since_fall < spit_after)
        shout("@splash", since_fall - 0.4F, 80);
    else if (game.losers != nobody && !canvas.won())
        shout("@yuck", since_fall - spit_after, 80);
    else if (game.losers == nobody && left < ticks(3))
        shout(left / ticks(1) + 1, 1 - (left % ticks(1)) * seconds_per_tick, 110);
    else if (game.wins[0] == game.wins[1] && game.wins[0] > 0 && since_start < 1.5F)
        shout("@decider", since_start, 64);
}

inline void draw_pond(Canvas& canvas, const Rules& game) {
    canvas.backdrop("pond");
    kit::firework(canvas, {{470, 210}, 60}, palette::gold);
    kit::firework(canvas, {{830, 240}, 50}, palette::teal);
    std::array<Stance, seats> stances;
    for (int seat = 0; seat < seats; ++seat) stances[seat] = stance_of(canvas, game, seat);
    draw_koi(canvas, game);
    if (game.losers == nobody) draw_rope_and_bell(canvas, game, stances);
    for (const auto& player : canvas.players()) draw_puller(canvas, game, player, stances[player.seat]);
    draw_banner(canvas, game);
}

}  // namespace tug
