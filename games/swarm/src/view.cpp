// The field, back to front. Enemy bullets come last, over even the sparks and the points.
#include "view.hpp"

namespace swarm {
namespace {

using namespace palette;

/// Where something that moves by `step` is at this frame.
Vec2 smoothed(const Canvas& canvas, Vec2 at, Vec2 step) { return canvas.between(at - step, at); }

void draw_enemy(Canvas& canvas, const Enemy& enemy) {
    const Kind& kind = *enemy.kind;
    const Vec2 at = canvas.between(enemy.before, enemy.at);
    Look look{.flash = 0.6F * (1 - progress(canvas.since(enemy.hit_at), 0.08F, 0.16F))};
    switch (kind.gait) {
    // Two fixed widths, which the host keeps ready, are far cheaper than a smooth flap.
    case Gait::flaps: look.stretch.x = enemy.age % 32 < 12 ? 0.75F : 1; break;
    case Gait::swims: look.stretch.x = enemy.at.x < enemy.before.x ? -1 : 1; [[fallthrough]];
    case Gait::rocks: look.angle = 0.12F * wave(enemy.age * seconds_per_tick, 0.9F); break;
    case Gait::points: look.angle = enemy.dive == Vec2{} ? 0 : angle_of(enemy.dive) - down; break;
    }
    if (enemy.aiming()) canvas.line(at, at + normalised(enemy.dive) * 900, 6, gold.faded(0.55F));
    // It swells just before it fires.
    if (kind.reload > 0) look.scale = 1 + 0.25F * (1 - progress(enemy.until_volley, 0, ticks(0.3)));
    canvas.sprite(enemy.shut() ? "clam-shut" : kind.sprite, at, look);
}

void draw_wrecks(Canvas& canvas, const Battle& battle) {
    for (const Wreck& wreck : battle.wrecks) {
        const float along = canvas.since(wreck.tick) / (wreck.big ? 0.45F : 0.24F);
        if (along >= 1) continue;
        canvas.sprite(
            "bang", wreck.at,
            {.scale = mix(0.45F, wreck.big ? 1.7F : 0.9F, ease_out(along)), .alpha = 1 - progress(along, 0.6F, 1)});
    }
}

void draw_blast(Canvas& canvas, const Blast& blast) {
    const float along = progress(blast.age, 0, Blast::duration);
    const Circle reach = blast.reach();
    canvas.stroke(reach, 8, gold.faded(1 - along));
    canvas.fill(reach, teal.faded(0.2F * (1 - along)));
    constexpr int rays = 24;
    for (int ray = 0; ray < rays; ++ray) {
        const Vec2 way = heading(tau * ray / rays) * (reach.radius * 0.9F);
        const Vec2 tip = reach.centre + way;
        const Vec2 wing = perpendicular(normalised(way)) * 8;
        canvas.fill(std::array{tip - way * 0.4F, tip + wing, tip + normalised(way) * 14, tip - wing},
                    std::array{gold, teal, paper}[ray % 3].faded(2 * (1 - along)));
    }
}

void draw_ship(Canvas& canvas, const Ship& ship) {
    const Vec2 at = ship_place(canvas, ship, ship.lives == 0);
    if (ship.lives == 0) return canvas.sprite("ship", at, {.angle = 7 * canvas.since_result()});
    const float bank = ship.bank();
    canvas.sprite("jet", at + Vec2{-6 * bank, 40 + 3 * wave(canvas.seconds(), 1)});
    canvas.sprite("ship", at, {.stretch = kit::squash(canvas.since(ship.hit_at)), .angle = 0.16F * bank});
    draw_shield(canvas, ship, Circle{at, 58});
}

void draw_banner(Canvas& canvas, int since, std::string_view words, std::string_view under, Colour colour) {
    const float age = canvas.since(since);
    if (age > 2) return;
    const auto view = canvas.view({.at = field.at(0.5F, 0.52F),
                                   .scale = canvas.reduced_motion() ? 1 : kit::pop(age),
                                   .angle = -0.05F,
                                   .alpha = 1 - progress(age, 1.7F, 2)});
    canvas.label(words, {}, {.size = 60, .colour = colour, .max_width = 480, .second = paper});
    canvas.text(under, {0, 84}, {.size = 34, .max_width = 480});
}

}  // namespace

void draw_sky(Canvas& canvas, int area) {
    {
        const auto still = canvas.steady();
        canvas.sprite(std::array{"sky-town", "sky-river", "sky-storm"}[area], field.centre());
    }
    const float now = canvas.reduced_motion() ? 0 : canvas.seconds();
    for (int index = 0; index < 3; ++index)
        canvas.sprite("mist", Vec2{field.x + 70 + 197 * (index * 2 % 3), wrap(now * 46 + 270 * index, 810.0F) - 45});
    for (int index = 0; index < 9; ++index) {
        const float y = wrap(now * (380 + 50 * (index % 4)) + 311 * index, 800.0F) - 60;
        canvas.fill(Rect{field.x + 26 + 61 * index, y, 2, 46}, sky.faded(0.16F));
    }
}

void draw_shot(Canvas& canvas, const Shot& shot, std::string_view sprite, Colour tint) {
    canvas.sprite(sprite, smoothed(canvas, shot.at, shot.step),
                  {.alpha = progress(shot.at.y, Shot::ceiling - 20, Shot::ceiling + 60), .tint = tint});
}

void draw_swarm(Canvas& canvas, const Battle& battle) {
    draw_boss(canvas, battle);
    for (const Enemy& enemy : battle.enemies)
        if (enemy.age > 0) draw_enemy(canvas, enemy);
    draw_wrecks(canvas, battle);
    if (battle.blast) draw_blast(canvas, *battle.blast);
    for (const Star& star : battle.stars)
        canvas.sprite("power-star", smoothed(canvas, star.at, star.step), {.angle = 2 * canvas.seconds()});
}

Vec2 ship_place(const Canvas& canvas, const Ship& ship, bool falls) {
    const float outro = canvas.since_result();
    const float rise = canvas.won() ? 900 * ease_in(progress(outro, 0.4F, 1.4F)) : 0;
    const float fall = falls ? 260 * outro * outro : 0;
    return canvas.between(ship.before, ship.at) + Vec2{0, fall - rise};
}

void draw_shield(Canvas& canvas, const Ship& ship, Circle bubble) {
    if (ship.shield == 0) return;
    // The shield is a bubble with a ring that runs down. Unlike blinking, that shows the time left and does not flash.
    canvas.fill(bubble, sky.faded(0.25F));
    canvas.arc(bubble, -down, -down + tau * progress(ship.shield, 0, ticks(2)), 6, paper);
}

void draw_banners(Canvas& canvas, const Scene& scene) {
    draw_banner(canvas, scene.area_named_at, std::array{"@town", "@river", "@storm"}[scene.area], "", matcha);
    if (scene.warned_of != nullptr) draw_banner(canvas, scene.warned_at, "@warning", scene.warned_of->name, gold);
}

void draw_bullets(Canvas& canvas, const Pool<Bullet>& bullets) {
    constexpr int crowd = 150;  // So many bullets are easier to read without their tails.
    if (bullets.size() < crowd)
        for (const Bullet& bullet : bullets)
            canvas.sprite("bullet-tail", smoothed(canvas, bullet.at, bullet.step) - normalised(bullet.step) * 15);
    for (const Bullet& bullet : bullets) canvas.sprite("bullet", smoothed(canvas, bullet.at, bullet.step));
}

void draw(Canvas& canvas, const Battle& battle, const Scene& scene) {
    const Ship& ship = battle.ship();
    canvas.backdrop("booth");
    draw_panels(canvas, battle, scene);

    const auto inside = canvas.clip(field);
    draw_sky(canvas, scene.area);
    for (const Shot& shot : battle.shots) draw_shot(canvas, shot, "needle", white);
    draw_swarm(canvas, battle);
    draw_ship(canvas, ship);
    canvas.cues();

    draw_banners(canvas, scene);
    if (!scene.brief && ship.at == Ship{}.at && canvas.seconds() > 0 && canvas.seconds() < 8)
        kit::prompt(canvas, Control::direction, "@move", field.at(0.5F, 0.93F));
    draw_boss_signs(canvas, battle);
    if (ship.focused && !canvas.won() && !canvas.lost()) canvas.sprite("core", ship_place(canvas, ship, false));
    draw_bullets(canvas, battle.bullets);
}

}  // namespace swarm
