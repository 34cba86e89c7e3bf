// The rules of every mode, with no window.
#include "match/cup.hpp"
#include "match/rush.hpp"
#include "match/single_course.hpp"
#include "support/games.hpp"

#include <algorithm>

using namespace ennichi;
using namespace ennichi::test;

namespace {

using Kind = Verdict::Kind;

Record run_that(bool won, Ending ending = Ending::finished) {
    Record run;
    run.result.success = won;
    run.ending = ending;
    return run;
}

/// Plays to the end, as people who win each round that `wins` says.
Record play_out(Match& match, const std::function<bool(int player, int round)>& wins) {
    while (const std::optional<Round> round = match.draw_round()) {
        RoundRuns runs(match.players());
        for (int player = 0; player < match.players(); ++player) {
            if (!match.in_play(player)) continue;
            const char* bot = wins(player, match.rounds_played() + 1) ? "expert" : "idle";
            runs[player] = runner().run(RunOrder::for_bot(round->spec, bot)).record();
            runs[player]->bot.clear();
            runs[player]->speed = round->speed;
        }
        match.count(*round->spec.course, runs);
    }
    return parse_record(write_record(match.record()), "the match");
}

void check_forged(const Record& honest, const Catalogue& catalogue,
                  std::initializer_list<std::function<void(Record&)>> forgeries) {
    REQUIRE(verify(honest, catalogue).reason == "");
    for (int number = 0; const auto& forge : forgeries) {
        Record forged = honest;
        forge(forged);
        CHECK_MESSAGE(verify(forged, catalogue).kind == Kind::forged, "forgery ", number++);
    }
}

const Catalogue& drum_games() {
    static const Catalogue catalogue({program_folder() / "test-games" / "drum"});
    return catalogue;
}

}  // namespace

TEST_CASE("the speed rises every four games, and the level after each tenth, which is a boss") {
    const auto round = [](int number) { return RushPace::of(1, number, false); };
    CHECK(std::array{round(4).speed, round(5).speed, round(20).speed, round(21).speed, round(99).speed} ==
          std::array{1.0, 1.15, 1.6, 1.75, 1.75});
    CHECK(std::array{round(10).level, round(11).level, round(21).level, round(99).level} == std::array{1, 2, 3, 3});
    CHECK(std::array{round(9).boss, round(10).boss, round(20).boss} == std::array{false, true, true});

    Rush rush({}, 1, 1);
    for (int number = 1; number <= 9; ++number) rush.count({}, {run_that(number > 2)});
    CHECK(rush.lives(0) == 2);
    rush.count({}, {run_that(true)});
    CHECK(rush.lives(0) == 3);
    CHECK(rush.wins(0) == 8);
}

TEST_CASE("the bag gives every game its turn, never twice running, from any pool") {
    for (int seed = 0; seed < 100; ++seed) {
        Rng rng(seed);
        std::vector<GameRef> pool = built_games().games();
        rng.shuffle(pool);
        pool.resize(rng.whole(1, static_cast<int>(pool.size())));
        const auto bosses = std::ranges::count_if(
            pool, [](const GameRef& game) { return !game->courses_of(CourseKind::boss).empty(); });
        RushBag bag(pool, seed);
        std::map<GameRef, int> turns;
        GameRef last;
        for (int number = 1; number <= 80; ++number) {
            const RunSpec spec = *bag.draw(RushPace::of(seed, number, false));
            REQUIRE((spec.course->kind == CourseKind::boss) == (number % 10 == 0 && bosses > 0));
            if (pool.size() > 2) REQUIRE(spec.game != last);
            last = spec.game;
            if (spec.course->kind == CourseKind::rush) ++turns[last];
        }
        REQUIRE(turns.size() == pool.size());
    }
}

TEST_CASE("a player who wins 70% of games lasts a median of one to two minutes") {
    std::vector<double> times;
    for (int seed = 0; seed < 101; ++seed) {
        Rng luck(seed);
        Rush rush(built_games().games(), 1, seed);
        double seconds = 0;
        while (const std::optional<Round> round = rush.draw_round()) {
            const RunSpec& spec = round->spec;
            const bool won = luck.chance(0.7F);
            // A win takes as long as the expert's, and a loss all the time there is.
            const int length =
                won ? play(spec.game->id, spec.course->id, spec.level, seed).ticks : spec.course->time_limit;
            seconds += (Rush::interlude_seconds + length * seconds_per_tick + 0.9) / round->speed;
            rush.count(*spec.course, {run_that(won)});
        }
        times.push_back(seconds);
    }
    std::ranges::sort(times);
    MESSAGE("median: ", times[50], " s");
    CHECK((times[50] >= 60 && times[50] <= 120));
}

TEST_CASE("equal results share a place") {
    CHECK(places_of(std::vector{5, 9, 5, 1}, std::greater<>()) == std::vector{2, 1, 2, 4});
}

TEST_CASE("no round of a Rush can be tampered with") {
    Rush rush(built_games().games(), 1, 7);
    const Record record = play_out(rush, [](int, int round) { return round <= 11; });
    CHECK(record.result.score >= 11);
    check_forged(
        record, built_games(),
        {[](Record& it) { ++it.result.score; }, [](Record& it) { it.rounds.pop_back(); },
         [](Record& it) { std::swap(it.rounds[0], it.rounds[1]); }, [](Record& it) { it.rounds[3].speed = 0.5; },
         [](Record& it) { it.rounds.back().result.success = true; },
         [](Record& it) { it.rounds.push_back(it.rounds.back()); }, [](Record& it) { it.rounds[0].bot = "expert"; },
         [](Record& it) { it.rounds.back().ending = Ending::crashed; }});
}

TEST_CASE("a failure in a Rush is replayed, and its game cannot fail twice") {
    const TestFolder folder;
    add_faulty_game(folder.path, "crasher", "crashes");
    for (const char* id : {"one", "two", "three"}) add_faulty_game(folder.path, id, "sound");
    const Catalogue catalogue({folder.path});

    Rush honest(catalogue.games(), 1, 1);
    const Record record = play_out(honest, [](int, int) { return false; });
    CHECK(std::ranges::count(record.rounds, Ending::crashed, &Record::ending) == 1);
    CHECK(std::ranges::count(record.rounds, Ending::finished, &Record::ending) == Rush::most_lives);
    CHECK(verify(record, catalogue));

    // Each of these games is said to fail in its turn, and then the Rush is played out on another.
    const auto verdict_with_failures_of = [&](std::initializer_list<const char*> ids) {
        Rush rush({catalogue.game("three")}, 1, 1);
        for (const char* id : ids) {
            const GameRef game = catalogue.game(id);
            Record claim = RunSpec(game, game->courses.front(), rush.pace().level, rush.pace().seed).record();
            claim.ending = Ending::crashed;
            claim.speed = rush.pace().speed;
            claim.result.ticks = 70;
            rush.count(*game->courses.front(), {claim});
        }
        return verify(play_out(rush, [](int, int) { return false; }), catalogue).kind;
    };
    CHECK(verdict_with_failures_of({"crasher", "one"}) == Kind::verified);
    CHECK(verdict_with_failures_of({"one", "two"}) == Kind::unconfirmed);
    CHECK(verdict_with_failures_of({"crasher", "crasher"}) == Kind::forged);
    CHECK(verdict_with_failures_of({"one", "one", "one", "one", "one"}) != Kind::verified);
}

TEST_CASE("a Rush whose last game fails has ended, and its wins stand") {
    const TestFolder games;
    add_faulty_game(games.path, "only", "crashes");
    const Catalogue catalogue({games.path});
    Rush rush(catalogue.games(), 1, 1);
    const Record record = play_out(rush, [](int, int round) { return round <= 2; });
    CHECK(record.ending == Ending::finished);
    CHECK(record.result.score == 2);
    CHECK(verify(record, catalogue).kind == Kind::verified);
}

TEST_CASE("a failure on one stage costs nothing to those who were still playing") {
    Rush rush({}, 4, 1);
    rush.count({},
               {run_that(false, Ending::crashed), run_that(false, Ending::abandoned), run_that(false), run_that(true)});
    CHECK(std::array{rush.lives(0), rush.lives(1), rush.lives(2), rush.lives(3)} == std::array{4, 4, 3, 4});
    CHECK(rush.wins(3) == 1);
}

TEST_CASE("a Party Rush is one record, with its winner, and stays off the boards") {
    Rush rush(drum_games().games(), 3, 1);
    const Record party = play_out(rush, [](int player, int round) { return round <= 2 * player; });
    CHECK(rush.marks() == std::vector{3, 5, 6});
    CHECK(party.ending == Ending::finished);
    CHECK_FALSE(party.may_rank());
    REQUIRE(party.players.size() == 3);
    CHECK(party.players[0].rounds.size() == 4);
    CHECK(party.players[2].rounds.size() == 6);
    check_forged(party, drum_games(),
                 {[](Record& it) { ++it.players[0].result.score; }, [](Record& it) { it.players[1].rounds.pop_back(); },
                  [](Record& it) { it.players[0].rounds.push_back(it.players[1].rounds[4]); }});
}

TEST_CASE("a cup gives points by place, and none for a course that fails or is left") {
    Cup cup(drum_games().games(), 3, 1, 3);
    const Record party = play_out(cup, [](int player, int round) { return player < round - 1; });
    CHECK(cup.marks() == std::vector{10 + 10 + 10, 10 + 7 + 10, 10 + 7 + 5});
    check_forged(party, drum_games(),
                 {[](Record& it) { std::swap(it.players[0].result.score, it.players[2].result.score); }});

    for (const Ending ending : {Ending::crashed, Ending::abandoned}) {
        Cup broken(drum_games().games(), 2, 1, 3);
        broken.count({}, {run_that(true), run_that(false, ending)});
        CHECK(broken.marks() == std::vector{0, 0});
    }
}

TEST_CASE("a race is decided by the course's order, and keeps the challenger's run") {
    const GameRef drum = drum_games().game("drum");
    SingleCourse race({{drum, drum->course("main"), 1, 5}}, 2, "race");
    const Record record = play_out(race, [](int player, int) { return player == 1; });
    CHECK(race.marks() == std::vector{0, 1});
    CHECK((record.game == "drum" && record.mode == "race" && !record.result.success));
}
