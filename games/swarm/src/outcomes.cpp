// What comes of a hit: damage, points, and the cues that make it felt.
#include "battle.hpp"

#include <string>

namespace swarm {
namespace {

constexpr int wipe_out_points = 500, star_points = 500, phase_points = 2000, boss_points = 10000;
/// Paid on top for a boss that falls at once, and less for each tick that it lasts.
constexpr int haste_points = 12000, haste_lost_each_tick = 3;
constexpr int shield_after_hit = ticks(2), shield_after_bomb = ticks(1.6);

/// Keeps floating words inside the field.
Vec2 readable(Vec2 at) { return field.shrunk(90).nearest(at); }

void pay(Context& game, Ship& ship, Vec2 at, int points, float size) {
    game.add_score(points);
    ship.points += points;
    game.float_text(readable(at), "+" + std::to_string(points), ship.colour, size);
}

}  // namespace

/// A boss is everybody's work, so each ship gets its points.
void Battle::pay_all(Vec2 at, int points, Context& game) {
    game.add_score(points);
    for (Ship& ship : ships) ship.points += points;
    game.float_text(readable(at), "+" + std::to_string(points), palette::gold, 44);
}

void Battle::hurt(Enemy& enemy, int damage, Ship& by, Context& game) {
    if (enemy.health <= 0) return;
    enemy.health -= damage;
    enemy.hit_at = game.tick();
    if (enemy.health <= 0) return shoot_down(enemy, by, game);
    chain.ticks_left = std::max(chain.ticks_left, Chain::patience / 2);
    game.sound("tap");
}

void Battle::shoot_down(const Enemy& enemy, Ship& by, Context& game) {
    const Kind& kind = *enemy.kind;
    wrecks[kills++ % wrecks.size()] = {enemy.at, game.tick(), kind.big()};
    chain.longest = std::max(chain.longest, ++chain.links);
    chain.ticks_left = Chain::patience;
    chain.grew_at = game.tick();
    // Enemies in a line are shot down at the same spot, so their points cycle through three heights to stay legible.
    pay(game, by, enemy.at - Vec2{0, 26 * (kills % 3)}, kind.points * chain.multiplier(), kind.big() ? 40 : 26);
    // Each run up the scale starts a note higher than the last.
    game.sound("chain", chain.links % Chain::links_per_step + chain.multiplier() - 3);
    game.sound(kind.big() ? "boom" : "pop");
    game.burst(enemy.at, highlight(kind.colour), kind.big() ? 22 : 3);
    if (kind.big()) {
        game.hit_stop(0.05F);
        game.shake(4);
    }

    if (kind.trait == Trait::carries) drop_stars({roam.nearest(enemy.at).x, enemy.at.y}, -2);
    if (kind.trait == Trait::bursts && !blast)
        kind.pattern({bullets, enemy.at, nearest_ship(enemy.at).at, heat, kills});
    --standing_[enemy.wave];
    if (standing_[enemy.wave] != 0) return;
    ++wipe_outs;
    game.float_text(readable(enemy.at) + Vec2{0, 46}, "@wipe-out", palette::matcha, 34);
    pay(game, by, readable(enemy.at) + Vec2{0, 86}, wipe_out_points * chain.multiplier(), 34);
    game.burst(enemy.at, palette::matcha, 8, Particles::confetti);
    game.sound("wipe-out");
}

void Battle::hurt_boss(int damage, Context& game) {
    if (boss->armoured()) return;
    boss->hit_at = game.tick();
    chain.ticks_left = Chain::patience;
    game.sound("tap", -2);
    const bool phase_ended = boss->hurt(damage);
    if (!phase_ended || boss->beaten()) return;
    pay_all(boss->at, phase_points * chain.multiplier(), game);
    drop_stars(boss->at, 4);
    sweep_bullets(game);
    game.burst(boss->at, boss->kind->colour, 10);
    game.sound("boom");
    game.shake();
    game.hit_stop(0.12F);
}

void Battle::beat_boss(Context& game) {
    const int haste = std::max(0, haste_points - boss->age() * haste_lost_each_tick);
    const int haste_in_whole_tens = haste / 10 * 10;
    pay_all(boss->at, boss_points + haste_in_whole_tens, game);
    sweep_bullets(game);
    for (const Target& target : targets_) game.burst(target.at, target.enemy->kind->colour, 5);
    enemies.clear();
    game.burst(boss->at, boss->kind->colour, 40);
    game.burst(boss->at, palette::gold, 40, Particles::confetti);
    game.sound("boss-down");
    game.shake();
    game.hit_stop(0.25F);
    ++bosses_beaten;
    boss_fell_at = game.tick();
    fallen_boss = boss;
    boss.reset();
}

void Battle::hit_ship(Ship& ship, Context& game) {
    if (ship.shield > 0 || ship.adrift || game.over()) return;
    --ship.lives;
    ship.power = std::max(0, ship.power - 1);
    ship.shield = shield_after_hit;
    ship.hit_at = game.tick();
    chain.links = chain.ticks_left = 0;
    if (ships.size() == 1) sweep_bullets(game);
    game.burst(ship.at, palette::paper, 10, Particles::petals);
    game.sound("ouch");
    game.shake();
    game.hit_stop(0.12F);
}

/// Several ships get one too few to go round. The stars fan out toward the middle of the field.
void Battle::drop_stars(Vec2 at, float falling) {
    const float spread = at.x < field.centre().x ? 5 : -5;
    const int count = std::max(1, static_cast<int>(ships.size()) - 1);
    for (int star = 0; star < count; ++star) stars.add({at, {spread * star, falling}});
}

void Battle::collect(Vec2 star, Ship& ship, Context& game) {
    pay(game, ship, star - Vec2{0, 50}, star_points, 26);
    game.burst(star, palette::gold);
    if (ship.power == Ship::most_power) return game.sound("pickup");
    game.float_text(readable(star) - Vec2{0, 90}, "@wider", palette::sky, 32);
    game.sound("power-up", ship.power++);
}

void Battle::set_off_bomb(Ship& ship, Context& game) {
    if (blast) return;
    if (ship.bombs == 0) return game.sound("deny");
    --ship.bombs;
    ship.shield = std::max(ship.shield, shield_after_bomb);
    blast = Blast{.at = ship.at, .seat = ship.seat};
    game.sound("bomb");
    game.shake();
}

void Battle::sweep_bullets(Context& game) {
    constexpr int most_glints = 16;
    for (int index = 0; index < std::min(bullets.size(), most_glints); ++index)
        game.burst(bullets[index].at, palette::paper, 1);
    bullets.clear();
}

}  // namespace swarm
