#include "swarm.hpp"

#include "src/squadron.hpp"

namespace swarm {
namespace {

constexpr int points_per_life = 5000, points_per_bomb = 2000;

}  // namespace

Swarm::Swarm(Context& game) : Sortie(programme_of(game.course_id(), game.level()), game.level(), game) {}

void Swarm::tick(const Input& input, Context& game) {
    take_orders(game);
    battle.tick(input, game);
    game.set_hero(battle.ship().at);
    if (!game.over()) judge(game);
}

void Swarm::judge(Context& game) {
    const Ship& ship = battle.ship();
    if (ship.lives == 0) {
        game.send_result(false);
    } else if (cleared()) {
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
             ennichi::bot<swarm::Bot<swarm::novice_skill>>("novice", {.reaction = ennichi::ticks(0.25)}),
             ennichi::bot<swarm::Cpu>("cpu", {.reaction = ennichi::ticks(0.25)}))
ENNICHI_PARTY(swarm::Squadron, ennichi::bot<swarm::Wingmate>("expert"))
