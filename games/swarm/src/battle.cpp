// Movement and collisions. Each test follows the whole of a tick's motion, relative to the thing that may be hit, so
// nothing can pass through a target however fast it flies.
#include "battle.hpp"

namespace swarm {
namespace {

/// Enemies hold their fire within this distance of the ship, so that the player has time to see each bullet.
constexpr float courtesy = 130;
/// The share of an enemy's radius that hurts to touch.
constexpr float solid_share = 0.55F;

/// At least the vector's length, and cheaper.
float span_of(Vec2 v) { return std::abs(v.x) + std::abs(v.y); }
bool within(Vec2 a, Vec2 b, float reach) { return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y)) <= reach; }

inline bool touches(const Ship& ship, Vec2 from, Vec2 to, float radius) {
    const Vec2 start = from + (ship.at - ship.before);
    const Circle core{ship.at, Ship::radius + radius};
    return within(to, ship.at, core.radius + span_of(to - start)) && sweep(start, to, core);
}

}  // namespace

void Battle::launch(const Wave& wave) {
    const int number = waves_++ % static_cast<int>(standing_.size());
    const int before = enemies.size();
    wave.muster(enemies, number);
    standing_[number] = enemies.size() - before;
}

void Battle::fly(Ship& ship, const Input& input, Context& game) {
    ship.before = ship.at;
    if (game.over()) return;
    ship.steer(input);
    if (ship.adrift) return;
    ship.shield = std::max(0, ship.shield - 1);
    if (ship.fire(shots)) game.sound("shot");
    if (input.pressed(Button::b)) set_off_bomb(ship, game);
}

void Battle::advance(Context& game) {
    move_enemies(game);
    move_boss(game);
    move_shots(game);
    move_blast(game);
    // A chain waits while there is nothing to shoot, so that no seed's gaps can break it.
    const auto open = [](const Target& target) { return !target.enemy->shut() && target.at.y > Shot::ceiling; };
    const bool quarry = std::any_of(targets_.begin(), targets_.end(), open) || (boss && !boss->armoured());
    if (quarry && !game.over()) chain.ticks_left = std::max(0, chain.ticks_left - 1);
    if (chain.ticks_left == 0) chain.links = 0;
    if (boss && boss->beaten()) beat_boss(game);
    enemies.remove_if([](const Enemy& enemy) { return enemy.health <= 0 || enemy.has_left(); });
    move_bullets(game);
    move_stars(game);
}

void Battle::move_enemies(Context& game) {
    targets_.clear();
    for (Enemy& enemy : enemies) {
        const bool was_aiming = enemy.aiming();
        const Vec2 prey = nearest_ship(enemy.at).at;
        enemy.fly(prey, heat);
        if (!enemy.in_sight()) continue;
        targets_.add({enemy.at, enemy.kind->radius + span_of(enemy.at - enemy.before), &enemy});
        if (enemy.aiming() != was_aiming) game.sound(was_aiming ? "whoosh" : "aim");
        if (enemy.reloads(heat) && enemy.at.y < prey.y && distance(enemy.at, prey) > courtesy) {
            enemy.kind->pattern({bullets, enemy.at, prey, heat, enemy.volleys});
            game.sound("volley");
        }
        for (Ship& ship : ships)
            if (touches(ship, enemy.before, enemy.at, enemy.kind->radius * solid_share)) hit_ship(ship, game);
    }
}

void Battle::move_boss(Context& game) {
    if (!boss) return;
    if (boss->act(bullets, nearest_ship(boss->at).at, heat)) game.sound("volley", -2);
    if (boss->state() == Boss::State::announcing && boss->ticks_in_state() == 0) game.sound("wind-up");
    if (boss->armoured()) return;
    for (Ship& ship : ships)
        if (touches(ship, boss->before, boss->at, boss->body().radius + 6)) hit_ship(ship, game);
}

void Battle::move_shots(Context& game) {
    for (Shot& shot : shots) {
        shot.at += shot.step;
        if (!game.over()) land(shot, game);
    }
    shots.remove_if([](const Shot& shot) { return shot.damage == 0 || shot.at.y < Shot::ceiling; });
}

void Battle::land(Shot& shot, Context& game) {
    static constexpr float never = 2;  // Later than any hit, whose time is a share of the tick from 0 to 1.
    const auto meets = [&shot](Vec2 before, Circle body) {
        return sweep(shot.at - shot.step + (body.centre - before), shot.at, body.grown(Shot::radius)).value_or(never);
    };
    const float reach = Shot::radius + span_of(shot.step);
    Enemy* first = nullptr;
    float soonest = never;
    for (const Target& target : targets_) {
        if (!within(shot.at, target.at, reach + target.reach) || target.enemy->health <= 0) continue;
        if (const float when = meets(target.enemy->before, target.enemy->body()); when < soonest) {
            soonest = when;
            first = target.enemy;
        }
    }
    if (boss && meets(boss->before, boss->body()) < soonest)
        hurt_boss(shot.damage, game);
    else if (first != nullptr && first->shut())
        game.sound("clink");
    else if (first != nullptr)
        hurt(*first, shot.damage, ships[shot.seat], game);
    else
        return;
    shot.damage = 0;
}

void Battle::move_blast(Context& game) {
    if (!blast) return;
    const Circle reach = blast->reach();
    bullets.remove_if([reach](const Bullet& bullet) { return reach.contains(bullet.at); });
    if (!game.over()) {
        for (const Target& target : targets_)
            if (reach.contains(target.at)) hurt(*target.enemy, 2, ships[blast->seat], game);
        if (boss && reach.touches(boss->body())) hurt_boss(2, game);
    }
    ++blast->age;
    if (blast->age == Blast::duration) blast.reset();
}

void Battle::move_bullets(Context& game) {
    for (Bullet& bullet : bullets) bullet.at += bullet.step;
    for (Ship& ship : ships) {
        const auto hits = [&ship](const Bullet& bullet) {
            return touches(ship, bullet.at - bullet.step, bullet.at, Bullet::radius);
        };
        if (std::any_of(bullets.begin(), bullets.end(), hits)) hit_ship(ship, game);
    }
    bullets.remove_if([](const Bullet& bullet) { return !field.grown(16).contains(bullet.at); });
}

void Battle::move_stars(Context& game) {
    constexpr float pull = 130, grasp = 34, falling = 130 * seconds_per_tick, flying = 600 * seconds_per_tick;
    for (Star& star : stars) {
        Ship& ship = ships[nearest_ship(star.at).seat];
        const auto reaches = [&](float far) {
            return !game.over() && !ship.adrift && Circle{ship.at, far}.contains(star.at);
        };
        const Vec2 wanted_step = reaches(pull) ? normalised(ship.at - star.at) * flying : Vec2{0, falling};
        star.step = mix(star.step, wanted_step, 0.06F);
        star.at += star.step;
        star.taken = reaches(grasp);
        if (star.taken) collect(star.at, ship, game);
    }
    stars.remove_if([](const Star& star) { return star.taken || star.at.y > field.bottom() + 30; });
}

}  // namespace swarm
