#include "host/play/interlude.hpp"
#include "match/rush.hpp"
#include "support/visitor.hpp"

using namespace ennichi;
using namespace ennichi::test;

TEST_CASE("each rush course is always won by a hand, and seldom by luck") {
    int courses = 0;
    for (const GameRef& game : built_games().games()) {
        for (const auto& course : game->courses_of(CourseKind::rush)) {
            ++courses;
            for (int level = 1; level <= top_level; ++level) {
                INFO(game->id, " at level ", level);
                const auto rate = [&](const char* bot) { return win_rate(game->id, course->id, level, 200, bot); };
                CHECK(rate("expert") == 1);
                if (game->about != About::holding_still) CHECK(rate("idle") <= 0.10);
                if (game->about != About::mashing) CHECK(rate("masher") <= (level == 3 ? 0.15 : 0.35));
            }
        }
    }
    CHECK(courses == 34);
}

TEST_CASE("each of the Rush's own bosses is won by a hand, and not by luck") {
    int bosses = 0;
    for (const GameRef& game : built_games().games()) {
        if (game->courses.front()->kind != CourseKind::boss) continue;
        ++bosses;
        for (int level = 1; level <= top_level; ++level) {
            INFO(game->id, " at level ", level);
            const auto rate = [&](const char* bot) { return win_rate(game->id, "boss", level, 100, bot); };
            CHECK(rate("expert") >= 0.95);
            CHECK(rate("idle") == 0);
            CHECK(rate("masher") <= 0.10);
        }
    }
    CHECK(bosses == 4);
}

TEST_CASE("a newcomer can win each medal of a short course") {
    for (const GameRef& game : built_games().games()) {
        const Course& course = *game->courses.front();
        if (course.kind != CourseKind::rush && course.kind != CourseKind::boss) continue;
        std::set<int> won;
        for (int seed = 1; seed <= 100; ++seed)
            won.insert(course.medal(play(game->id, course.id, 1, seed, "newcomer")));
        CHECK_MESSAGE(won.contains(3), game->id);
    }
}

TEST_CASE("a Rush is saved whole, verifies, ranks and replays") {
    const TestFolder data;
    const fs::path games = program_folder() / "games";
    const Catalogue catalogue({games / "taiko", games / "yoyo", games / "shaved-ice"});
    Visitor visitor(catalogue, data.path);
    visitor.navigator.open_rush();
    for (int frame = 0; frame < 60 * 200 && visitor.scene() != "result"; ++frame) {
        if (frame < 60 * 20 && frame % 4 == 0) visitor.tap(Button::a);  // That wins the shaved ice.
        if (frame % 40 == 0) visitor.look();
        visitor.wait(1.0 / 60);
    }
    REQUIRE(visitor.scene() == "result");
    const Record rush = records_in(data.path).at(0);
    CHECK(rush.rounds.size() > 4);
    CHECK(verify(rush, catalogue));
    visitor.host.catch_up();
    CHECK(visitor.host.scores.board({"rush", "endless"}).size() == 1);

    visitor.navigator.open_replay(rush, rush.result.ticks - 10);
    visitor.wait(3);
    CHECK(visitor.scene() == "replay");
    CHECK(visitor.app.stage()->spec().seed == rush.rounds.back().seed);
    CHECK(visitor.services.assets.missing().empty());
}

TEST_CASE("the round counter never runs backwards") {
    Rush rush({}, 1, 1);
    int shown = 1;
    while (!rush.decided()) {
        rush.count({}, {Record{}});
        Interlude interlude(rush, !rush.decided());
        CHECK(interlude.round_shown() == shown);
        interlude.beat = Interlude::beats;
        if (!rush.decided()) ++shown;
        CHECK(interlude.round_shown() == shown);
    }
}

TEST_CASE("a showcase plays each added game once") {
    const TestFolder data;
    const fs::path games = program_folder() / "games";
    const Catalogue catalogue({games / "snake", games / "taiko", games / "yoyo", games / "masks"});
    Visitor visitor(catalogue, data.path);
    visitor.navigator.open_rush({.course = "showcase"});
    REQUIRE(visitor.wait_for("result", 60));
    std::multiset<std::string> played;
    const Record showcase = records_in(data.path).at(0);
    for (const Record& round : showcase.rounds) played.insert(round.game);
    CHECK(played == std::multiset<std::string>{"masks", "taiko", "yoyo"});
}

TEST_CASE("a Party's bots win more as their skill rises, and the easiest can be beaten") {
    std::array<double, Contestant::skills> rates{};
    constexpr int rounds = 320;
    for (int skill = 1; skill <= Contestant::skills; ++skill) {
        RushBag bag(built_games().games(), 1);
        for (int seed = 0; seed < rounds; ++seed) {
            const RunSpec spec = *bag.draw(RushPace::of(seed, 1, false));
            const Record run = simulate(spec, "expert", {.lapses = Contestant::lapses[skill]});
            rates[skill - 1] += run.result.success ? 1.0 / rounds : 0;
        }
    }
    MESSAGE("win rates: ", rates[0], ", ", rates[1], ", ", rates[2]);
    CHECK(rates[0] < 0.65);
    CHECK(rates[0] + 0.08 < rates[1]);
    CHECK(rates[1] + 0.08 < rates[2]);
}

TEST_CASE("a pad that comes back gets its own seat, whichever comes first") {
    const TestFolder data;
    Visitor visitor(drum_alone(), data.path);
    visitor.services.controllers.pads = {{1, "red"}, {2, "blue"}, {3, "blue"}, {4, "red"}};
    const auto pad = [](int id) { return Controller{Device::pad, id}; };
    Lineup lineup{{Contestant::person(visitor.services.controllers, pad(1)),
                   Contestant::person(visitor.services.controllers, pad(2))}};
    for (const int id : {1, 2}) CHECK(lineup.hear({Event::Kind::unplugged, pad(id)}, visitor.services.controllers));
    for (const int id : {3, 4}) lineup.hear({Event::Kind::plugged, pad(id)}, visitor.services.controllers);
    CHECK(lineup.players[0].controller == pad(4));
    CHECK(lineup.players[1].controller == pad(3));
    CHECK_FALSE(lineup.unplugged());
}

TEST_CASE("a race is on the champion's seed, and sets no best") {
    const TestFolder data;
    Visitor visitor(drum_alone(), data.path);
    const GameRef drum = drum_alone().game("drum");
    visitor.host.keeper.keep(as_a_person({drum, drum->course("main"), 1, 77}, "expert", {.wait = 200}));
    visitor.navigator.open_race({"drum", "main"});
    REQUIRE(visitor.wait_for("result", 20));
    visitor.look();
    for (const Record& record : records_in(data.path)) CHECK(record.seed == 77);
    CHECK(records_in(data.path).size() == 2);
    CHECK(visitor.host.scores.board({"drum", "main"}).size() == 1);
}
