#include "src/squadron.hpp"

#include <doctest/doctest.h>
#include <ennichi/trial.hpp>

using namespace swarm;

namespace {

TrialSetup together(int players, std::uint64_t seed = 1) {
    return {.course_id = "together", .seed = seed, .seconds = 45, .players = players, .teams = {4}};
}

/// Hits the first ship, and shields the second.
void down_first_ship(Trial<Squadron>& trial) {
    Battle& battle = trial.game.battle;
    battle.ships[1].shield = ticks(60);
    battle.bullets.add({battle.ships[0].at, {0, 1}});
    trial.tick();
    REQUIRE(battle.ships[0].adrift);
}

}  // namespace

TEST_CASE("a friend's touch frees a ship from its bubble, and sets off its bomb") {
    Trial<Squadron> trial(together(2));
    Battle& battle = trial.game.battle;
    down_first_ship(trial);
    trial.tick({}, Squadron::bubble_forms);
    const int before = trial.score(1);
    battle.ships[1].at = battle.ships[0].at - Vec2{0, 70};
    trial.tick();
    CHECK_FALSE(battle.ships[0].adrift);
    CHECK(battle.blast.has_value());
    CHECK(trial.score(1) >= before + 3000);
    CHECK(trial.game.lanterns == Squadron::most_lanterns);
}

TEST_CASE("a ship that nobody fetches comes back for a lantern") {
    Trial<Squadron> trial(together(2));
    down_first_ship(trial);
    trial.tick({}, Squadron::bubble_lasts);
    CHECK_FALSE(trial.game.battle.ships[0].adrift);
    CHECK(trial.game.lanterns == Squadron::most_lanterns - 1);
}

TEST_CASE("a squadron that does nothing loses") {
    for (int players = 2; players <= 4; ++players)
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            Trial<Squadron> trial(together(players, seed));
            while (!trial.context().over()) trial.tick();
            CHECK(trial.lost());
        }
}
