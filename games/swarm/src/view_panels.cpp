// The gauges on either side of the field. Their cards are part of booth.svg.
#include "view.hpp"

namespace swarm {
namespace {

using namespace palette;

/// Both languages on one line.
void heading_line(Canvas& canvas, const Words& words, Vec2 at, Colour colour) {
    canvas.text(canvas.translate(words) + " " + canvas.second_language(words), at,
                {.size = 24, .colour = colour, .max_width = 250, .outline = none});
}

void draw_score(Canvas& canvas) {
    canvas.text("@title", {174, 122}, {.size = 64, .colour = matcha, .max_width = 290});
    heading_line(canvas, "@score", {174, 226}, vermilion);
    const std::optional<int> best = canvas.best();
    canvas.text(kit::grouped(canvas.score()), {174, best ? 272 : 286}, {.size = 58, .colour = ink, .max_width = 256});
    if (!best) return;
    canvas.text(canvas.translate("@best") + " " + kit::grouped(*best), {174, 319},
                {.size = 24, .colour = rgb(0x74402F), .max_width = 256, .outline = none});
}

void draw_stock(Canvas& canvas, const Ship& ship, const Scene& scene) {
    heading_line(canvas, "@lives", {174, 392}, paper);
    kit::lives(canvas, ship.lives, scene.lives, {174, 455}, 0.8F);
    heading_line(canvas, "@bomb", {174, 545}, paper);
    if (scene.bombs == 0) return canvas.sprite("bomb", Vec2{174, 602}, {.alpha = 0.2F});
    kit::control(canvas, Control::b, {88, 604}, 50);
    for (int index = 0; index < scene.bombs; ++index)
        canvas.sprite("bomb", Vec2{178 + 80 * index, 602}, {.alpha = index < ship.bombs ? 1 : 0.2F});
}

void draw_chain(Canvas& canvas, const Chain& chain) {
    constexpr Vec2 middle{1106, 226};
    if (chain.ticks_left > 0 && chain.links > 0)
        canvas.arc({middle, 98}, -down, -down + tau * chain.ticks_left / Chain::patience, 13, teal);
    canvas.text("@chain", middle - Vec2{0, 54}, {.size = 28, .outline = none});
    canvas.text(canvas.second_language("@chain"), middle + Vec2{0, 64}, {.size = 22, .outline = none});
    const Vec2 bounce = canvas.reduced_motion() ? Vec2{1, 1} : kit::squash(canvas.since(chain.grew_at));
    {
        const auto view = canvas.view({.at = middle + Vec2{0, 4}, .stretch = bounce});
        canvas.text(chain.links, {},
                    {.size = 96, .colour = chain.links > 0 ? gold : mist, .max_width = 156, .outline = none});
    }
    if (chain.multiplier() == 1) return;
    const bool just_rose = chain.links == (chain.multiplier() - 1) * Chain::links_per_step;
    const auto view = canvas.view({.at = {1200, 338}, .scale = just_rose ? bounce.x * bounce.x : 1, .angle = -0.17F});
    canvas.sprite("sticker", Vec2{});
    canvas.text({"×{}", chain.multiplier()}, {0, -4}, {.size = 48, .outline = none});
}

Mood mood_of(const Canvas& canvas, const Battle& battle, const Scene& scene) {
    if (canvas.won() || canvas.lost()) return kit::mood(canvas);
    if (canvas.since(battle.ship().hit_at) < 1.5F || canvas.since(scene.warned_at) < 2.5F) return Mood::alarm;
    return battle.chain.multiplier() >= 3 ? Mood::joy : Mood::smile;
}

}  // namespace

void draw_panels(Canvas& canvas, const Battle& battle, const Scene& scene) {
    const auto still = canvas.steady();
    draw_score(canvas);
    draw_stock(canvas, battle.ship(), scene);
    draw_chain(canvas, battle.chain);
    kit::mascot(canvas, {1148, 528}, 0.9F, mood_of(canvas, battle, scene));
    if (!scene.brief) kit::prompt(canvas, Control::a, "@focus", focus_button.centre());
}

}  // namespace swarm
