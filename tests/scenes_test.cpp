#include "support/visitor.hpp"

using namespace ennichi;
using namespace ennichi::test;

TEST_CASE("keys alone, a pad alone and a pointer alone each get from the menu to a saved result and back") {
    for (const Controller hand : {left_keys, right_keys, a_pad, mouse}) {
        const TestFolder data;
        Visitor visitor(drum_alone(), data.path);
        const auto use = [&](Button button, Vec2 at, std::string_view leads_to) {
            if (hand == mouse)
                visitor.click(at);
            else
                visitor.press(button, hand);
            REQUIRE_MESSAGE(visitor.wait_for(leads_to, 15), "at ", visitor.scene());
            visitor.look();
        };
        visitor.navigator.open_menu();
        use(Button::right, {870, 480}, "menu");
        use(Button::a, {560, 670}, "courses");
        use(Button::a, {300, 170}, "play");
        use(Button::a, {640, 612}, "result");
        CHECK(records_in(data.path).size() == 1);
        use(Button::b, {130, 670}, "courses");
        use(Button::b, {130, 670}, "menu");
        CHECK(visitor.services.assets.missing().empty());
    }
}

TEST_CASE("mashing never runs through a screen") {
    for (const int frames_between : {1, 4, 9, 13}) {
        const TestFolder data;
        Visitor visitor(drum_alone(), data.path);
        const auto mash = [&](double seconds) {
            for (int frame = 0; frame < seconds * 60; ++frame) {
                if (frame % frames_between == 0) visitor.tap(Button::a);
                visitor.wait(1.0 / 60);
            }
        };
        visitor.navigator.open_menu();
        visitor.press(Button::right);
        mash(3);
        CHECK(visitor.scene() == "courses");
        visitor.press(Button::a);
        visitor.press(Button::a);
        mash(20);
        CHECK(visitor.scene() == "result");
        CHECK(records_in(data.path).size() == 1);
    }
}

TEST_CASE("a resting mouse does not take the focus from the keys") {
    const TestFolder data;
    Visitor visitor(drum_alone(), data.path);
    visitor.open_play("drum", "main");
    visitor.app.hear({.kind = Event::Kind::point, .from = mouse, .at = {640, 530}});  // Where Leave will be.
    visitor.press(Button::a);
    visitor.press(Button::menu);
    visitor.press(Button::a);
    visitor.wait(1);
    CHECK(visitor.scene() == "play");
}

TEST_CASE("lost focus, an unplugged pad, Start and the pause button each stop the clock") {
    const std::array<std::function<void(Visitor&)>, 4> causes{
        [](Visitor& visitor) { visitor.app.hear({Event::Kind::focus_lost}); },
        [](Visitor& visitor) { visitor.app.hear({Event::Kind::unplugged, a_pad}); },
        [](Visitor& visitor) { visitor.press(Button::menu, a_pad); },
        [](Visitor& visitor) { visitor.click({1244, 36}); }};
    for (const auto& cause : causes) {
        const TestFolder data;
        Visitor visitor(drum_alone(), data.path);
        visitor.open_play("drum", "main");
        visitor.press(Button::a, a_pad);
        visitor.wait(3);
        cause(visitor);
        visitor.wait(30);
        REQUIRE(visitor.scene() == "pause");
        visitor.press(Button::b);
        visitor.wait(7);
        CHECK(visitor.scene() == "play");
        CHECK(visitor.wait_for("result"));
    }
}

TEST_CASE("a file dropped on the window opens as courses or as a replay, or is explained") {
    const TestFolder data;
    for (const auto& [bytes, opens] :
         {std::pair<std::string, std::string>{"#####\r\n#@$.#\r\n#####\r\n", "play"},
          {"#####\n#@$.#\n#####\n\n#####\n#.$@#\n#####\n", "courses"},
          {read_file(ENNICHI_SOURCE_DIR "/tests/records/taiko.rush.json", megabyte), "replay"},
          {"A shopping list", "message"}}) {
        Visitor visitor(built_games(), data.path);
        visitor.navigator.open_menu();
        write_durably(data.path / "dropped", bytes);
        visitor.app.hear({.kind = Event::Kind::file, .text = utf8(data.path / "dropped")});
        visitor.host.catch_up();
        CHECK(visitor.wait_for(opens, 0.1));
        visitor.look();
        if (opens == "courses") CHECK(visitor.host.library.in_focus->id == "crates");
    }
}

TEST_CASE("a missing module is named") {
    const TestFolder folder;
    write_durably(folder.path / "game.json", read_file(drum_alone().game("drum")->folder / "game.json", megabyte));
    CHECK_THROWS_WITH(runner().describe(*Catalogue({folder.path}).game("drum")),
                      doctest::Contains("is missing; build the game again"));
}

TEST_CASE("a replay shows the same picture however it came to a tick") {
    const TestFolder data;
    const GameRef snake = built_games().game("snake");
    const Record record = simulate({snake, snake->courses.front(), 1, 3}, "expert");
    const auto picture_after = [&](int start, std::initializer_list<Button> steps) {
        Visitor visitor(built_games(), data.path);
        visitor.navigator.open_replay(record, start);
        visitor.tap(Button::a);
        for (const Button step : steps) visitor.tap(step);
        visitor.wait(0.5);
        return visitor.look().pixels;
    };
    CHECK(picture_after(1200, {}) == picture_after(1202, {Button::left, Button::left}));
    CHECK(picture_after(1200, {}) == picture_after(1199, {Button::right}));
    CHECK(picture_after(1200, {}) != picture_after(1200, {Button::right}));
}

TEST_CASE("settings are changed on their screen and kept") {
    const TestFolder data;
    {
        Visitor visitor(drum_alone(), data.path);
        visitor.navigator.open_settings(true);
        for (const Button button :
             {Button::right, Button::down, Button::left, Button::down, Button::down, Button::down, Button::a})
            visitor.press(button);
        visitor.click({430, 660});
        REQUIRE(visitor.scene() == "keys");
        visitor.click({600, 200});
        visitor.app.hear({.kind = Event::Kind::key, .text = "Space", .place = "Space"});
        visitor.look();
    }
    const Visitor next(drum_alone(), data.path);
    CHECK(next.host.settings.values().language == Language::japanese);
    CHECK(next.services.preferences.reduced_motion);
    CHECK(next.host.settings.values().music == Settings().music - 1);
    CHECK(next.services.controllers.bindings[0][0] == "Space");
    CHECK(next.services.controllers.bindings[0][4] == "W");
}

TEST_CASE("every text is in both languages, in glyphs that the font has") {
    const TestFolder data;
    Visitor visitor(built_games(), data.path);
    const auto check = [&](const Phrase& phrase) {
        CHECK_MESSAGE(visitor.services.graphics.font.missing_from(phrase.english + phrase.japanese).empty(),
                      phrase.english);
    };
    for (const auto& [key, phrase] : visitor.services.texts) check(phrase);
    for (const GameRef& game : built_games().games()) {
        CHECK_MESSAGE(game->title.english != game->title.japanese, game->id);
        for (const Phrase& phrase : {game->title, game->blurb}) check(phrase);
        for (const auto& [key, phrase] : game->texts) check(phrase);
        for (const auto& course : game->courses)
            for (const Phrase& phrase : {course->title, course->chapter, course->command}) check(phrase);
    }
}

TEST_CASE("a run that scores nothing is saved, but does not rank or ask for a name") {
    const TestFolder data;
    Visitor visitor(drum_alone(), data.path);
    visitor.open_play("drum", "main", false);
    REQUIRE(visitor.wait_for("result", 15));
    for (const Button button : {Button::right, Button::right, Button::right, Button::a}) visitor.press(button);
    CHECK(visitor.scene() == "replay");  // "Watch" is the last button.
    visitor.host.catch_up();
    CHECK(records_in(data.path).size() == 1);
    CHECK(visitor.host.scores.keys().empty());
}

TEST_CASE("the warning stays up for as long as a run cannot be saved") {
    const TestFolder data;
    write_durably(data.path / "records", "a file where the folder should be");
    Visitor visitor(drum_alone(), data.path);
    visitor.open_play("drum", "main", false);
    REQUIRE(visitor.wait_for("result", 15));
    visitor.wait(60);
    REQUIRE(visitor.app.warning.has_value());
    CHECK(visitor.app.warning->text == "@only-in-memory");
    fs::remove(data.path / "records");
    visitor.wait(3);
    CHECK_FALSE(visitor.app.warning.has_value());
    CHECK(records_in(data.path).size() == 1);
}
