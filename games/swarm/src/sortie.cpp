#include "sortie.hpp"

namespace swarm {

Sortie::Sortie(Programme programme, int level, Context& game)
    : director(std::move(programme), level, game.rng().fork()), battle(game.player_count()),
      scene{.area = director.act().area,
            .lives = director.programme().lives,
            .bombs = director.programme().bombs,
            .brief = director.act().seconds == 0},
      boss_rng_(game.rng().fork()) {
    battle.heat = director.heat();
    for (Ship& ship : battle.ships) {
        ship.lives = scene.lives;
        ship.bombs = scene.bombs;
    }
}

void Sortie::take_orders(Context& game) {
    if (game.over()) return;
    if (const std::optional<Order> order = director.next(battle.clear())) obey(*order, game);
}

void Sortie::obey(const Order& order, Context& game) {
    const Act& act = director.act();
    switch (order.what) {
    case Order::What::wave: battle.launch(order.wave); break;
    case Order::What::boss: battle.boss.emplace(*act.boss, act.boss_health, boss_rng_.fork()); break;
    case Order::What::warning:
        scene.warned_at = game.tick();
        scene.warned_of = act.boss;
        game.sound("alarm");
        game.music("boss-music");
        break;
    case Order::What::area:
        scene.area = act.area;
        scene.area_named_at = game.tick();
        battle.heat = director.heat();
        if (director.acts_done() == 0) break;
        for (Ship& ship : battle.ships) {
            if (director.programme().relights) ship.lives = std::min(ship.lives + 1, scene.lives);
            ship.bombs = scene.bombs;
        }
        game.sound("power-up");
        game.music("music");
        break;
    }
}

}  // namespace swarm
