#include "swarm.hpp"

#include <ennichi/game.hpp>

namespace swarm {
namespace {

constexpr int points_per_life = 5000, points_per_bomb = 2000;

}  // namespace

Swarm::Swarm(Context& game)
    : director(programme_of(game.course_id(), game.level()), game.level(), game.rng().fork()),
      boss_rng_(game.rng().fork()), scene_{.area = director.act().area,
                                           .lives = director.programme().lives,
                                           .bombs = director.programme().bombs,
                                           .brief = director.act().seconds == 0} {
    battle.heat = director.heat();
    battle.ship.lives = scene_.lives;
    battle.ship.bombs = scene_.bombs;
}

void Swarm::tick(const Input& input, Context& game) {
    if (!game.over())
        if (const std::optional<Order> order = director.next(battle.clear())) obey(*order, game);
    battle.tick(input, game);
    game.set_hero(battle.ship.at);
    if (!game.over()) judge(game);
}

void Swarm::obey(const Order& order, Context& game) {
    const Act& act = director.act();
    switch (order.what) {
    case Order::What::wave: battle.launch(order.wave); break;
    case Order::What::boss: battle.boss.emplace(*act.boss, act.boss_health, boss_rng_.fork()); break;
    case Order::What::warning:
        scene_.warned_at = game.tick();
        scene_.warned_of = act.boss;
        game.sound("alarm");
        game.music("boss-music");
        break;
    case Order::What::area:
        scene_.area = act.area;
        scene_.area_named_at = game.tick();
        battle.heat = director.heat();
        if (director.acts_done() == 0) break;
        if (director.programme().relights) battle.ship.lives = std::min(battle.ship.lives + 1, scene_.lives);
        battle.ship.bombs = scene_.bombs;
        game.sound("power-up");
        game.music("music");
        break;
    }
}

void Swarm::judge(Context& game) {
    const Ship& ship = battle.ship;
    if (ship.lives == 0) {
        game.send_result(false);
    } else if (director.finished() && battle.clear()) {
        const int bonus = ship.lives * points_per_life + ship.bombs * points_per_bomb;
        game.add_score(bonus);
        game.float_points(field.centre(), bonus, palette::matcha);
        game.send_result(true);
    }
    if (!game.over() && !game.time_is_up()) return;
    game.set_stat("kills", battle.kills);
    game.set_stat("chain", battle.chain.longest);
    game.set_stat("wipe-outs", battle.wipe_outs);
    game.set_stat("bosses", battle.bosses_beaten);
    game.set_stat("lives", ship.lives);
}

}  // namespace swarm

// `steady` is the expert with a person's reactions.
ENNICHI_GAME(swarm::Swarm, ennichi::bot<swarm::Bot<swarm::expert_skill>>("expert"),
             ennichi::bot<swarm::Bot<swarm::expert_skill>>("steady", ennichi::rush_hand),
             ennichi::bot<swarm::Bot<swarm::novice_skill>>("novice", {.reaction = ennichi::ticks(0.25)}))
