// The rules of the party course.
#include "src/race.hpp"

#include <doctest/doctest.h>
#include <ennichi/trial.hpp>

using namespace courier;

namespace {

constexpr int seconds = 38;

/// Waits until a seat's line is as wanted, launches, and flies to the end.
void launch_when(Trial<Race>& trial, int seat, const auto& wanted) {
    const Voyage& voyage = trial.game.racers[seat].voyage;
    for (int waited = 0; waited < orbit_ticks && !wanted(voyage); ++waited) trial.tick();
    REQUIRE(wanted(voyage));
    std::array<Input, abi::most_seats> inputs{};
    inputs[seat].tap(Button::a);
    trial.tick_all(inputs);
    while (voyage.phase == Phase::flight) trial.tick();
}

void hop(Trial<Race>& trial, int seat, int star) {
    launch_when(trial, seat, [star](const Voyage& voyage) { return voyage.prediction().star == star; });
}

}  // namespace

TEST_CASE("a letter goes to the first ship there, and the next one steals it and the star") {
    Trial<Race> trial({.seconds = seconds, .players = 4});
    constexpr int between = 8;  // The star that seats 0 and 2 both start beside.
    hop(trial, 0, between);
    CHECK(trial.score(0) == 1);
    hop(trial, 2, between);
    CHECK(trial.score(0) == 0);
    CHECK(trial.score(2) == 1);
    trial.tick();
    CHECK(trial.game.holder_of(between) == 2);
    CHECK(trial.game.racers[0].voyage.phase == Phase::flight);
}

TEST_CASE("a lost ship is back in a second, with its letters") {
    Trial<Race> trial({.seconds = seconds, .players = 2});
    hop(trial, 0, 8);
    launch_when(trial, 0, [](const Voyage& voyage) {
        const auto misses = [&](int ago) { return !plot(voyage.chart, voyage.progress, voyage.clock - ago).safe(); };
        return misses(0) && misses(ticks(0.1));
    });
    CHECK(trial.game.racers[0].voyage.phase == Phase::adrift);
    trial.tick({}, ticks(1));
    CHECK(trial.game.racers[0].voyage.phase == Phase::orbit);
    CHECK(trial.score(0) == 1);
}

TEST_CASE("the race goes into overtime for a shared lead, but not if nobody has played") {
    Trial<Race> idle({.seconds = seconds, .players = 2});
    idle.tick({}, ticks(seconds));
    CHECK(idle.context().over());
    CHECK(idle.game.parcel_came_at > 0);

    Trial<Race> level({.seconds = seconds, .players = 2});
    hop(level, 0, 8);
    hop(level, 1, 9);
    level.tick({}, ticks(seconds + 1) - level.context().tick());
    CHECK(!level.context().over());
    level.tick({}, ticks(6));
    CHECK(level.context().over());
}
