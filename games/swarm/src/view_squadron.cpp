// A squadron's picture: the field, with each pilot in a window beside it, and the lanterns and chain that they share.
#include "squadron.hpp"

#include <ennichi/acting.hpp>

namespace swarm {
namespace {

using namespace palette;

// These are places in hangar.svg.
constexpr std::array<Vec2, abi::most_seats> windows{{{174, 190}, {1106, 190}, {174, 532}, {1106, 532}}};
constexpr float window_radius = 92;
constexpr Vec2 lantern_card{174, 360}, chain_card{1106, 360};

Mood mood_of(const Canvas& canvas, const abi::Figure& player, const Ship& ship) {
    return kit::by_result(canvas, ship.adrift ? Mood::alarm : player.mood, Mood::joy, Mood::dizzy);
}

void draw_window(Canvas& canvas, const abi::Figure& player, const Ship& ship) {
    const Vec2 at = windows[player.seat];
    canvas.fill(Circle{at, window_radius}, player.colour());
    canvas.fill(Circle{at, window_radius - 14}, highlight(player.colour()));
    canvas.character(player, at + kit::cheer(canvas, 16), {.scale = 0.72F, .mood = mood_of(canvas, player, ship)});
    for (int star = 0; star < Ship::most_power; ++star)
        canvas.sprite("power-star", at + heading(0.42F * (1 - star)) * 130, {.alpha = star < ship.power ? 1 : 0.2F});
    canvas.sprite("bomb", at - Vec2{132, 0}, {.scale = 0.8F, .alpha = ship.bombs > 0 ? 1 : 0.2F});
}

void draw_sides(Canvas& canvas, const Squadron& squadron) {
    const auto still = canvas.steady();
    const auto bounce = [&canvas](int tick) {
        return canvas.reduced_motion() ? Vec2{1, 1} : kit::squash(canvas.since(tick));
    };
    for (const abi::Figure& player : canvas.players()) draw_window(canvas, player, squadron.battle.ships[player.seat]);
    {
        const auto view = canvas.view({.at = lantern_card, .stretch = bounce(squadron.lantern_lost_at)});
        kit::lives(canvas, squadron.lanterns, Squadron::most_lanterns, {0, -2}, 0.8F);
    }
    const Chain& chain = squadron.battle.chain;
    canvas.label("@chain", chain_card - Vec2{64, 0}, {.size = 32, .max_width = 120, .outline = none});
    const auto view = canvas.view({.at = chain_card + Vec2{64, 0}, .stretch = bounce(chain.grew_at)});
    canvas.text(chain.links, {},
                {.size = 66, .colour = chain.links > 0 ? gold : mist, .max_width = 120, .outline = none});
}

void draw_plane(Canvas& canvas, const abi::Figure& player, const Ship& ship, Vec2 at) {
    const bool playing = !canvas.won() && !canvas.lost();
    const float angle = canvas.lost() ? 7 * canvas.since_result() : 0.16F * ship.bank();
    if (playing) draw_shield(canvas, ship, {at, 54});
    if (!canvas.lost()) canvas.sprite("jet", at + Vec2{-6 * ship.bank(), 40 + 3 * wave(canvas.seconds(), 1)});
    canvas.sprite("plane", at, {.angle = angle, .tint = player.colour()});
    canvas.portrait(player, at, {.scale = 0.27F, .angle = angle, .mood = mood_of(canvas, player, ship)});
    if (playing && ship.focused) canvas.sprite("core", at);
}

void draw_bubble(Canvas& canvas, const abi::Figure& player, const Ship& ship, Vec2 at) {
    const float age = canvas.since(ship.hit_at);
    const Circle bubble{at, Squadron::bubble_radius * kit::pop(age)};
    canvas.glow(bubble.grown(44), player.colour().faded(0.6F));
    canvas.character(player, at,
                     {.scale = 0.33F, .angle = 0.3F * wave(age, 0.8F), .mood = mood_of(canvas, player, ship)});
    canvas.sprite("bubble", bubble);
    if (canvas.won() || canvas.lost()) return;
    const float left = 1 - progress(age, 0, Squadron::bubble_lasts * seconds_per_tick);
    canvas.arc(bubble, -down, -down + tau * left, 7, player.colour());
}

/// The call for help of each ship that is adrift.
void draw_cries(Canvas& canvas, const Battle& battle) {
    if (canvas.won() || canvas.lost()) return;
    for (const Ship& ship : battle.ships) {
        if (!ship.adrift) continue;
        const Vec2 cry = field.shrunk(70).nearest(ship_place(canvas, ship, false) - Vec2{0, 76});
        kit::card(canvas, Rect::around(cry, {canvas.text_width("@help", 24) + 24, 42}), paper, 14);
        canvas.text("@help", cry - Vec2{0, 3}, {.size = 24, .colour = vermilion, .outline = none});
    }
}

/// Bubbles go over planes and badges over both, and at a loss everybody tumbles out of the sky.
void draw_ships(Canvas& canvas, const Battle& battle) {
    for (const bool adrift : {false, true})
        for (const abi::Figure& player : canvas.players()) {
            const Ship& ship = battle.ships[player.seat];
            if (ship.adrift == adrift)
                (adrift ? draw_bubble : draw_plane)(canvas, player, ship, ship_place(canvas, ship, canvas.lost()));
        }
    for (const abi::Figure& player : canvas.players())
        if (const Ship& ship = battle.ships[player.seat]; !ship.adrift)
            kit::badge(canvas, player.number, ship_place(canvas, ship, canvas.lost()) + Vec2{0, 36}, 32);
}

/// It fills the field once the planes have left it.
void draw_verdict(Canvas& canvas) {
    const float age = canvas.since_result() - 0.8F;
    if (age <= 0) return;
    const auto view = canvas.view(
        {.at = field.at(0.5F, 0.56F), .scale = canvas.reduced_motion() ? 1 : kit::pop(age), .angle = -0.05F});
    canvas.label(canvas.won() ? "@cleared" : "@next-time", {},
                 {.size = 84, .colour = canvas.won() ? gold : sky, .max_width = 480, .second = paper});
}

}  // namespace

void Squadron::draw(Canvas& canvas) const {
    canvas.backdrop("hangar");
    draw_sides(canvas, *this);

    const auto inside = canvas.clip(field);
    draw_sky(canvas, scene.area);
    for (const Shot& shot : battle.shots) draw_shot(canvas, shot, "dart", canvas.players()[shot.seat].colour());
    draw_swarm(canvas, battle);
    canvas.cues();
    draw_banners(canvas, scene);
    draw_ships(canvas, battle);
    draw_boss_signs(canvas, battle);
    draw_bullets(canvas, battle.bullets);
    draw_cries(canvas, battle);
    draw_verdict(canvas);
}

}  // namespace swarm
