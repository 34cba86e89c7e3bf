#include "bots.hpp"
#include "dragon_view.hpp"
#include "support/games.hpp"

#include <set>

using namespace snake;

namespace {

using Play = Trial<Snake>;

TrialSetup course(std::string_view id, int level = 1, std::uint64_t seed = 1) {
    return test::setup_of("snake", id, level, seed);
}

/// A 7x5 board with `row` across its middle, and food that comes too seldom to get in the way.
TrialSetup lane(const std::string& row, const std::string& settings = "") {
    return {.course = "food: timed\n" + settings + "\n.......\n.......\n" + row + "\n.......\n.......\n"};
}

void press(Play& play, std::initializer_list<Button> arrows) {
    for (const Button arrow : arrows) play.tick(Input{}.tap(arrow));
}

/// Plays to the next step, with no food but what is `served` in the dragon's way.
void step(Play& play, bool served = false) {
    Snake& game = play.game;
    for (const int before = game.steps; game.steps == before && !play.context().over(); play.tick()) {
        game.foods.clear();
        if (served) game.foods.push_back({*game.board.beyond(game.dragon.head(), game.dragon.next_way())});
    }
}

void starve(Play& play, int count) {
    for (; count > 0; --count) {
        play.game.foods.clear();
        play.tick();
    }
}

/// Lets the expert play to the end, and calls `check` after every tick.
void watch_expert(Play& play, auto check) {
    Expert expert;
    Hand hand;
    while (!play.context().over()) {
        play.tick(expert.play(play.game, hand));
        check();
    }
}

int golden_foods(const Snake& game) { return static_cast<int>(std::ranges::count(game.foods, true, &Food::golden)); }

}  // namespace

TEST_CASE("classic is a lone head that goes right every quarter of a second, and wraps, on 11x7 cells") {
    Play play(course("classic"));
    const Snake& game = play.game;
    CHECK(game.board.columns == 11);
    CHECK(game.board.rows == 7);
    CHECK(game.dragon.length() == 1);
    const Cell start = game.dragon.head();
    for (int count = 0; count < 22; ++count) {
        starve(play, 29);
        CHECK(game.dragon.head() == Cell{(start.x + count) % 11, start.y});
        starve(play, 1);
        CHECK(game.dragon.head() == Cell{(start.x + count + 1) % 11, start.y});
    }
}

TEST_CASE("classic lays a food at the start and every 2.5 s, worth 10 points and a segment, and is won at 60 s") {
    Play play(course("classic"));
    const Snake& game = play.game;
    CHECK(game.foods.size() == 1);
    watch_expert(play, [&] {
        REQUIRE(std::ssize(game.foods) + game.eaten == 1 + game.now / 300);
        REQUIRE(play.score() == 10 * game.eaten);
        REQUIRE(game.dragon.length() == 1 + game.eaten);
        REQUIRE(game.step_ticks == 30);
    });
    CHECK(play.won());
    CHECK(game.now == 7200);
    CHECK(game.eaten > 20);
}

TEST_CASE("food lies only on free cells") {
    for (const char* id : {"festival", "gates", "rush"}) {
        Play play(course(id, 3));
        const Snake& game = play.game;
        watch_expert(play, [&] {
            for (const Food& food : game.foods) {
                REQUIRE(!game.dragon.covers(food.cell));
                REQUIRE(!game.board.rocks[game.board.index(food.cell)]);
                REQUIRE(std::ranges::count(game.foods, food.cell, &Food::cell) == 1);
            }
        });
    }
}

TEST_CASE("every edge wraps") {
    for (const Button arrow : {Button::up, Button::down, Button::left, Button::right}) {
        const bool sideways = arrow == Button::left || arrow == Button::right;
        Play play(lane(sideways ? "...^..." : "...>..."));
        press(play, {arrow});
        for (int count = 0; count < (sideways ? 7 : 5); ++count) step(play);
        CHECK(play.game.dragon.head() == Cell{3, 2});
        CHECK(!play.lost());
    }
}

TEST_CASE("a wall or a rock ends the run before the head moves") {
    for (const auto& [row, settings] : {std::pair("......>", "edges: walls"), std::pair("#.....>", "edges: wrap")}) {
        Play play(lane(row, settings));
        step(play);
        CHECK(play.lost());
        play.tick({}, 60);
        CHECK(play.game.dragon.head() == Cell{6, 2});
    }
}

TEST_CASE("the body ends the run before the head moves, and the score stays") {
    Play play(lane("===>..."));
    step(play, true);
    for (const Button arrow : {Button::up, Button::left, Button::down}) {
        press(play, {arrow});
        step(play);
    }
    CHECK(play.lost());
    CHECK(play.game.dragon.head() == Cell{3, 1});
    CHECK(play.score() == 10);
    CHECK(test::built_games().find("snake")->course("classic")->ranks({.success = false, .score = 10}));
}

TEST_CASE("the cell that the tail is leaving is free") {
    Play play(lane("===>..."));
    for (const Button arrow : {Button::up, Button::left, Button::down, Button::right, Button::up}) {
        press(play, {arrow});
        step(play);
    }
    CHECK(!play.lost());
    CHECK(play.game.dragon.head() == Cell{3, 1});
}

TEST_CASE("turns") {
    Play play(lane("..=>..."));
    const Dragon& dragon = play.game.dragon;
    const auto next_ways = [&] {
        std::array<Cell, 3> taken;
        for (Cell& way : taken) {
            step(play);
            way = dragon.heading();
        }
        return taken;
    };
    SUBCASE("never reverse into the neck") {
        press(play, {Button::left});
        CHECK(next_ways() == std::array{right, right, right});
    }
    SUBCASE("never reverse a turn that is waiting") {
        press(play, {Button::up, Button::down});
        CHECK(next_ways() == std::array{up, up, up});
    }
    SUBCASE("two quick ones both happen, and a third is dropped") {
        press(play, {Button::up, Button::left, Button::down});
        CHECK(next_ways() == std::array{up, left, left});
    }
    SUBCASE("two in one tick both happen") {
        play.tick(Input{}.tap(Button::left).tap(Button::down));
        CHECK(next_ways() == std::array{down, left, left});
    }
    SUBCASE("pressing straight on takes no place in the queue") {
        press(play, {Button::right, Button::right, Button::up, Button::up, Button::right});
        CHECK(next_ways() == std::array{up, right, right});
    }
    SUBCASE("a stick or a pointer that aims behind brings the dragon round by the nearer side") {
        play.tick(Input{}.steer({-0.9F, 0.4F}), 61);
        CHECK(dragon.heading() == left);
        CHECK(dragon.head() == Cell{2, 3});
    }
}

TEST_CASE("a stick or a pointer turns once there is room, and a key turns at once") {
    Play play({.course = "food: timed\n.......\n..##...\n..>....\n.......\n......."});
    SUBCASE("stick") {
        play.tick(Input{}.steer({0, -1}), 90);
        CHECK(play.game.dragon.head() == Cell{4, 1});
    }
    SUBCASE("key") {
        play.tick(Input{}.hold(Button::up), 30);
        CHECK(play.lost());
    }
}

TEST_CASE("a full board wins") {
    for (const char* feeding : {"chain", "timed"}) {
        // The only path is a ring of eight cells.
        Play play({.course = std::string("food: ") + feeding + "\n#####\n#.>.#\n#.#.#\n#...#\n#####", .seconds = 60});
        watch_expert(play, [] {});
        CHECK(play.won());
        CHECK(play.game.dragon.length() == 8);
        CHECK(play.game.now < ticks(30));
    }
}

TEST_CASE("surviving wins only with the quota") {
    for (const int meals : {1, 2}) {
        TrialSetup setup = lane(">......", "quota: 2");
        setup.seconds = 2;
        Play play(setup);
        for (int count = 0; count < meals; ++count) step(play, true);
        CHECK(!play.context().over());
        starve(play, ticks(2));
        CHECK(play.won() == (meals == 2));
        CHECK(play.lost() == (meals == 1));
    }
}

TEST_CASE("a race is won by the bite that meets its quota") {
    Play play(lane(">......", "goal: race\nquota: 2"));
    step(play, true);
    CHECK(!play.context().over());
    step(play, true);
    CHECK(play.won());
}

TEST_CASE("on festival, food comes back at once, and a chain multiplies it up to five times until it lapses") {
    Play play(course("festival"));
    for (const int total : {10, 30, 60, 100, 150, 200}) {
        step(play, true);
        CHECK(play.score() == total);
        CHECK(std::ranges::count(play.game.foods, false, &Food::golden) == 2);
    }
    starve(play, ticks(2.5));
    CHECK(play.game.chain == 6);
    starve(play, 1);
    step(play, true);
    CHECK(play.score() == 210);
}

TEST_CASE("every sixth food brings a golden one, which is worth 100 and lasts 4 s") {
    Play play(course("festival"));
    Snake& game = play.game;
    for (int count = 1; count <= 6; ++count) {
        step(play, true);
        CHECK(golden_foods(game) == count / 6);
    }
    const auto keep_gold_in_row = [&](int y) {
        std::erase_if(game.foods, [](const Food& food) { return !food.golden; });
        game.foods.at(0).cell.y = y;
    };
    SUBCASE("eaten") {
        const int before = play.score();
        for (; game.eaten == 6; play.tick()) keep_gold_in_row(game.dragon.head().y);
        CHECK(play.score() == before + 100);
    }
    SUBCASE("missed") {
        for (int count = 0; count < ticks(4); ++count, play.tick()) keep_gold_in_row(0);
        CHECK(golden_foods(game) == 0);
    }
}

TEST_CASE("on festival the speed rises with each food, to half as fast again") {
    Play play(course("festival"));
    int step_ticks = play.game.step_ticks;
    CHECK(step_ticks == 30);
    watch_expert(play, [&] { REQUIRE(play.game.step_ticks <= std::exchange(step_ticks, play.game.step_ticks)); });
    CHECK(step_ticks == 20);
}

TEST_CASE("each level of each course is faster and has more rocks") {
    for (const auto& known : test::built_games().find("snake")->courses) {
        if (known->is_shared()) continue;
        for (const int level : {2, 3}) {
            const Play easier(course(known->id, level - 1));
            const Play harder(course(known->id, level));
            CHECK(harder.game.step_ticks < easier.game.step_ticks);
            CHECK(std::ranges::count(harder.game.board.rocks, true) >
                  std::ranges::count(easier.game.board.rocks, true));
        }
    }
}

TEST_CASE("the rush course lays all its food at the start, differently by seed") {
    std::set<std::set<int>> trails;
    for (int seed = 1; seed <= 50; ++seed) {
        const Play play(course("rush", 1, seed));
        std::set<int> trail;
        for (const Food& food : play.game.foods) trail.insert(play.game.board.index(food.cell));
        CHECK(trail.size() == 3);
        trails.insert(trail);
    }
    CHECK(trails.size() > 25);
}

TEST_CASE("head and tail glide with no jump, through turns, meals and edges, at any fraction of a tick") {
    Play play(course("festival", 3));
    const Snake& game = play.game;
    const Vec2 size = game.layout.field.size();
    const auto apart = [&](const Rib& a, const Rib& b) {
        const Vec2 gap = a.at - b.at + size / 2;
        return length(Vec2{wrap(gap.x, size.x), wrap(gap.y, size.y)} - size / 2);
    };
    const auto pose = [&] { return Pose{game.board, game.layout, game.dragon, game.glided, game.step_ticks}; };
    std::vector<Rib> before = ribs_of(pose(), 1);
    int wraps = 0;
    watch_expert(play, [&] {
        if (game.now > ticks(12)) return play.context().send_result(true);
        for (const float fraction : {0.5F, 1.0F}) {
            const std::vector<Rib> ribs = ribs_of(pose(), fraction);
            const float stride = game.layout.cell / game.step_ticks / 2;
            if (game.now > 1) REQUIRE(apart(ribs.front(), before.front()) == doctest::Approx(stride).epsilon(0.01));
            REQUIRE(apart(ribs.back(), before.back()) < stride * 1.01F);
            if (distance(ribs.front().at, before.front().at) > game.layout.cell) ++wraps;
            before = ribs;
        }
    });
    CHECK(wraps > 0);
}
