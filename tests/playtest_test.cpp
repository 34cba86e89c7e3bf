// The tester's keys and the rating, through the real scenes.
#include "records/report.hpp"
#include "stage/stage.hpp"
#include "support/visitor.hpp"
#include "system/base64.hpp"

#include <fstream>

using namespace ennichi;
using namespace ennichi::test;

namespace {

using Heard = Event::Kind;

struct Tester {
    test::TestFolder data;
    Visitor visitor;

    explicit Tester(const Catalogue& catalogue = drum_alone()) : visitor(catalogue, data.path) {
        visitor.navigator.open_menu();
        visitor.wait(0.1);
    }

    /// Two seconds into a run, with the pointer moved once.
    void play(const char* id = "drum", const char* course = "main") {
        visitor.open_play(id, course, false);
        play_until(ticks(0.25));
        visitor.app.hear({.kind = Heard::point, .from = mouse, .at = {5, 700}});
        play_until(ticks(2));
    }
    void play_until(int wanted) {
        visitor.wait(0.1);
        while (visitor.app.stage() != nullptr && tick() < wanted) visitor.wait(0.02);
    }
    [[nodiscard]] int tick() const { return visitor.app.stage()->status().tick; }

    void hear(Heard kind, const std::string& text = "") {
        visitor.app.hear({.kind = kind, .text = text});
        visitor.wait(0.02);
    }
    void key(const char* name) { hear(Heard::key, name); }
    [[nodiscard]] std::vector<fs::path> reports() const { return entries_of(data.path / "reports"); }
    [[nodiscard]] SavedFile report() const {
        REQUIRE(reports().size() == 1);
        return read_saved_file(reports()[0]);
    }
    [[nodiscard]] std::vector<Record> records() const { return records_in(data.path); }
    [[nodiscard]] std::optional<int> rating_on_disk() {
        visitor.host.catch_up();
        Notes notes;
        CHECK(read_notes(data.path, notes).empty());
        return notes.rating(records().at(0).identity());
    }
};

}  // namespace

TEST_CASE("a report is on disk at once, verifies, and opens paused at its moment") {
    Tester tester;
    tester.play();
    const int moment = tester.tick();
    tester.key("F8");
    REQUIRE(tester.visitor.scene() == "note");
    tester.visitor.wait(3);
    tester.visitor.look();
    CHECK(tester.tick() == moment);

    const auto [record, report] = tester.report();
    CHECK(record->result.ticks == moment);
    CHECK_FALSE(record->inputs.empty());
    CHECK_FALSE(record->may_rank());
    CHECK(verify(read_record(tester.reports()[0]), drum_alone()));
    CHECK(report->screen == "play");
    CHECK(report->version.find('.') != std::string::npos);
    CHECK(report->screenshot.size() > 10000);

    tester.key("Return");
    CHECK(tester.visitor.scene() == "play");
    tester.visitor.navigator.open_replay(*record);
    tester.visitor.wait(1);
    CHECK(tester.visitor.scene() == "replay");
    CHECK(tester.tick() == moment);
    CHECK(tester.visitor.services.assets.missing().empty());
}

TEST_CASE("a note takes Japanese, and the keys of an input method or a game do not end it") {
    Tester tester;
    tester.key("F8");
    tester.visitor.press(Button::a);
    tester.visitor.press(Button::b, right_keys);
    tester.hear(Heard::typed, "@ok ");
    tester.hear(Heard::composing, "むずかしい");
    tester.visitor.look();
    for (const char* used_by_the_method : {"F8", "Return"}) tester.key(used_by_the_method);
    tester.hear(Heard::erase);
    tester.hear(Heard::typed, "難しい\x1F🎆");
    tester.hear(Heard::erase);
    tester.hear(Heard::composing, "よ");
    REQUIRE(tester.visitor.scene() == "note");
    tester.hear(Heard::quit);
    CHECK(tester.report().report->note == "@ok 難しいよ");
    CHECK(tester.visitor.services.assets.missing().empty());

    CHECK_FALSE(tester.report().record);
    CHECK_THROWS_WITH(read_record(tester.reports()[0]), doctest::Contains("before any run"));
}

TEST_CASE("the longest note that can be typed can be read again") {
    Tester tester;
    tester.key("F8");
    for (int letter = 0; letter < 700; ++letter) tester.hear(Heard::typed, "あ");
    tester.visitor.press(Button::a, {Device::pad, 1});
    CHECK(tester.report().report->note.size() == Report::longest_note / 3 * 3);
}

TEST_CASE("in a Rush a report holds the round, and after a crash the run that crashed") {
    Tester rushing;
    rushing.visitor.navigator.open_rush({.seed = 3});
    rushing.play_until(100);
    const int moment = rushing.tick();
    rushing.key("F8");
    CHECK(rushing.report().record->course == "rush");
    CHECK(rushing.report().record->result.ticks == moment);
    CHECK(verify(*rushing.report().record, drum_alone()));

    Tester crashing(test_games());
    crashing.play("broken", "throws-in-tick");
    REQUIRE(crashing.visitor.scene() == "closed stall");
    crashing.key("F8");
    CHECK(crashing.report().record->failure == "lost the beat");
}

TEST_CASE("a report that cannot be written leaves the game running") {
    Tester tester;
    std::ofstream(tester.data.path / "reports") << "in the way";
    tester.play();
    tester.key("F8");
    CHECK(tester.visitor.scene() == "play");
}

TEST_CASE("whatever the keys open closes by itself, but only when unattended") {
    for (const bool unattended : {false, true}) {
        Tester tester;
        tester.visitor.host.playtest.unattended = unattended;
        tester.key("F3");
        tester.key("F8");
        tester.hear(Heard::typed, "hm");
        tester.visitor.wait(21);
        CHECK(tester.visitor.scene() == (unattended ? "menu" : "note"));
        CHECK(tester.visitor.host.playtest.meter_shown() != unattended);
        if (unattended) CHECK(tester.report().report->note == "hm");
    }
}

TEST_CASE("the meter comes and goes, and names the input") {
    Tester tester;
    tester.play();
    const Image plain = tester.visitor.look();
    tester.visitor.app.hear({.kind = Heard::key, .text = "F3"});
    CHECK(tester.visitor.look().pixels != plain.pixels);
    tester.visitor.app.hear({.kind = Heard::key, .text = "F3"});
    CHECK(tester.visitor.look().pixels == plain.pixels);
    CHECK(describe(Input{}) == "-");
    CHECK(describe(Input{}.hold(Button::left).click({640, 360})) == "left click at 640,360");
}

TEST_CASE("a playtest asks for a rating after a run, and one press gives it") {
    for (const auto& [button, rating] :
         {std::pair(Button::left, std::optional(1)), {Button::up, 3}, {Button::right, 5}, {Button::b, {}}}) {
        Tester tester;
        tester.visitor.host.playtest.begin();
        tester.play();
        REQUIRE(tester.visitor.wait_for("rating", 15));
        for (int leftover = 0; leftover < 10; ++leftover) {
            tester.visitor.tap(Button::right);
            tester.visitor.wait(0.2);
        }
        tester.visitor.look();
        REQUIRE(tester.visitor.scene() == "rating");
        tester.visitor.press(button);
        CHECK(tester.visitor.scene() == "result");
        CHECK(tester.rating_on_disk() == rating);
        CHECK(tester.visitor.services.assets.missing().empty());
    }
}

TEST_CASE("only a playtest keeps a run that was walked away from, and its rating times out") {
    for (const bool playtest : {false, true}) {
        Tester tester;
        if (playtest) tester.visitor.host.playtest.begin();
        tester.play();
        tester.visitor.app.top()->close();
        tester.visitor.wait(0.1);
        CHECK(tester.visitor.scene() == (playtest ? "rating" : "menu"));
        CHECK(tester.visitor.wait_for("menu", 16));
        REQUIRE(tester.records().size() == (playtest ? 1 : 0));
        if (playtest) CHECK(tester.records()[0].ending == Ending::abandoned);
    }
}

TEST_CASE("a retry is recorded as one") {
    Tester tester;
    tester.play();
    REQUIRE(tester.visitor.wait_for("result", 15));
    CHECK_FALSE(tester.records().at(0).retry);
    tester.visitor.press(Button::a);
    REQUIRE(tester.visitor.wait_for("result", 15));
    CHECK(tester.records().at(0).retry != tester.records().at(1).retry);
}

TEST_CASE("base64 gives the standard's examples") {
    for (const auto& [bytes, text] :
         {std::pair("", ""), {"f", "Zg=="}, {"fo", "Zm8="}, {"foobar", "Zm9vYmFy"}, {"\xFF\xFE", "//4="}})
        CHECK(base64(bytes) == text);
}
