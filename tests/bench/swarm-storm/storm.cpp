// Swarm's own battle and view, topped up in every tick to 2,000 bullets and 200 enemies, times the course's number.
#include "src/view.hpp"

#include <ennichi/game.hpp>

using namespace swarm;

struct Storm {
    int times;
    Battle battle{1, 2000 * times, 200 * times};

    explicit Storm(Context& game) : times(std::stoi(std::string(game.course()))) { top_up(game.rng()); }

    void tick(const Input& /*input*/, Context& game) {
        // A hit would sweep the bullets away. Each is tested against the ship all the same.
        battle.ship().shield = ticks(2);
        battle.ship().power = Ship::most_power;
        battle.tick(Input{}.steer({wave(game.seconds() + 1, 0.25F), 0}), game);
        top_up(game.rng());
        game.set_stat("bullets", battle.bullets.size());
        game.set_stat("enemies", battle.enemies.size());
    }

    void draw(Canvas& canvas) const { swarm::draw(canvas, battle, {}); }

    void top_up(Rng& rng) {
        while (!battle.bullets.full()) {
            const Vec2 at = rng.point_in(field);
            battle.bullets.add({at, rng.direction() * 1.5F});
        }
        while (!battle.enemies.full()) {
            const Kind* kind = rng.pick(std::array{&kinds::moth, &kinds::moth, &kinds::stinger, &kinds::umbrella});
            const Vec2 from = rng.point_in({-220, 20, 440, 380});
            const Vec2 to = rng.point_in({-220, 20, 440, 380});
            battle.enemies.add({.kind = kind, .route = {from, mix(from, to, 0.5F), to, rng.real(3, 9), 0, 30}});
        }
    }
};

ENNICHI_GAME(Storm)
