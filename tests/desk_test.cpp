// What an operator does, with no terminal.
#include "booth/site.hpp"
#include "host/wall/record_watch.hpp"
#include "host/wall/wall.hpp"

using namespace ennichi;
using namespace ennichi::test;

namespace {

using enum Button;

/// Two machines that share a folder.
struct Pair {
    Pair() {
        for (const Ground& ground : grounds) ground.settings(Json::object({{"share", utf8(shared.path)}}).line());
    }
    static void share(Visitor& from, Visitor& to) {
        // Their clocks must agree, or a run would be from the future, and be dated by its file.
        while (to.host.now() < from.host.now()) to.wait(1);
        for (Visitor* machine : {&from, &to}) machine->host.catch_up();
        to.wait(0.1);
    }

    TestFolder shared;
    std::array<Ground, 2> grounds;
};

}  // namespace

TEST_CASE_FIXTURE(Ground, "only the chord and the PIN open the panel, and guessing is slow") {
    settings(R"({"pin": "042"})");
    Site site = open();
    site.app.hear({Event::Kind::quit});
    site.key(Booth::chord);
    site.type("043043043043043042");
    CHECK(site.scene() == "pin");
    site.stay_for("panel", 31);
    for (const std::string_view key : {"0", "4", "Keypad 2"}) site.key(key);
    CHECK(site.scene() == "panel");
    CHECK(site.wait_for("attract", Booth::idle_until_panel_closes + 1));
}

TEST_CASE_FIXTURE(Ground,
                  "a damaged file is told before the booth opens, and shuts the panel until the PIN is set again") {
    settings(R"({"pim": "0423"})");
    {
        Site site = open();
        site.booth.show_faults();
        CHECK(site.wait_for("checks", 1));
        CHECK(site.wait_for("attract", 21));
        site.key(Booth::chord);
        site.type("0423");
        CHECK(site.scene() == "pin");
    }
    {
        Visitor home(drum_alone(), data.path);
        home.navigator.open_booth_setup();
        home.host.desk.open_pin();
        home.app.hear({.kind = Event::Kind::typed, .text = "７7"});
        home.app.hear({.kind = Event::Kind::key, .text = "Return"});
        for (const Button button : {down, down, down, down, a}) home.press(button);
        CHECK(home.host.sequel == Host::Sequel::booth);
    }
    Site site = open();
    site.booth.show_faults();
    CHECK(site.scene() == "attract");
    site.key(Booth::chord);
    site.type("77");
    CHECK(site.scene() == "panel");
}

TEST_CASE_FIXTURE(Ground, "the checks mend a settings file, and keep what could be read") {
    settings(R"({"minuets": 3, "pin": "1", "levels": 2, "offer": {"gone": false}})");
    Site site = open();
    site.open(&Desk::open_checks);
    for (const Button button : {right, a}) site.press(button);
    const SettingsFile mended(data.path / "settings.json");
    CHECK_FALSE(mended.fault());
    CHECK(mended.values.booth == BoothSettings{.pin = "1", .levels = 2});
}

TEST_CASE_FIXTURE(Ground, "the list for hiding starts with the newest name, and a switch hides and shows") {
    Site site = open();
    site.finish_a_run();
    const std::string named = site.best().identity;
    site.host.scores.add(Note{named, Note::Kind::name, "YUI"});
    site.press(right);
    site.press(a);
    site.finish_this_run();
    site.open(&Desk::open_hiding);
    for (const Button button : {right, a}) site.press(button);
    CHECK(site.host.scores.notes().hidden(named));
    site.press(a);
    CHECK(site.shown(Period::today) == 2);
}

TEST_CASE_FIXTURE(Pair, "a new day asks first, reaches the other machine, and can be undone from there") {
    Site first = grounds[0].open(), second = grounds[1].open();
    first.finish_a_run();
    second.wait(60);
    first.open(&Desk::open_day);
    for (const Button button : {a, a}) first.press(button);
    share(first, second);
    CHECK(second.shown(Period::today) == 1);
    for (const Button button : {a, right, a}) first.press(button);
    share(first, second);
    CHECK(second.shown(Period::today) == 0);
    CHECK(second.shown(Period::all_time) == 1);
    CHECK(second.host.scores.notes().visitors(second.host.scores.day_began()) == 0);
    second.open(&Desk::open_day);
    for (const Button button : {down, down, a}) second.press(button);
    share(second, first);
    CHECK(first.shown(Period::today) == 1);
}

TEST_CASE_FIXTURE(Pair, "the club and a blocked word reach the other machine and the closing report") {
    Site first = grounds[0].open(), second = grounds[1].open();
    first.finish_a_run();
    first.host.scores.add(Note{first.best().identity, Note::Kind::name, "BADGER"});
    first.open(&Desk::open_club);
    first.press(a);
    first.answer("<b>電算部");
    first.app.hear({.kind = Event::Kind::file, .text = ENNICHI_SOURCE_DIR "/tests/media/turned-6.JPG"});
    first.app.hear({.kind = Event::Kind::file, .text = ENNICHI_SOURCE_DIR "/tests/media/beep.mp3"});
    first.wait(0.1);
    CHECK(first.scene() == "message");
    share(first, second);
    CHECK(second.best().name == "BADGER");
    CHECK(second.services.assets.picture(second.host.club.logo()).size() == Size{320, 320});

    const auto report = [&] {
        second.host.settings.choose_language(Language::japanese);
        second.open(&Desk::open_day);
        for (const Button button : {down, a}) second.press(button);
        second.host.catch_up();
        second.wait(0.1);
        return read_file(second.host.documents / "festival-2027-01-02" / "report.html", megabyte);
    };
    for (const std::string part : {"&#60;b&#62;電算部", "BADGER", "<b>1</b>来場者", "時間帯別のプレイ"})
        CHECK_MESSAGE(has(report(), part), part);
    CHECK(records_in(second.host.documents / "festival-2027-01-02").size() == 1);

    first.open(&Desk::open_blocked_words);
    first.press(a);
    first.answer("badge");
    share(first, second);
    CHECK(second.best().name.empty());
    CHECK_FALSE(has(report(), "BADGER"));
}

TEST_CASE_FIXTURE(
    Pair, "the wall tells only of a true new record, hears no buttons, and is told of closing by another machine") {
    Site booth = grounds[0].open();
    Visitor wall(drum_alone(), grounds[1].data.path);
    ScoreBook& scores = wall.host.scores;
    RecordWatch watch(scores, drum_alone());
    wall.app.push(wall_scene(wall.services, wall.host.library, scores, wall.host.club, true));
    const auto play = [&](int wait) {
        const GameRef drum = drum_alone().game("drum");
        const auto score =
            wall.host.keeper.keep(as_a_person({drum, drum->course("main"), 1, 1}, "expert", {.wait = wait}));
        wall.wait(1);
        wall.look();
        return score.value().identity;
    };
    play(200);
    CHECK(watch.take_news());
    CHECK_FALSE(watch.take_news());
    play(300);
    CHECK_FALSE(watch.take_news());
    const std::string best = play(0);
    CHECK(watch.take_news().value().identity == best);
    scores.add(Note{.subject = best, .kind = Note::Kind::hidden, .value = 1});
    CHECK_FALSE(watch.take_news());

    for (const Button button : {a, b, menu}) wall.press(button);
    booth.open(&Desk::open_wall);
    for (const Button button : {down, a}) booth.press(button);
    share(booth, wall);
    CHECK(scores.notes().value("2027-01-02", Note::Kind::closing) == 1);
    CHECK(wall.scene() == "wall");
    wall.click({100, 50});
    CHECK(wall.scene() == "");
}
