#include "runner/contract.hpp"
#include "support/games.hpp"

#include <set>

using namespace ennichi;
using Rule = Breach::Rule;

namespace {

std::set<Rule> rules_broken_by(std::string_view course) {
    Game game = *test::test_games().game("broken");
    game.courses = {game.course(course)};
    std::set<Rule> rules;
    for (const Breach& breach : check_contract(std::make_shared<Game>(game))) rules.insert(breach.rule);
    return rules;
}

}  // namespace

TEST_CASE("every game keeps the contract on every course and level") {
    REQUIRE(!test::built_games().games().empty());
    for (const GameRef& game : test::built_games().games()) {
        const std::vector<Breach> breaches = check_contract(game);
        CHECK_MESSAGE(breaches.empty(), game->id, ": ", breaches.empty() ? "" : breaches.front().message);
    }
}

TEST_CASE("each check of the contract can fail") {
    CHECK(rules_broken_by("sound").empty());
    CHECK(rules_broken_by("throws-in-tick") == std::set{Rule::runs});
    CHECK(rules_broken_by("throws-in-draw") == std::set{Rule::runs});
    CHECK(rules_broken_by("throws-at-birth") == std::set{Rule::runs});
    CHECK(rules_broken_by("knows-its-process").contains(Rule::repeats));
    CHECK(rules_broken_by("draw-changes-it") == std::set{Rule::draws_purely});
    CHECK(rules_broken_by("bot-changes-it") == std::set{Rule::replays});
    CHECK(check_contract(test::test_games().game("other-sdk")).at(0).message.find("SDK version 999") !=
          std::string::npos);
}

TEST_CASE("a global or a static breaks nothing") { CHECK(rules_broken_by("remembers-runs").empty()); }

TEST_CASE("the committed records verify, and every game has one" * doctest::test_suite("records")) {
    std::set<std::string> covered;
    for (const fs::path& file : entries_of(ENNICHI_SOURCE_DIR "/tests/records")) {
        const Record record = read_record(file);
        const Verdict verdict = test::verify(record, test::built_games());
        CHECK_MESSAGE(verdict, utf8(file), ": ", verdict.reason,
                      "; after a deliberate change, run scripts/make-records");
        covered.insert(record.game);
    }
    for (const GameRef& game : test::built_games().games()) CHECK_MESSAGE(covered.contains(game->id), game->id);
}

TEST_CASE("<cmath> and rand give the same bits in every build" * doctest::test_suite("records")) {
    const GameRef game = test::test_games().game("ordinary");
    const auto stats_on = [&](int seed) {
        return test::simulate({game, game->courses.front(), 1, seed}, "idle").result.stats;
    };
    const auto stats = stats_on(1);
    CHECK(stats.at("double") == 1756784130);
    CHECK(stats.at("float") == 1025614103);
    CHECK(stats.at("constants") == 1556075810);
    CHECK(stats.at("whole") == 1000 + 3 + 50);
    CHECK(stats.at("roll") == 680964);
    CHECK(stats.at("percent") == 94);
    CHECK(stats_on(2).at("roll") != stats.at("roll"));
}

TEST_CASE("Box2D gives the same bits in every build" * doctest::test_suite("records")) {
    const GameRef game = test::test_games().game("tumble");
    CHECK(test::simulate({game, game->courses.front(), 1, 1}, "idle").result.score == 703353823);
}

TEST_CASE("rand in draw does not change the run") {
    CHECK(check_contract(test::test_games().game("ordinary")).empty());
}

TEST_CASE("a long random run of every course and level is clean" * doctest::test_suite("random")) {
    for (const GameRef& game : test::built_games().games()) {
        const std::vector<Breach> breaches = check_endurance(game);
        CHECK_MESSAGE(breaches.empty(), game->id, ": ", breaches.empty() ? "" : breaches.front().message);
    }
}

// scripts/test-compilers runs this alone, and expects the sanitizer to stop its runner.
TEST_CASE("an overflow" * doctest::test_suite("overflow") * doctest::skip()) {
    CHECK(rules_broken_by("overflows").empty());
}
