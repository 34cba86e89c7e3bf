#include "support/games.hpp"
#include "swarm.hpp"

#include <set>

using namespace swarm;

namespace {

/// The first 120 orders, for a player who clears the field in `dawdle` ticks.
std::vector<Order> orders_for(std::string_view course, std::uint64_t seed, int dawdle) {
    Director director(programme_of(course, 2), 2, Rng(seed));
    std::vector<Order> orders;
    for (int quiet = 0; orders.size() < 120 && !director.finished(); ++quiet)
        if (const std::optional<Order> order = director.next(quiet >= dawdle)) {
            orders.push_back(*order);
            quiet = 0;
        }
    return orders;
}

/// The score of a player who shoots everything on sight, takes every star and is never hit, through three bosses.
int points_on_offer(std::string_view course, int level, std::uint64_t seed) {
    Trial<Swarm> trial(test::setup_of("swarm", course, level, seed));
    Battle& battle = trial.game.battle;
    while (!trial.context().over() && battle.bosses_beaten < 3) {
        battle.ship().shield = battle.ship().reload = 2;
        for (const Enemy& enemy : battle.enemies)
            if (enemy.in_sight()) battle.shots.add({enemy.at, {0, -1}, 1000});
        // The last blow would scatter the escort, so until then it only keeps the chain alive.
        if (battle.boss) {
            const bool spare = battle.boss->health_share() < 0.2F && !battle.enemies.empty();
            battle.shots.add({battle.boss->at, {0, -1}, spare ? 0 : 100});
        }
        for (Star& star : battle.stars) star.at = battle.ship().at;
        trial.tick();
    }
    REQUIRE_FALSE(trial.lost());
    return trial.score();
}

}  // namespace

TEST_CASE("a campaign has at least six kinds of enemy, ten formations and three bosses") {
    std::set<const Kind*> met;
    std::set<const Formation*> shapes;
    int bosses_met = 0;
    for (const Order& order : orders_for("campaign", 1, 0)) {
        if (order.what == Order::What::boss) ++bosses_met;
        if (order.what != Order::What::wave) continue;
        shapes.insert(order.wave.formation);
        for (const Squad& squad : order.wave.formation->squads)
            if (squad.count > 0) met.insert(squad.kind);
    }
    CHECK(met.size() >= 6);
    CHECK(shapes.size() >= 10);
    CHECK(bosses_met == 3);
}

TEST_CASE("one seed is one sequence of waves, however it is played") {
    for (const char* course : {"festival", "campaign", "endless"})
        for (std::uint64_t seed = 1; seed <= 5; ++seed) {
            CHECK(orders_for(course, seed, 0) == orders_for(course, seed, 3000));
            CHECK(orders_for(course, seed, 0) != orders_for(course, seed + 1, 0));
        }
}

TEST_CASE("every enemy starts out of sight, comes in far from the ship's reach, and can be shot") {
    for (const Formation& formation : formations())
        for (const Wave wave : {Wave{&formation, 1, most_shift}, Wave{&formation, -1, most_shift}}) {
            CAPTURE(formation.name);
            Pool<Enemy> enemies(64);
            wave.muster(enemies, 0);
            for (Enemy& enemy : enemies) {
                CHECK_FALSE(field.grown(enemy.kind->radius).contains(enemy.at));
                while (!enemy.in_sight()) enemy.fly(Ship{}.at, 3);
                CHECK(distance(enemy.at, roam.nearest(enemy.at)) > 80);
                int in_range = 0;
                for (; !enemy.has_left(); enemy.fly(Ship{}.at, 3))
                    if (enemy.at.y > Shot::ceiling && enemy.at.x > roam.x && enemy.at.x < roam.right()) ++in_range;
                CHECK(in_range > ticks(1));
                CHECK_FALSE(enemy.in_sight());
            }
        }
}

TEST_CASE("the points on offer differ by at most 5% between seeds") {
    for (const auto& [course, seeds] : {std::pair{"festival", 99}, {"campaign", 15}, {"endless", 30}})
        for (int level = 1; level <= 3; ++level) {
            std::set<int> offers;
            for (int seed = level; seed <= seeds; seed += 3) offers.insert(points_on_offer(course, level, seed));
            INFO(std::string(course), " at level ", level);
            CHECK(*offers.rbegin() <= *offers.begin() * 1.05);
        }
}
