#include "view.hpp"

namespace swarm {
namespace {

using namespace palette;

/// 0 to 1 through an announcement, and 0 at other times.
float wind_up(const Boss& boss) {
    return boss.state() == Boss::State::announcing ? progress(boss.ticks_in_state(), 0, Boss::announcement) : 0;
}

void draw_puppet(Canvas& canvas, const Boss& boss, View place) {
    const float now = canvas.seconds();
    const bool attacking = boss.state() == Boss::State::attacking;
    const auto view = canvas.view(place);
    for (const float side : {-1.0F, 1.0F}) {
        const float beat = (attacking ? 0.05F * side : 0.03F) * wave(now, 0.5F);
        const auto mirrored = canvas.view({.stretch = {side, 1}});
        const auto raised = canvas.view({.angle = beat - 0.12F * ease_out(wind_up(boss)), .pivot = {30, 20}});
        canvas.sprite(boss.kind->arm, Vec2{95, 15});
    }
    // The flash is faint and outlasts the gap between shots, because a body this large must not flicker.
    canvas.sprite(boss.kind->sprite, Vec2{}, {.flash = 0.16F * (1 - progress(canvas.since(boss.hit_at), 0.15F, 0.4F))});
    for (int mark = 0; mark < boss.phase(); ++mark)
        canvas.sprite("plaster", mark == 0 ? Vec2{-38, -60} : Vec2{54, 30}, {.angle = 0.9F * mark});
    if (boss.state() == Boss::State::reeling) canvas.sprite("sweat", Vec2{84, -60});
}

void draw_health(Canvas& canvas, const Boss& boss) {
    const auto still = canvas.steady();
    constexpr Rect bar{486, 22, 396, 14};
    canvas.fill(Rounded{{396, 15, 492, 28}}, paper);
    canvas.fill(Rounded{{399, 18, 486, 22}}, ink);
    const float share = std::min(boss.health_share(), progress(boss.age(), 0, ticks(1)));
    canvas.fill(Rounded{{bar.x - 14, bar.y, 14 + bar.width * share, bar.height}}, danger);
    canvas.fill(Rect{bar.x, bar.y + 3, std::max(0.0F, bar.width * share - 8), 2}, white.faded(0.5F));
    for (int phase = 1; phase < BossKind::phase_count; ++phase)
        canvas.fill(Rect{bar.x + bar.width * phase / BossKind::phase_count - 1, 18, 3, 22}, paper);
    kit::card(canvas, {382, 9, 100, 42}, vermilion, 14);
    canvas.text("@boss", {432, 27}, {.size = 24, .outline = none});
}

void draw_announcement(Canvas& canvas, const Battle& battle) {
    const Boss& boss = *battle.boss;
    const float along = wind_up(boss);
    Pool<Bullet> coming(96);
    boss.fire(coming, battle.nearest_ship(boss.at).at, battle.heat);
    for (const Bullet& bullet : coming) {
        const Vec2 way = normalised(bullet.step);
        canvas.line(bullet.at + way * 24, bullet.at + way * (24 + 190 * ease_out(along)), 4, gold.faded(0.6F));
    }
    const auto view =
        canvas.view({.at = {field.centre().x, 78},
                     .scale = canvas.reduced_motion() ? 1 : kit::pop(boss.ticks_in_state() * seconds_per_tick)});
    kit::card(canvas, Rect::around({}, {canvas.text_width(boss.attack().name, 28) + 44, 50}), gold, 16);
    canvas.text(boss.attack().name, {0, -4}, {.size = 28, .colour = ink});
}

}  // namespace

void draw_boss(Canvas& canvas, const Battle& battle) {
    if (const std::optional<Boss>& boss = battle.boss) {
        const bool reeling = boss->state() == Boss::State::reeling;
        draw_puppet(canvas, *boss,
                    {.at = canvas.between(boss->before, boss->at),
                     .scale = 1 + 0.04F * ease_in(wind_up(*boss)),
                     .angle = reeling ? 0.14F : 0});
    }
    const float since = canvas.since(battle.boss_fell_at);
    if (!battle.fallen_boss || since > 2) return;
    const float gone = progress(since, 0, 1.2F);
    const Vec2 at = battle.fallen_boss->at;
    draw_puppet(canvas, *battle.fallen_boss,
                {.at = at + Vec2{150, -110} * gone, .scale = 1 - ease_out(gone), .angle = 11 * ease_in(gone)});
    for (int index = 0; index < 3; ++index) {
        const float age = since - 0.35F * index;
        if (age <= 0) continue;
        canvas.sprite("firework",
                      Circle{at + heading(0.5F + 2.1F * index) * 100, 130 * ease_out(progress(age, 0, 0.6F))},
                      {.alpha = 1 - progress(age, 0.5F, 1.3F), .tint = std::array{gold, teal, sakura}[index]});
    }
}

void draw_boss_signs(Canvas& canvas, const Battle& battle) {
    if (!battle.boss) return;
    draw_health(canvas, *battle.boss);
    if (wind_up(*battle.boss) > 0) draw_announcement(canvas, battle);
}

}  // namespace swarm
