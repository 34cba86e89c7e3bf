// Input, and the courses as they are shipped.
#include "boards.hpp"
#include "crates.hpp"
#include "support/games.hpp"

#include <set>

using namespace crates;
using namespace crates::test;
using ennichi::ticks;
using ennichi::test::play;
using ennichi::test::setup_of;
using ennichi::test::win_rate;

namespace {

constexpr const char* room = "9#|#7-#|#@-$--#.#|#7-#|#7-#|9#";

struct Sitting : ennichi::Trial<Crates> {
    explicit Sitting(const char* board) : Trial{{.course_id = "1", .course = board}} {}
    explicit Sitting(ennichi::TrialSetup setup) : Trial{std::move(setup)} {}

    [[nodiscard]] const Snapshot& now() const { return game.round().now(); }
    [[nodiscard]] Cell cell(int column, int row) const { return game.round().board().cell(column, row); }
    [[nodiscard]] Vec2 at(int column, int row) const { return game.table().camera.centre(cell(column, row)); }
    void tap(Button button) { tick(Input{}.tap(button)); }
    void wait() { tick({}, ticks(3)); }
    void drag(Vec2 from, Vec2 to) {
        tick(Input{}.point(from).hold(Button::pointer));
        tick(Input{}.point(to).hold(Button::pointer));
        tick(Input{}.point(to));
    }
};

std::string puzzle_id(int number) { return "puzzle-" + std::to_string(number); }

/// The same for a board however it is turned.
std::string canonical(const Rows& rows) {
    std::set<std::string> forms;
    for (unsigned form = 0; form < 8; ++form) forms.insert(to_text(turned(rows, form)));
    return *forms.begin();
}

}  // namespace

TEST_CASE("a press in every tick is never lost, and a blocked move is no step") {
    Sitting sitting{room};
    for (const Button button : {Button::left, Button::right, Button::right, Button::right, Button::right}) {
        sitting.tap(button);
    }
    CHECK(sitting.now().moves == 3);
    CHECK(sitting.now().pushes == 2);
    sitting.tap(Button::x);
    CHECK(sitting.now().moves == 0);
    sitting.tap(Button::b);
    CHECK(sitting.now().pushes == 2);
}

TEST_CASE("holding repeats steps, undo and redo, but only after a pause") {
    Sitting sitting{room};
    sitting.tap(Button::down);
    sitting.tick(Input{}.hold(Button::right), ticks(0.2));
    CHECK(sitting.now().moves == 2);
    sitting.tick(Input{}.hold(Button::right), ticks(2));
    CHECK(sitting.now().moves == 7);
    sitting.tick(Input{}.hold(Button::b), ticks(1));
    CHECK(sitting.now().moves == 0);
    sitting.tick(Input{}.hold(Button::a), ticks(1));
    CHECK(sitting.now().moves == 7);
}

TEST_CASE("the pointer walks and hauls") {
    Sitting sitting{room};
    SUBCASE("a second click loses nothing of the first") {
        sitting.tick(Input{}.click(sitting.at(4, 2)));
        sitting.tick(Input{}.click(sitting.at(4, 4)));
        sitting.wait();
        CHECK(sitting.now() == Snapshot{{sitting.cell(4, 4), {sitting.cell(3, 2)}}, 7, 0});
    }
    SUBCASE("a drag takes the crate round corners") {
        sitting.drag(sitting.at(3, 2), sitting.at(7, 2));
        sitting.wait();
        CHECK(sitting.won());
        CHECK(sitting.now().pushes == 6);
    }
    SUBCASE("so do two clicks") {
        sitting.tick(Input{}.click(sitting.at(3, 2)));
        sitting.tick(Input{}.click(sitting.at(7, 2)));
        sitting.wait();
        CHECK(sitting.won());
    }
    SUBCASE("a click on the crate next to the player pushes it") {
        sitting.tap(Button::right);
        sitting.tick(Input{}.click(sitting.at(3, 2)));
        sitting.wait();
        CHECK(sitting.now().pushes == 1);
    }
    SUBCASE("what cannot be done does nothing") {
        sitting.tick(Input{}.click(sitting.at(0, 0)));
        sitting.drag(sitting.at(3, 2), sitting.at(6, 2));
        sitting.drag(sitting.at(3, 2), {-50, 900});
        sitting.wait();
        CHECK(sitting.now().moves == 0);
    }
}

TEST_CASE("the camera keeps the player in view on the largest board") {
    Sitting sitting{"100#|#@$.95-#|97(#98-#|)100#"};
    CHECK(sitting.game.table().camera.side() >= 20);
    sitting.tick(Input{}.hold(Button::down), ticks(10));
    sitting.tick(Input{}.hold(Button::right), ticks(10));
    CHECK(sitting.game.table().camera.cell_at(sitting.at(98, 98)) == sitting.now().position.player);
}

TEST_CASE("a hint costs a star, whether or not its search ever ran") {
    Sitting sitting{setup_of("crates", "puzzle-1")};
    sitting.tap(Button::y);
    sitting.tap(Button::y);
    sitting.tap(Button::right);
    CHECK(sitting.won());
    CHECK(sitting.score() == 2);
}

TEST_CASE("each of the forty puzzles has its par proven, and par rises") {
    int last_par = 0;
    for (int number = 1; number <= 40; ++number) {
        CAPTURE(number);
        const int par = puzzles_in(setup_of("crates", puzzle_id(number)).course).at(0).par.value();
        const ennichi::Result result = play("crates", puzzle_id(number), 1, 1);
        CHECK(result.success);
        CHECK(result.stats.at("pushes") == par);
        CHECK(result.score == most_stars);
        CHECK((number == 1 ? par == 1 : par > last_par));
        last_par = par;
    }
}

TEST_CASE("hints are right, and quick, from wherever a player has wandered") {
    constexpr int quick = 150;  // slices: 30 ms of work, or a few frames
    ennichi::Rng rng{2};
    int asked = 0;
    int slow = 0;
    for (int number = 2; number <= 40; ++number) {
        const Board board = board_of(setup_of("crates", puzzle_id(number)).course);
        for (int i = 0; i < 25; ++i) {
            Round round{board, 1};
            for (int moves = rng.below(150); moves > 0; --moves) {
                round.move(rng.pick(ways));
                if (round.stuck() && moves > 5) round.undo();
            }
            if (!round.take_hint()) continue;
            Adviser adviser;
            int slices = 0;
            while (adviser.think(round)) ++slices;
            ++asked;
            slow += slices > quick ? 1 : 0;

            for (int undos = adviser.advice(round).undos; undos > 0; --undos) {
                if (undos == 1) REQUIRE(fewest_pushes(board, round.position()) == -1);
                round.undo();
            }
            const Advice advice = adviser.advice(round);
            REQUIRE(advice.kind == Advice::Kind::push);
            Position next = round.position();
            std::vector<Way> steps;
            add_steps(board, next, advice.push, steps);
            REQUIRE(fewest_pushes(board, next) == fewest_pushes(board, round.position()) - 1);
        }
    }
    CHECK(asked > 900);
    CHECK(slow <= asked / 20);
}

TEST_CASE("the pool is several hundred different puzzles, each with its par proven however it is turned") {
    std::set<std::string> different;
    const std::vector<Puzzle> pool = puzzles_in(setup_of("crates", "sprint").course);
    for (const Puzzle& puzzle : pool) {
        different.insert(canonical(puzzle.rows));
        for (unsigned form = 0; form < 8; ++form) {
            const Board board = std::get<Board>(make_board(turned(puzzle.rows, form)));
            REQUIRE(fewest_pushes(board, board.start) == puzzle.par);
        }
    }
    CHECK(pool.size() >= 300);
    CHECK(different.size() == pool.size());
}

TEST_CASE("Sprint deals harder and harder puzzles by its seed") {
    const ennichi::Result result = play("crates", "sprint", 1, 7);
    CHECK(result.success);
    CHECK(result.score == 20);
    CHECK(result.stats.at("pushes") == 20 * 21 / 2);
    CHECK(result.stats.at("moves") != play("crates", "sprint", 1, 8).stats.at("moves"));
    const ennichi::Result idle = play("crates", "sprint", 1, 7, "idle");
    CHECK_FALSE(idle.success);
    CHECK(idle.ticks == ticks(90));
}

TEST_CASE("the rush and boss courses need skill, and no more than a hand has") {
    for (const char* course : {"rush", "boss"}) {
        for (int level = 1; level <= 3; ++level) {
            CAPTURE(course);
            CAPTURE(level);
            CHECK(win_rate("crates", course, level, 200) == 1);
            CHECK(win_rate("crates", course, level, 200, "idle") == 0);
            CHECK(win_rate("crates", course, level, 200, "masher") <= (level == 1 ? 0.35 : 0.15));
        }
    }
}

TEST_CASE("a CPU solves as many in Sprint as a person of its skill does") {
    struct Person {
        float skill;
        int least, most;
    };
    const ennichi::GameRef game = ennichi::test::built_games().find("crates");
    for (const Person person : {Person{0, 2, 5}, Person{0.5F, 5, 8}, Person{1, 9, 12}}) {
        for (int seed = 1; seed <= 5; ++seed) {
            CAPTURE(person.skill);
            CAPTURE(seed);
            const ennichi::RunSpec sprint{game, game->course("sprint"), 1, seed};
            const int solved = ennichi::test::simulate(sprint, "cpu", {.skill = person.skill}).result.score;
            CHECK(solved >= person.least);
            CHECK(solved <= person.most);
        }
    }
}
