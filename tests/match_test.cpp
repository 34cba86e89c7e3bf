// The rules of every mode, with no window.
#include "match/awards.hpp"
#include "match/party.hpp"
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

Record play_shared(const Round& round, int number, const std::function<bool(int player, int round)>& wins) {
    RunOrder order{round.spec};
    for (int seat = 0; const int player : round.seating) {
        (seat == 0 ? order.driver : order.others.emplace_back()).bot = wins(player, number) ? "expert" : "idle";
        order.cast[seat++].number = player;
    }
    Record run = runner().run(order).record();
    run.bot.clear();
    for (Record::SeatLog& seat : run.seats) seat.bot.clear();
    return run;
}

/// Plays to the end, as people who win each round that `wins` says.
Record play_out(Match& match, const std::function<bool(int player, int round)>& wins) {
    while (const std::optional<Round> round = match.draw_round()) {
        RoundRuns runs(match.players());
        for (int player = 0; player < match.players(); ++player) {
            if (!match.in_play(player) || round->spec.course->is_shared()) continue;
            const char* bot = wins(player, match.rounds_played() + 1) ? "expert" : "idle";
            runs[player] = runner().run(RunOrder::for_bot(round->spec, bot)).record();
            runs[player]->bot.clear();
            runs[player]->speed = round->speed;
        }
        if (round->spec.course->is_shared()) runs[0] = play_shared(*round, match.rounds_played() + 1, wins);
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
        std::erase_if(pool, [](const GameRef& game) { return game->courses_of(CourseKind::rush).empty(); });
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

TEST_CASE("a newcomer's Rush lasts a median of a minute, and its medals are within a newcomer's reach") {
    constexpr int rushes = 201;
    std::vector<double> times;
    std::vector<int> wins;
    for (int seed = 0; seed < rushes; ++seed) {
        Rush rush(built_games().games(), 1, seed);
        double seconds = 1;  // Its opening card is that much longer than an interlude.
        while (const std::optional<Round> round = rush.draw_round()) {
            const Record run = as_a_person(round->spec, "newcomer");
            seconds += (Rush::interlude_seconds + run.result.ticks * seconds_per_tick + 0.9) / round->speed;
            rush.count(*round->spec.course, {run});
        }
        times.push_back(seconds);
        wins.push_back(rush.wins(0));
    }
    std::ranges::sort(times);
    std::ranges::sort(wins);
    MESSAGE("median: ", times[rushes / 2], " s; wins at 25%, 75% and 98%: ", wins[rushes / 4], ", ",
            wins[rushes * 3 / 4], ", ", wins[rushes * 49 / 50]);
    CHECK((times[rushes / 2] >= 55 && times[rushes / 2] <= 80));
    const std::vector<int>& medals = Rush::ranking().medals;
    CHECK(medals[0] <= wins[rushes / 4]);
    CHECK(medals[1] <= wins[rushes * 3 / 4]);
    CHECK(medals[2] <= wins[rushes * 49 / 50]);
}

TEST_CASE("a Rush opens with three plain games, and meets the bosses that are its own first") {
    std::set<std::string> first_games;
    for (int seed = 0; seed < 40; ++seed) {
        RushBag bag(built_games().games(), seed);
        std::set<std::string> seen;
        for (int number = 1; number <= 40; ++number) {
            const RunSpec spec = *bag.draw(RushPace::of(seed, number, false));
            if (number == 1) first_games.insert(spec.game->id);
            if (number <= 3) CHECK(spec.course->opens);
            if (number % 10 == 0) CHECK(spec.game->courses.front()->kind == CourseKind::boss);
            if (number <= 37) CHECK(seen.insert(spec.game->id).second);
        }
    }
    CHECK(first_games.size() >= 6);
}

TEST_CASE("a day's Rush has that day's seed and no other") {
    const auto played = [](const char* date, std::int64_t seed) {
        Rush rush(built_games().games(), 1, seed, Rush::daily_id(date));
        return play_out(rush, [](int, int round) { return round <= 2; });
    };
    const Record record = played("2027-01-02", 1);
    CHECK(record.identity() == played("2027-01-02", 2).identity());
    CHECK(record.seed != played("2027-01-03", 1).seed);
    check_forged(record, built_games(), {[](Record& it) { it.course = Rush::daily_id("2027-01-03"); }});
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

TEST_CASE("a Party Rush ends when no person is left, and crowns nobody who lost every life") {
    Record cpus = run_that(true);
    cpus.bot = "expert";
    Rush with_cpus({}, 3, 1), all_lost({}, 2, 1);
    for (int round = 0; round < Rush::most_lives; ++round) {
        CHECK_FALSE(with_cpus.decided());
        with_cpus.count({}, {run_that(false), cpus, cpus});
        all_lost.count({}, {run_that(false), run_that(false)});
    }
    CHECK(with_cpus.decided());
    CHECK(std::array{with_cpus.may_be_crowned(1), all_lost.may_be_crowned(0)} == std::array{true, false});
}

TEST_CASE("every Party opens loudly, mixes its games, ends with all against all, and is under five minutes") {
    for (int seed = 0; seed < 200; ++seed) {
        const int players = 2 + seed % 3;
        Party party(built_games().games(), players, seed, Party::Format::full);
        std::vector<const Course*> courses;
        double seconds = 0;
        for (int number = 0; number < party.length(); ++number) {
            const Round round = party.draw_round().value();
            const Course& course = *courses.emplace_back(round.spec.course.get());
            // At the longest: a card, the command, the play, its outro, and the standings.
            seconds +=
                course.time_limit * seconds_per_tick + (course.is_shared() ? 6 + 1.5 + 2.2 + 3.2 : 1.5 + 0.9 + 3.2 / 3);
            for (int player = 0; player < players && course.is_shared(); ++player)
                REQUIRE(std::ranges::count(round.seating, player) == 1);
            if (course.teams.size() == 2)
                REQUIRE((round.seating[0] < players && round.seating[course.teams[0]] < players));
            RoundRuns failed(players);
            failed[0] = run_that(false, Ending::crashed);
            party.count(course, failed);
        }
        REQUIRE(courses.front()->opens);
        REQUIRE((courses.back()->is_shared() && courses.back()->teams.empty()));
        REQUIRE(std::ranges::count_if(courses, &Course::is_shared) == 4);
        REQUIRE(std::set(courses.begin(), courses.end()).size() == courses.size());
        REQUIRE(seconds < 280);
    }
}

TEST_CASE("the first to finish a microgame earns more, the last round is double, and a tie goes to sudden death") {
    Course microgame;
    microgame.kind = CourseKind::rush;
    const auto won_at = [](int tick) {
        Record run = run_that(true);
        run.result.ticks = tick;
        return run;
    };
    Party party({}, 3, 1, Party::Format::brief);
    party.count(microgame, {won_at(90), won_at(50), run_that(false)});
    CHECK(party.marks() == std::vector{1, 2, 0});
    party.count(microgame, {won_at(90), won_at(50), run_that(false)});
    party.count(microgame, {won_at(10), run_that(false, Ending::crashed), run_that(false)});
    party.count(microgame, {run_that(false), run_that(false), run_that(false)});
    party.count(microgame, {won_at(50), won_at(90), won_at(70)});
    CHECK(party.marks() == std::vector{6, 6, 2});
    CHECK(std::array{party.decided(), party.in_play(1), party.in_play(2)} == std::array{false, true, false});
    party.count(microgame, {won_at(60), won_at(59), std::nullopt});
    CHECK(party.marks() == std::vector{7, 8, 2});
    CHECK(party.decided());
}

TEST_CASE("a whole Party verifies, no seat of it can be tampered with, and everyone gets an award of their own") {
    for (int players = 2; players <= most_players; ++players) {
        Party party(built_games().games(), players, players, Party::Format::full);
        const Record record = play_out(party, [](int player, int round) { return player != 1 || round > 8; });
        CHECK(record.ending == Ending::finished);
        check_forged(record, built_games(),
                     {[](Record& it) { ++it.players[1].result.score; },
                      [](Record& it) { it.players[0].rounds[0].seats.pop_back(); },
                      [](Record& it) { ++it.players[0].rounds[0].result.seats[1].score; },
                      [](Record& it) {
                          for (auto& seat : it.players[0].rounds[0].seats) seat.inputs.clear();
                      },
                      [](Record& it) {
                          for (auto& seat : it.players[0].rounds[0].seats) seat.number = 0;
                      }});
        std::set<std::string> titles;
        for (const Award& award : awards_of(party, built_games())) titles.insert(award.title.english);
        CHECK(std::ssize(titles) == players);
    }
}

TEST_CASE("a Party in which nobody does anything ends, with no crown and no false praise") {
    Party party(drum_games().games(), 2, 1, Party::Format::brief);
    CHECK(play_out(party, [](int, int) { return false; }).ending == Ending::finished);
    CHECK_FALSE(party.may_be_crowned(0));
    CHECK(awards_of(party, drum_games())[0].title.english == "Calm as the moon");
}

TEST_CASE("a race is decided by the course's order, and keeps the challenger's run") {
    const GameRef drum = drum_games().game("drum");
    SingleCourse race({{drum, drum->course("main"), 1, 5}}, 2, "race");
    const Record record = play_out(race, [](int player, int) { return player == 1; });
    CHECK(race.marks() == std::vector{0, 1});
    CHECK((record.game == "drum" && record.mode == "race" && !record.result.success));
}
