#include "booth/crowd.hpp"
#include "support/visitor.hpp"

using namespace ennichi;
using namespace ennichi::test;

namespace {

constexpr Controller pad{Device::pad, 7};

struct Site : Visitor {
    Site(const Catalogue& catalogue, const fs::path& data, Trail& trail, const Speciality& only = {})
        : Visitor(catalogue, data), watchman(trail, catalogue), booth(host, watchman, only) {
        wait(0.1);
    }
    ~Site() { host.scores.catch_up(); }  // The auditor must be out of the games before the watchman goes.

    void key(std::string_view name) {
        app.hear({.kind = Event::Kind::key, .text = std::string(name)});
        wait(0.1);
    }
    /// Waits, but is seen to be there.
    bool stay_for(std::string_view wanted, int seconds) {
        for (; seconds > 0 && !wait_for(wanted, 1); --seconds) key("Q");
        return scene() == wanted;
    }
    /// From attract mode, with the drum alone.
    void finish_a_run() {
        for (int presses = 0; presses < 3; ++presses) press(Button::a);
        REQUIRE(stay_for("result", 40));
    }
    [[nodiscard]] const Score& best() const { return host.scores.board({"drum", "main", 1}, Period::today).at(0); }

    Watchman watchman;
    Booth booth;
};

struct Ground {
    ScratchFolder data;
    std::unique_ptr<Trail> trail = std::make_unique<Trail>();

    void settings(const std::string& booth) const {
        write_durably(data.path / "settings.json", R"({"booth": )" + booth + "}");
    }
    [[nodiscard]] Site open(const Speciality& only = {"drum"}, const Catalogue& catalogue = drum_alone()) const {
        return {catalogue, data.path, *trail, only};
    }
};

}  // namespace

TEST_CASE_FIXTURE(Ground, "the press that wakes a booth does nothing else, and two more start a game") {
    Site site = open();
    CHECK(site.scene() == "attract");
    site.press(Button::a);
    site.wait(2);
    CHECK(site.scene() == "menu");
    site.press(Button::a);
    site.press(Button::a);
    site.wait(7);
    REQUIRE(site.scene() == "play");
    CHECK(site.app.stage()->run().state().tick > 0);
}

TEST_CASE_FIXTURE(Ground, "an abandoned game asks, and resets with its language, however a stick drifts") {
    Site site = open();
    const Language at_first = site.studio.language;
    site.press(Button::a);
    site.press(Button::y);
    CHECK(site.studio.language != at_first);
    site.press(Button::a);
    site.press(Button::a);
    REQUIRE(site.wait_for("still there", 21));
    site.press(Button::a);
    CHECK(site.scene() == "result");
    for (int second = 0; second < 33; ++second) {
        site.app.hear({.kind = Event::Kind::stick, .from = pad, .at = {0.6F + second % 2 * 0.1F, 0}});
        site.wait(1);
    }
    CHECK(site.scene() == "attract");
    CHECK(site.studio.language == at_first);
    CHECK(site.host.settings() == Settings{});
}

TEST_CASE_FIXTURE(Ground, "a turn ends after its run, and never during it") {
    settings(R"({"minutes": 1})");
    Site site = open();
    site.press(Button::a);
    site.press(Button::a);
    CHECK_FALSE(site.stay_for("hand-over", 48));
    site.press(Button::a);
    REQUIRE(site.stay_for("result", 30));
    site.press(Button::right);
    site.press(Button::a);  // Retry.
    CHECK(site.wait_for("hand-over", 1));
    CHECK(site.wait_for("attract", 6));
}

TEST_CASE_FIXTURE(Ground, "a name is asked for a saved score, and mashing cannot give it") {
    write_durably(data.path / "blocked-names.txt", "\xEF\xBB\xBF# Ours\r\n=aa\r\n");
    Site site = open();
    site.finish_a_run();
    site.press(Button::a);
    REQUIRE(site.scene() == "name");
    CHECK(fs::exists(data.path / "records" / site.best().file));
    for (int press = 0; press < 60; ++press) {
        site.tap(press % 7 == 6 ? Button::x : Button::a);
        site.wait(0.1);
    }
    for (const Button button : {Button::a, Button::a, Button::x}) site.press(button);
    CHECK(site.scene() == "name");  // "AA" is blocked.
    for (const Button button : {Button::a, Button::b, Button::y, Button::right, Button::a}) site.press(button);
    site.click({660, 590});  // The mark that voices it.
    site.press(Button::x);
    CHECK(site.scene() == "result");
    CHECK(site.best().name == "が");
}

TEST_CASE_FIXTURE(Ground, "only the chord and the PIN open the panel, where a score is hidden and shown again") {
    settings(R"({"pin": "042"})");
    Site site = open();
    site.finish_a_run();
    site.app.hear({Event::Kind::quit});
    for (const std::string_view key : {Booth::chord, {"0"}, {"4"}, {"3"}}) site.key(key);
    CHECK(site.scene() == "result");
    for (const std::string_view key : {Booth::chord, {"0"}, {"4"}, {"Keypad 2"}}) site.key(key);
    REQUIRE(site.scene() == "panel");

    const auto shown = [&](Period period) { return site.host.scores.board({"drum", "main", 1}, period).size(); };
    for (const Button button : {Button::down, Button::a, Button::right, Button::a}) site.press(button);
    CHECK(shown(Period::all_time) == 0);
    site.press(Button::a);
    CHECK(shown(Period::today) == 1);
    for (const Button button : {Button::b, Button::down, Button::down, Button::down, Button::a}) site.press(button);
    CHECK(shown(Period::today) == 0);
    CHECK(shown(Period::all_time) == 1);
    CHECK(site.wait_for("attract", Booth::idle_until_panel_closes + 1));
}

TEST_CASE("a booth offers short courses, unless its operator says otherwise") {
    const auto offers = [](const BoothSettings& settings, const std::string& id) {
        for (const GameRef& game : Offer(built_games(), settings, {"", built_games()}, {}).games)
            for (const auto& course : game->courses)
                if (game->id + "/" + course->id == id) return true;
        return false;
    };
    CHECK(offers({}, "crates/sprint"));
    CHECK_FALSE(offers({}, "crates/puzzle-1"));
    CHECK_FALSE(offers({.longest_course = 60}, "crates/sprint"));
    CHECK(offers({.offer = {{"crates/puzzle-1", true}}}, "crates/puzzle-1"));
    CHECK_FALSE(offers({.offer = {{"crates", false}}}, "crates/rush"));
    CHECK(unknown_offers({.offer = {{"crate", false}}}, built_games()).value_or("").find("crate;") !=
          std::string::npos);
}

TEST_CASE_FIXTURE(Ground, "a game that throws twice in previews is benched, and stays so") {
    const Catalogue broken({program_folder() / "test-games" / "broken"});
    {
        Site site = open({.rush = true}, broken);
        site.wait(40);
        CHECK(site.booth.bench().holds("broken"));
        site.press(Button::a);
        CHECK(site.scene() == "attract");
    }
    const Record kept = read_record(entries_of(data.path / "records").at(0));
    CHECK(kept.failure == "lost the beat");
    trail = std::make_unique<Trail>();
    CHECK(open({.rush = true}, broken).host.games().empty());
}

TEST_CASE_FIXTURE(Ground, "the next booth carries on a Party's Rush from the trail") {
    std::string left_behind;
    {
        Site site = open({});
        site.press(Button::a);
        site.app.hear({.kind = Event::Kind::plugged, .from = pad, .text = "blue"});
        site.app.push(
            rush_scene(site.host, {std::make_shared<Lineup>(Lineup{{Player::person(site.studio, pad), {}}})}));
        site.wait(12);
        left_behind = trail->rush.view();
    }
    trail->rush.set(left_behind);
    Site site = open({});
    CHECK(site.scene() == "rush");
    const auto [lineup, so_far] = read_rush(trail->rush.view(), site.studio);
    REQUIRE(so_far.size() == 2);
    CHECK(so_far[0].rounds.size() == 1);
    CHECK(so_far[1].result.score == 1);
    lineup->hear({.kind = Event::Kind::plugged, .from = {Device::pad, 0}}, site.studio);
    CHECK(lineup->unplugged() == 0);
    site.studio.pads[1] = "blue";
    lineup->hear({.kind = Event::Kind::plugged, .from = {Device::pad, 1}}, site.studio);
    CHECK_FALSE(lineup->unplugged());
}

TEST_CASE_FIXTURE(Ground, "random visitors meet no dead end") {
    Site site = open({});
    Crowd crowd(site.booth, 1);
    while (crowd.seconds < 3600) REQUIRE_NOTHROW(crowd.visit());
    CHECK(crowd.arrivals["result"] > 10);
}

TEST_CASE_FIXTURE(Ground, "a note that is typed through an input method keeps the visit going, but not for ever") {
    Site site = open();
    site.press(Button::a);
    site.key("F8");
    for (int word = 0; word < 11; ++word) {
        site.app.hear({.kind = Event::Kind::typed, .text = "あ"});
        site.wait(10);
        REQUIRE(site.scene() == "note");
    }
    CHECK(site.stay_for("menu", 12));
    CHECK(site.wait_for("attract", 31));
}
