#include "support/games.hpp"
#include "swarm.hpp"

using namespace swarm;

namespace {

/// A battle with no director, whose ship holds its fire.
struct Range {
    Battle battle;
    bool cease_fire = true;

    void tick(const Input& input, Context& game) {
        if (cease_fire) battle.ship().reload = 2;
        battle.tick(input, game);
    }
    /// An enemy that stays where it is put.
    void post(const Kind& kind, Vec2 at) {
        const Vec2 place = at - Vec2{field.centre().x, 0};
        battle.enemies.add({.kind = &kind, .route = {place, place, place, 1000}});
    }
    void shoot(Vec2 at, int damage = 1000) { battle.shots.add({at, {0, -1}, damage}); }
};

float flown(const Input& input) {
    Trial<Range> trial;
    trial.game.battle.ship().at = roam.centre();
    trial.tick(Input{}.point(roam.centre()));
    trial.tick(input, 30);
    return distance(roam.centre(), trial.game.battle.ship().at);
}

int kill_a_moth(Trial<Range>& trial) {
    const int before = trial.score();
    trial.game.post(kinds::moth, {500, 200});
    trial.game.shoot({500, 200});
    trial.tick();
    return trial.score() - before;
}

}  // namespace

TEST_CASE("keys, stick and pointer have one top speed, and focus is slower") {
    const auto top = doctest::Approx(Ship::top_speed / 4).epsilon(0.002);
    CHECK(flown(Input{}.hold(Button::left)) == top);
    CHECK(flown(Input{}.hold(Button::right).hold(Button::up)) == top);
    CHECK(flown(Input{}.steer({0.6F, 0.8F})) == top);
    CHECK(flown(Input{}.point({1270, 100})) == top);
    CHECK(flown(Input{}.point({400, 300}).hold(Button::pointer).steer({-1, 0})) == top);
    CHECK(flown(Input{}.hold(Button::left).hold(Button::a)) == doctest::Approx(Ship::focus_speed / 4).epsilon(0.002));
}

TEST_CASE("a pointer steers once it moves, focuses when held, and gives way to keys") {
    Trial<Range> trial;
    const Ship& ship = trial.game.battle.ship();
    trial.tick(Input{}.point({400, 300}), 20);
    CHECK(ship.at == Ship{}.at);
    trial.tick(Input{}.point({500, 400}), 120);
    CHECK(ship.at == Vec2{500, 400});
    CHECK_FALSE(ship.focused);
    trial.tick(Input{}.point({500, 400}).hold(Button::pointer));
    CHECK(ship.focused);
    trial.tick(Input{}.point(bomb_button.centre()), 20);
    CHECK(ship.at == Vec2{500, 400});
    trial.tick(Input{}.point(bomb_button.centre()).hold(Button::right), 20);
    trial.tick(Input{}.point(bomb_button.centre()), 60);
    CHECK(ship.at.x > 560);
}

TEST_CASE("a shot of any speed hits the first enemy in its way, and only that one") {
    Rng rng(1);
    for (int round = 0; round < 500; ++round) {
        Trial<Range> trial;
        trial.game.post(kinds::moth, {600, 100});
        trial.game.post(kinds::moth, {600, 200});
        const float x = rng.real(575, 625);
        trial.game.battle.shots.add({{x, 700}, {0, -rng.real(10, 3000)}, 1000});
        trial.tick({}, 70);
        REQUIRE(trial.game.battle.enemies.size() == 1);
        CHECK(trial.game.battle.enemies[0].at.y == doctest::Approx(100));
    }
}

TEST_CASE("a bullet of any speed hits the ship's core, and one that grazes the wings does not") {
    Rng rng(2);
    for (int round = 0; round < 500; ++round) {
        Trial<Range> trial;
        const bool graze = round % 2 == 0;
        const Vec2 from = Ship{}.at + Vec2{graze ? 14 : 10, -500};
        trial.game.battle.bullets.add({from, {0, rng.real(8, 2000)}});
        trial.tick({}, 70);
        CHECK(trial.game.battle.ship().lives == (graze ? 3 : 2));
    }
}

TEST_CASE("an enemy hit by two shots and a bomb in one tick scores once") {
    Trial<Range> trial;
    trial.game.post(kinds::moth, {500, 200});
    trial.game.shoot({495, 200});
    trial.game.shoot({505, 200});
    trial.game.battle.blast = Blast{{500, 200}, 10};
    trial.tick();
    CHECK(trial.score() == kinds::moth.points);
    CHECK(trial.game.battle.kills == 1);
}

TEST_CASE("a hit costs one life and the chain, and shields the ship for two seconds") {
    Trial<Range> trial;
    Battle& battle = trial.game.battle;
    kill_a_moth(trial);
    for (int tick = 0; tick < ticks(2); ++tick) {
        battle.bullets.add({battle.ship().at, {0, 1}});
        trial.tick();
        REQUIRE(battle.ship().lives == 2);
    }
    CHECK(battle.chain.links == 0);
    trial.tick();
    CHECK(battle.ship().lives == 1);
}

TEST_CASE("quick kills raise the multiplier, which lapses only while there is something to shoot") {
    Trial<Range> trial;
    for (int kill = 1; kill <= 80; ++kill) CHECK(kill_a_moth(trial) == 60 * std::min(1 + kill / 10, 8));
    trial.tick({}, ticks(5));
    CHECK(trial.game.battle.chain.links == 80);
    trial.game.post(kinds::moth, {800, 100});
    trial.tick({}, Chain::patience);
    CHECK(kill_a_moth(trial) == 60);
}

TEST_CASE("a formation pays its bonus only if none of it gets away") {
    const Formation pair{
        "pair", Bag::gentle, {{{&kinds::moth, 2, {{-200, 50}, {-200, 100}, {-200, 150}, 1}, {100, 0}}}}};
    for (const int shot_down : {1, 2}) {
        Trial<Range> trial;
        trial.game.battle.launch({&pair});
        for (int index = 0; index < shot_down; ++index) trial.game.shoot(trial.game.battle.enemies[index].at);
        trial.tick({}, ticks(2));
        CHECK(trial.game.battle.clear());
        CHECK(trial.score() == (shot_down == 2 ? 620 : 60));
    }
}

TEST_CASE("a goldfish's star widens the shot") {
    Trial<Range> trial;
    trial.game.post(kinds::goldfish, {640, 300});
    trial.game.shoot({640, 300});
    trial.tick({}, ticks(4));
    trial.game.cease_fire = false;
    trial.tick();
    const Pool<Shot>& shots = trial.game.battle.shots;
    REQUIRE(shots.size() == 3);
    CHECK(shots[0].step.x < 0);
    CHECK(shots[2].step.x > 0);
}

TEST_CASE("a bomb clears the field, and there are only two") {
    Trial<Range> trial;
    Battle& battle = trial.game.battle;
    for (const bool has_one : {true, true, false}) {
        battle.bullets.add({field.at(0.01F, 0.01F), {}});
        trial.game.post(kinds::moth, field.at(0.95F, 0.05F));
        trial.tick(Input{}.tap(Button::b));
        trial.tick({}, Blast::duration);
        CHECK(battle.bullets.empty() == has_one);
        CHECK(battle.enemies.empty() == has_one);
    }
}

TEST_CASE("a clam can be hurt only while it is open") {
    Trial<Range> trial;
    trial.game.post(kinds::clam, {450, 100});
    trial.game.shoot({450, 100});
    trial.tick();
    REQUIRE(trial.game.battle.kills == 0);
    while (trial.game.battle.enemies[0].shut()) trial.tick();
    trial.game.shoot({450, 100});
    trial.tick();
    CHECK(trial.game.battle.kills == 1);
}

TEST_CASE("a gun fires neither from off the field nor at point-blank range") {
    Pool<Bullet> bullets(64);
    for (const Vec2 at : {Vec2{640, -1}, Vec2{369, 200}, Vec2{911, 200}, Vec2{640, 550}})
        patterns::halo({bullets, at, {640, 590}});
    CHECK(bullets.empty());
    patterns::halo({bullets, {640, 200}, {640, 590}});
    CHECK(bullets.size() == 9);
}

TEST_CASE("every boss plays each of its phases, and announces each attack before it fires") {
    for (const BossKind* kind : bosses::all) {
        Boss boss(*kind, 3000, Rng(3));
        Pool<Bullet> bullets(1024);
        for (int phase = 0; phase < BossKind::phase_count; ++phase) {
            REQUIRE(boss.phase() == phase);
            const Attack* announced = nullptr;
            int announced_for = 0, volleys = 0;
            for (int tick = 0; tick < ticks(12) || boss.armoured(); ++tick) {
                const Attack* attack = &boss.attack();
                if (boss.state() == Boss::State::announcing) {
                    announced = attack;
                    announced_for = boss.ticks_in_state() + 1;
                }
                bullets.clear();
                boss.act(bullets, Ship{}.at, 3);
                if (bullets.empty()) continue;
                ++volleys;
                CHECK(attack == announced);
                CHECK(announced_for >= ticks(0.8));
            }
            CHECK(volleys > 10);
            CHECK(boss.hurt(1000000));
        }
        CHECK(boss.beaten());
    }
}

TEST_CASE("after the end nothing is shot down or scored") {
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        Trial<Swarm> trial(test::setup_of("swarm", "festival", 3, seed));
        while (!trial.context().over()) trial.tick();
        const int score = trial.score();
        const int kills = trial.game.battle.kills;
        for (const Enemy& enemy : trial.game.battle.enemies) trial.game.battle.shots.add({enemy.at, {0, -1}, 1000});
        trial.tick(Input{}.tap(Button::b), ticks(5));
        CHECK(trial.score() == score);
        CHECK(trial.game.battle.kills == kills);
        CHECK(trial.game.battle.ship().lives == 0);
    }
}
