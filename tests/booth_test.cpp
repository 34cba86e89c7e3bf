#include "booth/crowd.hpp"
#include "booth/site.hpp"

using namespace ennichi;
using namespace ennichi::test;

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
    CHECK(site.app.stage()->status().tick > 0);
}

TEST_CASE_FIXTURE(Ground, "an abandoned game asks, and resets with its language, however a stick drifts") {
    Site site = open();
    const Language at_first = site.services.preferences.language;
    site.press(Button::a);
    site.press(Button::x);
    CHECK(site.services.preferences.language != at_first);
    site.press(Button::a);
    site.press(Button::a);
    REQUIRE(site.wait_for("still there", 21));
    site.press(Button::a);
    CHECK(site.scene() == "result");
    for (int second = 0; second < 33; ++second) {
        site.app.hear({.kind = Event::Kind::stick, .from = a_pad, .at = {0.6F + second % 2 * 0.1F, 0}});
        site.wait(1);
    }
    CHECK(site.scene() == "attract");
    CHECK(site.services.preferences.language == at_first);
    CHECK(site.host.settings.values() == Settings{});
}

TEST_CASE_FIXTURE(Ground, "a turn ends after its run, and never during it") {
    settings(R"({"minutes": 1})");
    Site site = open();
    site.press(Button::a);
    site.press(Button::a);
    CHECK_FALSE(site.stay_for("hand-over", 48));
    site.press(Button::a);
    REQUIRE(site.stay_for("result", 30));
    site.press(Button::a);  // Where Retry would be.
    CHECK(site.wait_for("hand-over", 1));
    CHECK(site.wait_for("attract", 10));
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

TEST_CASE_FIXTURE(Ground, "a name can be typed, once in a turn, and mashed letters enter nothing") {
    Site site = open();
    site.finish_a_run();
    site.press(Button::a);
    site.type("WXWXCCDAVSWXWXCCDAVS");
    site.wait(1);
    site.key("Tab");
    site.type("WACKX");
    site.key("Backspace");
    site.type("SAN");
    site.press(Button::a);
    CHECK(site.best().name == "わさん");
    site.press(Button::a);  // Retry.
    site.finish_this_run();
    for (const Score& score : site.host.scores.board({"drum", "main", 1})) CHECK(score.name == "わさん");
    CHECK(site.shown(Period::today) == 2);

    site.booth.reset();
    site.finish_a_run();
    CHECK(std::ranges::count(site.host.scores.board({"drum", "main", 1}), "", &Score::name) == 1);
    CHECK(site.host.scores.notes().visitors(site.host.scores.day_began()) == 2);
}

TEST_CASE_FIXTURE(Ground, "a prize's ticket is numbered, and stays through mashing and waiting until it is dismissed") {
    settings(R"({"prize_stamps": 3})");  // More than this booth has stalls.
    Site site = open();
    site.press(Button::a);
    site.key(Booth::ending_chord);
    CHECK(site.wait_for("attract", 10));
    for (int number = 1; number <= 2; ++number) {
        site.finish_a_run();
        if (number == 1) site.key(Booth::ending_chord);
        REQUIRE(site.wait_for("hand-over", 31));
        for (int press = 0; press < 60; ++press) {
            site.tap(Button::a);
            site.wait(0.1);
        }
        CHECK_FALSE(site.wait_for("attract", 200));
        CHECK(site.host.scores.notes().all(Note::Kind::ticket, site.host.scores.day_began()).back()->value == number);
        site.press(Button::a);
        CHECK(site.scene() == "attract");
    }
}

TEST_CASE("a stamp is for a finished match, at the stall that it was played at, and keeps the best medal") {
    const auto stall = [](const char* id) { return Stall{id, "", "", {}, "", {}, {}}; };
    StampCard card({stall("rush"), stall("snake"), stall("practice")});
    const auto play = [&](const char* game, int medal, Ending ending = Ending::finished) {
        Record record;
        record.game = game;
        record.ending = ending;
        Score score;
        score.medal = medal;
        card.stamp(record, built_games(), score);
    };
    play("rush", 3, Ending::abandoned);
    play("snake", 2);
    play("snake", 1);
    play("taiko", 0);
    CHECK(std::array{card.places()[0].stamped, card.places()[1].stamped, card.places()[2].stamped} ==
          std::array{false, true, true});
    CHECK(std::array{card.wins_prize({}), card.wins_prize({.prize_stamps = 2}), card.wins_prize({.prize_stamps = 3}),
                     card.wins_prize({.prize_medal = 2}),
                     card.wins_prize({.prize_medal = 3})} == std::array{false, true, false, true, false});
}

TEST_CASE("a booth offers short courses, unless its operator says otherwise") {
    const auto offers = [](const BoothSettings& settings, const std::string& id) {
        Offer offer{built_games().games()};
        narrow_for_booth(offer, settings, {});
        for (const GameRef& game : offer.games)
            for (const auto& course : game->courses)
                if (game->id + "/" + course->id == id) return true;
        return false;
    };
    CHECK(offers({}, "crates/sprint"));
    CHECK_FALSE(offers({}, "crates/puzzle-1"));
    CHECK_FALSE(offers({.longest_course = 60}, "crates/sprint"));
    CHECK(offers({.offer = {{"crates/puzzle-1", true}}}, "crates/puzzle-1"));
    CHECK_FALSE(offers({.offer = {{"crates", false}}}, "crates/rush"));
    CHECK(unknown_offers({.offer = {{"crate", false}}}, built_games()) == std::vector<std::string>{"crate"});
}

TEST_CASE_FIXTURE(Ground, "a game that throws twice in previews is turned off, and stays so") {
    const Catalogue broken({program_folder() / "test-games" / "broken"});
    {
        Site site = open({.rush = true}, broken);
        site.wait(40);
        CHECK(site.host.library.disabled().holds(*broken.game("broken")));
        site.press(Button::a);
        CHECK(site.scene() == "attract");
    }
    const Record kept = read_record(entries_of(data.path / "records").at(0));
    CHECK(kept.failure == "lost the beat");

    CHECK(open({.rush = true}, broken).host.library.offer().games.empty());
}

TEST_CASE("a turn ends between runs, a little later in a run, and much later in a Rush or at a result") {
    using Role = Scene::Role;
    const auto is_over = [](double minutes, Role role, bool in_a_rush = false) {
        Turn turn(5);
        turn.advance(60 * minutes);
        return turn.is_over(role, in_a_rush);
    };
    CHECK(std::array{is_over(4.9, Role::street), is_over(5, Role::street), is_over(5, Role::choosing)} ==
          std::array{false, true, true});
    CHECK(std::array{is_over(7.9, Role::other), is_over(8, Role::other)} == std::array{false, true});
    CHECK(std::array{is_over(19, Role::other, true), is_over(19, Role::reward), is_over(20, Role::rush, true)} ==
          std::array{false, false, true});
    Turn unlimited(0);
    unlimited.advance(1e6);
    CHECK(unlimited.admits());
}

TEST_CASE_FIXTURE(Ground, "random visitors meet no dead end") {
    Site site = open({});
    Crowd crowd(site.host, 1);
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

TEST_CASE("a dropped package opens the import, but never in a booth") {
    const TestFolder data;
    write_file(data.path / "jam" / "one.ZIP", "");
    Visitor visitor(drum_alone(), data.path);
    const auto drop = [&] {
        visitor.app.hear({.kind = Event::Kind::file, .text = utf8(data.path / "jam")});
        visitor.app.settle_stack();
    };
    visitor.navigator.open_menu();
    drop();
    drop();
    CHECK(visitor.scene() == "import");
    CHECK(visitor.app.depth() == 2);

    visitor.app.quit();
    const Booth booth(visitor.host);
    drop();
    visitor.navigator.open_import();
    visitor.app.settle_stack();
    CHECK(visitor.scene() == "attract");
}
