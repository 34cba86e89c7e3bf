#include "support/games.hpp"

#include <utility>

using namespace ennichi;
using namespace ennichi::test;
using doctest::Contains;
using Kind = Verdict::Kind;

namespace {

Record drum_record() {
    const GameRef drum = test::test_games().game("drum");
    return simulate({drum, drum->course("main"), 2, 5}, "expert", {.wait = 30});
}

Kind verdict_after(const std::function<void(Record&)>& change) {
    Record record = drum_record();
    change(record);
    return verify(parse_record(write_record(record), "record"), test::test_games()).kind;
}

std::string refusal_of(std::string_view text) {
    try {
        parse_record(text, "run.json");
        return "";
    } catch (const Error& error) {
        return error.what();
    }
}

std::string faults_of_manifest(const std::string& text) {
    const test::TestFolder folder;
    write_durably(folder.path / "game.json", text);
    return listed(Catalogue({folder.path}).faults());
}

}  // namespace

TEST_CASE("any inputs come back from their text") {
    for (int seed = 0; seed < 20; ++seed) {
        Rng rng(seed);
        std::vector<Input> played{Input{}};
        InputWriter writer;
        for (int tick = 1; tick <= 500; ++tick) {
            Input input = Input{}.point(played.back().pointer());
            input.held_buttons = rng.chance(0.1F) ? rng.below(512) : played.back().held_buttons;
            if (rng.chance(0.05F)) input.tap(static_cast<Button>(rng.below(9)));
            if (rng.chance(0.2F)) input.point(rng.point_in(screen.grown(5000)));
            if (rng.chance(0.1F)) input.steer(rng.direction());
            played.push_back(input.following(played.back()));
            REQUIRE(writer.add(input) == played.back());
        }
        InputReader reader(writer.text());
        for (int tick = 1; tick <= 500; ++tick) REQUIRE(reader.next().following(played[tick - 1]) == played[tick]);
    }
}

TEST_CASE("ninety seconds of wild pointing take under 100 KB") {
    Record record = drum_record();
    InputWriter writer;
    for (int tick = 1; tick <= ticks(90); ++tick)
        writer.add(Input{}.point(screen.centre() + heading(tick * 0.4F) * 350));
    record.inputs = writer.text();
    CHECK(write_record(record).size() < 100'000);
}

TEST_CASE("a record counts only if its replay agrees") {
    CHECK(verdict_after([](Record&) {}) == Kind::verified);
    CHECK(verdict_after([](Record& record) { ++record.result.score; }) == Kind::forged);
    CHECK(verdict_after([](Record& record) { ++record.result.ticks; }) == Kind::forged);
    CHECK(verdict_after([](Record& record) { record.result.success = false; }) == Kind::forged);
    CHECK(verdict_after([](Record& record) { record.result.stats["luck"] = 1; }) == Kind::forged);
    CHECK(verdict_after([](Record& record) { record.seed = 6; }) == Kind::forged);
    CHECK(verdict_after([](Record& record) { record.inputs.clear(); }) == Kind::forged);
    CHECK(verdict_after([](Record& record) { record.ending = Ending::crashed; }) == Kind::forged);
    CHECK(verdict_after([](Record& record) { record.game = "gone"; }) == Kind::absent);
}

TEST_CASE("a record from other rules is older, not forged") {
    CHECK(verdict_after([](Record& record) { record.rules = 0; }) == Kind::older);
    CHECK(verdict_after([](Record& record) { record.layout = "other"; }) == Kind::older);
    CHECK(verdict_after([](Record& record) { record.course = "gone"; }) == Kind::older);
    // Its author changed the code and not the version: it is older if that changed the run, and counts if not.
    CHECK(verdict_after([](Record& record) { record.source = "other"; }) == Kind::verified);
    CHECK(verdict_after([](Record& record) { record.source = "other", ++record.result.score; }) == Kind::older);
}

TEST_CASE("a record carries a player's own course, whatever its bytes") {
    Record record = drum_record();
    record.carried = {"題", "", 120};
    for (int byte = 0; byte < 256; ++byte) record.carried->bytes += static_cast<char>(byte);
    const Record read = parse_record(write_record(record), "");
    CHECK(read.carried->bytes == record.carried->bytes);
    CHECK(read.carried->title == "題");
    CHECK_FALSE(read.may_rank());
}

TEST_CASE("a damaged record is refused with its place and cause") {
    Record record = drum_record();
    const std::string good = write_record(record);
    CHECK(refusal_of("\xEF\xBB\xBF" + good).empty());
    for (std::size_t length = 0; length + 2 < good.size(); length += 7)
        REQUIRE(has(refusal_of(good.substr(0, length)), "run.json"));
    CHECK(has(refusal_of(R"({"format": 2})"), "run.json:1: format is newer"));
    CHECK(has(refusal_of(std::string(100000, '[')), "32 levels"));
    for (const auto& [inputs, cause] : {std::pair{"5h16 0h0", "out of order"},
                                        {"900h16", "past the run's end"},
                                        {"5h9999", "out of range"},
                                        {"5q", "no input"}}) {
        record.inputs = inputs;
        CHECK_MESSAGE(has(refusal_of(write_record(record)), cause), cause);
    }
}

TEST_CASE("an oversized record is refused unread") {
    const test::TestFolder folder;
    write_durably(folder.path / "huge.json", "");
    fs::resize_file(folder.path / "huge.json", Record::largest_file + 1);
    CHECK_THROWS_WITH(read_record(folder.path / "huge.json"), Contains("limit of 16 MB"));
}

TEST_CASE("every fault of a game.json is named at once, with its line") {
    const std::string faults = faults_of_manifest(R"({
        "id": "My Game",
        "title": "@name",
        "controls": {"a": "Go"},
        "courses": [{"id": "a"},
                    {"id": "a", "secnds": 5, "file": "../secret"}]})");
    for (const char* fault : {"game.json:2: id must be", "game.json:3: title uses the key @name", "author is missing",
                              "game.json:6: courses[1].secnds is not a known key",
                              "game.json:6: courses[1].id is taken", "outside the game's folder"})
        CHECK_MESSAGE(has(faults, fault), faults);
    CHECK(faults_of_manifest(
              R"({"id": "a", "title": {"ja": "あ"}, "author": "A", "controls": {"a": "Go"}, "courses": [{"id": "a"}]})")
              .empty());
}

TEST_CASE("one comparison orders runs, and gives medals") {
    Course course;
    course.order = {{"pushes", false}, {"ticks", false}};
    course.losses_rank = false;
    course.medal_measure = course.order[0];
    course.medals = {30, 20, 10};
    const Result fewer{true, 0, 900, {{"pushes", 12}}};
    const Result more{true, 0, 100, {{"pushes", 21}}};
    const Result sooner{true, 0, 800, {{"pushes", 12}}};
    const Result lost{false, 0, 1, {{"pushes", 0}}};
    CHECK(std::is_gt(course.compare(fewer, more)));
    CHECK(std::is_gt(course.compare(sooner, fewer)));
    CHECK(std::is_lt(course.compare(lost, more)));
    CHECK(std::is_eq(course.compare(fewer, fewer)));
    CHECK(std::array{course.medal(lost), course.medal(more), course.medal(fewer)} == std::array{0, 1, 2});
}

TEST_CASE("only a result that has scored something earns a place") {
    Course course;
    CHECK_FALSE(course.earns_a_place({.success = true}));
    CHECK(course.earns_a_place({.score = 1}));
    CHECK(course.earns_a_place({.score = -3}));
    course.order = {{"success", true}, {"ticks", false}};
    CHECK(course.earns_a_place({.success = true, .ticks = 500}));
    CHECK_FALSE(course.earns_a_place({.ticks = 1}));
}
