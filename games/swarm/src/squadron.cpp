#include "squadron.hpp"

namespace swarm {
namespace {

/// It ends above the host's fuse.
constexpr Rect airspace{roam.x + 10, roam.y, roam.width - 20, 370};
constexpr float start_y = 560;
/// Ships nearer than this push each other apart, by a share of the overlap in each tick.
constexpr float elbow_room = 76, push_share = 0.15F;
constexpr float rescue_reach = Squadron::bubble_radius + 36;
constexpr int rescue_points = 3000;
constexpr int shield_after_bubble = ticks(2);
constexpr int level = 2;

/// The host has already turned a pointer into a direction and A, so the ship must not follow it as well.
Input without_pointer(Input input) { return input.point(Input{}.pointer()); }

}  // namespace

Squadron::Squadron(Context& game)
    : Sortie(programme_together(game.player_count(), game.rng().below(bosses::all.size())), level, game) {
    std::vector<float> lanes(game.player_count());
    for (const Ship& ship : battle.ships) lanes[ship.seat] = field.at((ship.seat + 0.5F) / game.player_count(), 0).x;
    game.rng().shuffle(lanes);
    for (Ship& ship : battle.ships) {
        ship.airspace = airspace;
        ship.at = ship.before = {lanes[ship.seat], start_y};
    }
}

void Squadron::tick(Players players, Context& game) {
    take_orders(game);
    // Of two shots that land at once the first fired scores, so chance says who fires first.
    const int first = game.rng().below(players.size());
    for (int turn = 0; turn < players.size(); ++turn) {
        const Player player = players[(first + turn) % players.size()];
        Ship& ship = battle.ships[player.seat];
        ship.colour = player.colour();
        battle.fly(ship, without_pointer(player.input), game);
    }
    jostle();
    battle.advance(game);
    if (game.over()) return;

    for (Ship& ship : battle.ships) {
        ship.adrift = ship.lives == 0;
        if (ship.adrift) tend_bubble(ship, players, game);
    }
    for (const Player player : players) {
        const Ship& ship = battle.ships[player.seat];
        player.add_score(ship.points - player.score());
        player.set_hero(ship.at);
    }
    if (cleared() || lanterns == 0) game.send_result(cleared());
}

void Squadron::jostle() {
    std::array<Vec2, abi::most_seats> pushes{};
    for (const Ship& ship : battle.ships)
        for (const Ship& other : battle.ships) {
            if (&other == &ship || !Circle{ship.at, elbow_room}.contains(other.at)) continue;
            // Two that meet in a corner are at the very same place, and part the way they came.
            const Vec2 away = ship.at == other.at ? ship.before - other.before : ship.at - other.at;
            pushes[ship.seat] += normalised(away) * ((elbow_room - distance(ship.at, other.at)) * push_share);
        }
    for (Ship& ship : battle.ships) ship.at = airspace.nearest(ship.at + pushes[ship.seat]);
}

void Squadron::tend_bubble(Ship& ship, const Players& players, Context& game) {
    const int age = game.tick() - ship.hit_at;
    Ship& helper = battle.ships[battle.nearest_ship(ship.at).seat];
    if (age >= bubble_forms && helper.lives > 0 && Circle{ship.at, rescue_reach}.contains(helper.at)) {
        helper.points += rescue_points;
        players[helper.seat].add_feat();
        const Vec2 above = field.shrunk(110).nearest(ship.at - Vec2{0, 70});
        game.float_text(above - Vec2{0, 40}, "@saved", helper.colour);
        game.float_points(above, rescue_points, helper.colour);
        game.burst(ship.at, helper.colour, 8, Particles::confetti);
        game.sound("rescue");
        relaunch(ship, game);
    } else if (age >= bubble_lasts && lanterns > 0) {
        --lanterns;
        lantern_lost_at = game.tick();
        game.burst(ship.at, palette::fox, 16);
        game.sound("miss");
        if (lanterns > 0) relaunch(ship, game);
    }
}

void Squadron::relaunch(Ship& ship, Context& game) {
    ship.lives = 1;
    ship.adrift = false;
    ship.shield = shield_after_bubble;
    // An unused bomb goes off by itself, so that nobody needs a second button.
    if (ship.bombs > 0) battle.set_off_bomb(ship, game);
}

}  // namespace swarm
