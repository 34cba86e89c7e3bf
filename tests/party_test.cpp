// Parties in the real scenes, and the figures that every party course must meet.
#include "host/party/lobby_seats.hpp"
#include "support/virtual_pads.hpp"

using namespace ennichi;
using namespace ennichi::test;

namespace {

using enum Button;

PartyChoice only(const char* game, const char* course) {
    const GameRef found = built_games().game(game);
    return {PartyChoice::Kind::one_course, RunSpec(found, found->course(course), 1, 0)};
}

struct Friends : TestFolder, Visitor {
    Friends() : Visitor(built_games(), path) {}

    /// The Party that they have just played.
    Record record() {
        host.catch_up();
        const std::vector<Record> records = records_in(path);
        REQUIRE(records.size() == 1);
        CHECK(verify(records[0], built_games()).reason == "");
        return records[0];
    }
};

}  // namespace

TEST_CASE_FIXTURE(Friends, "two presses start a Party, which ends by itself on a podium that mashing cannot skip") {
    navigator.open_lobby();
    for (int presses = 0; presses < 2; ++presses) press(a);
    REQUIRE(wait_for("party game", 2));
    REQUIRE(wait_for("podium", 290));
    for (int presses = 0; presses < 80; ++presses) {
        tap(presses % 2 == 0 ? a : b);
        wait(0.1);
    }
    CHECK(scene() == "podium");
    look();
    const Record party = record();
    CHECK(party.players.size() == 4);
    CHECK(host.scores.keys().empty());
    CHECK(services.assets.missing().empty());

    navigator.open_replay(party, party.players[0].rounds[0].result.ticks + 10);
    wait(1);
    look();
    CHECK(app.stage()->spec().seed == party.players[0].rounds[1].seed);
}

TEST_CASE_FIXTURE(
    Friends, "each device plays its own seat of a team game, though a pad drops out, and a CPU makes up the teams") {
    VirtualPads pads(*this);
    SDL_Joystick* pad = pads.plug("Pad");
    navigator.open_lobby(only("tug", "main"));
    pads.press(pad, SDL_CONTROLLER_BUTTON_Y);
    press(a, left_keys);
    press(a, right_keys);
    pads.press(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    pads.press(pad, SDL_CONTROLLER_BUTTON_A);
    REQUIRE(wait_for("party game", 11));  // The other two have not said that they are ready.
    wait(9);
    pads.unplug(pad);
    REQUIRE(scene() == "pause");
    pad = pads.plug("Pad");
    pads.press(pad, SDL_CONTROLLER_BUTTON_A);
    wait(2);
    pads.press(pad, SDL_CONTROLLER_BUTTON_X);
    press(y, right_keys);
    REQUIRE(wait_for("podium", 60));

    std::vector<Record::SeatLog> seats = record().players[0].rounds.at(0).seats;
    REQUIRE(seats.size() == 4);
    std::ranges::sort(seats, {}, &Record::SeatLog::number);
    const auto held = [&](int player, Button button) { return has(seats[player].inputs, std::to_string(bit(button))); };
    CHECK(std::array{held(0, x), held(2, y), seats[1].inputs.empty()} == std::array{true, true, true});
    CHECK(std::array{seats[0].character, seats[1].character, seats[2].character, seats[3].character} ==
          std::array{5, 1, 2, 0});
    CHECK(seats[3].bot == "cpu");
}

TEST_CASE("arrows and Space are one seat, and Space and Enter are two") {
    const auto seated = [](std::initializer_list<std::pair<Controller, Button>> presses) {
        LobbySeats seats;
        for (const auto& [from, button] : presses)
            if (const Event event{Event::Kind::button, from, button, true}; seats.owner_of(event) == nullptr)
                seats.join(event);
        return seats;
    };
    for (const LobbySeats& one : {seated({{right_keys, left}, {left_keys, a}, {right_keys, up}}),
                                  seated({{left_keys, a}, {right_keys, left}})}) {
        CHECK(one.people() == 1);
        CHECK(one.lineup({}).players[0].holds(right_keys));
    }
    const LobbySeats two = seated({{right_keys, left}, {left_keys, a}, {right_keys, a}});
    CHECK(two.people() == 2);
    CHECK_FALSE(two.lineup({}).players[0].holds(right_keys));
}

TEST_CASE_FIXTURE(Friends, "somebody who presses nothing at Star Courier's map holds nobody up") {
    navigator.open_lobby(only("courier", "practice-1"));
    for (int presses = 0; presses < 2; ++presses) press(a);
    const int limit = built_games().game("courier")->course("practice-1")->time_limit / ticks_per_second;
    CHECK(wait_for("podium", limit + 30));
    CHECK(record().players[0].result.score == 0);
}

TEST_CASE_FIXTURE(Friends, "with little of a turn left, the Party is the short one") {
    navigator.seconds_left = [] { return 150; };
    navigator.open_lobby();
    for (int presses = 0; presses < 2; ++presses) press(a);
    REQUIRE(wait_for("podium", 150));
    CHECK(record().course == "brief");
}

TEST_CASE("on a party course a pointer steers by hovering, and a click is A") {
    Seat seat(mouse);
    seat.play(built_games().game("sumo")->controls, 1, true);
    seat.hear({.kind = Event::Kind::point, .from = mouse, .at = {900, 360}});
    CHECK(seat.next({600, 360}).direction() == Vec2{1, 0});
    seat.hear({Event::Kind::button, mouse, pointer, true});
    CHECK(seat.next({600, 360}).pressed(a));
}

// scripts/fairness holds them to the full figures, on 1,000 seeds.
TEST_CASE("on every party course each seat can win, skill tells, and a player is felt by the others") {
    constexpr int seeds = 40;
    int courses = 0;
    for (const GameRef& game : built_games().games())
        for (const auto& course : game->courses_of(CourseKind::party)) {
            CAPTURE(game->id);
            ++courses;
            const auto play = [&](int seed, const char* first, const char* others) {
                RunOrder order = RunOrder::for_bot({game, course, 1, seed}, first);
                order.others.assign(3, {.bot = others});
                return runner().run(order).result().seats;
            };
            std::array<int, most_players> wins{};
            int felt = 0, skill_told = 0;
            for (int seed = 1; seed <= seeds; ++seed) {
                const std::vector<SeatResult> equal = play(seed, "expert", "expert"),
                                              without = play(seed, "idle", "expert");
                for (int seat = 0; seat < most_players; ++seat) wins[seat] += equal[seat].place == 1 ? 1 : 0;
                felt += std::equal(equal.begin() + 1, equal.end(), without.begin() + 1) ? 0 : 1;
                skill_told += play(seed, "expert", "masher")[0].place == 1 ? 1 : 0;
            }
            CHECK(std::ranges::min(wins) >= seeds / 10);
            CHECK(felt > seeds / 2);
            CHECK(skill_told >= seeds * 7 / 10);
        }
    CHECK(courses == 12);
}
