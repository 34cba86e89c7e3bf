// The rules of the party course.
#include "arena.hpp"

#include <doctest/doctest.h>
#include <ennichi/trial.hpp>

using namespace snake;

namespace {

struct Match : Trial<Arena> {
    explicit Match(std::uint64_t seed = 1) : Trial{{.seed = seed, .seconds = 40, .players = 2}} {}

    /// Puts a seat's dragon on the floor.
    void put(int seat, Cell head, Cell way, int length = Arena::shortest) {
        game.riders[seat] = {.dragon{head, way, length}};
    }
    /// Plays to the end of the next step, with no food in the way.
    void step() {
        for (const int before = game.steps; game.steps == before; tick()) game.foods.clear();
    }
};

}  // namespace

TEST_CASE("a dragon that hits a rival spills what it has grown by, and comes back on a cloud") {
    Match match;
    match.put(0, {8, 4}, right, Arena::shortest + 3);
    match.put(1, {9, 3}, up);
    match.step();
    CHECK(match.game.riders[0].is_dizzy());
    CHECK(match.game.riders[1].is_solid());
    CHECK(match.score(0) == -3);
    CHECK(match.game.foods.size() == 3);
    for (int step = 0; step < Arena::dizzy_steps; ++step) match.step();
    CHECK(match.game.riders[0].is_flying());
    CHECK(match.game.riders[0].dragon.length() == Arena::shortest);
}

TEST_CASE("heads that meet both crash, unless one is flying") {
    for (const Cell rival : {Cell{8, 4}, Cell{9, 4}}) {
        for (const int cloud_steps : {0, 3}) {
            Match match;
            match.put(0, {7, 4}, right);
            match.put(1, rival, left);
            match.game.riders[1].cloud_steps = cloud_steps;
            match.step();
            for (const Rider& rider : match.game.riders) CHECK(rider.is_dizzy() == (cloud_steps == 0));
        }
    }
}

TEST_CASE("a dragon swerves from the fence, and turns round when asked to go back") {
    Match match;
    match.put(0, {Arena::columns - 1, 1}, right);
    match.put(1, {5, 6}, right);
    match.step();
    CHECK(match.game.riders[0].dragon.heading() == down);
    match.tick(Input{}.tap(Button::up));
    match.step();
    match.step();
    CHECK(match.game.riders[0].dragon.heading() == up);
    CHECK(match.game.riders[0].is_solid());
}

TEST_CASE("a pointer that only hovers over the nearest dango does well") {
    for (int seed = 1; seed <= 10; ++seed) {
        Match match(seed);
        const Arena& arena = match.game;
        while (!match.context().over()) {
            const Cell head = arena.riders[0].dragon.head();
            const Food food =
                std::ranges::min(arena.foods, {}, [&](Food one) { return steps_between(head, one.cell); });
            match.tick(Input{}.steer(vector_of(food.cell + -head)));
        }
        CHECK(match.score(0) >= 25);
        CHECK(match.place(0) == 1);
    }
}
