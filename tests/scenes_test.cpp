#include "support/visitor.hpp"

using namespace ennichi;
using namespace ennichi::test;

namespace {

constexpr Controller pad{Device::pad, 7};

void open_game(Visitor& visitor, const std::string& id, const std::string& course) {
    const GameRef game = visitor.host.catalogue.game(id);
    visitor.app.push(menu_scene(visitor.host));
    visitor.host.open([&] {
        return play_scene(visitor.host, {.spec = {game, game->course(course), 1, 1}, .lineup = alone(visitor.studio)});
    });
    visitor.wait(0.1);
}

std::size_t records_in(const ScratchFolder& data) { return entries_of(data.path / "records").size(); }

}  // namespace

TEST_CASE("keys alone, a pad alone and a pointer alone each get from the menu to a saved result and back") {
    for (const Controller hand : {left_keys, right_keys, pad, mouse}) {
        const ScratchFolder data;
        Visitor visitor(drum_alone(), data.path);
        const auto use = [&](Button button, Vec2 at, std::string_view leads_to) {
            if (hand == mouse)
                visitor.click(at);
            else
                visitor.press(button, hand);
            REQUIRE_MESSAGE(visitor.wait_for(leads_to, 15), "at ", visitor.scene());
            visitor.look();
        };
        visitor.app.push(menu_scene(visitor.host));
        use(Button::right, {870, 480}, "menu");
        use(Button::a, {560, 670}, "courses");
        use(Button::a, {300, 170}, "play");
        use(Button::a, {640, 612}, "result");
        CHECK(records_in(data) == 1);
        use(Button::b, {130, 670}, "courses");
        use(Button::b, {130, 670}, "menu");
        CHECK(visitor.studio.assets.missing().empty());
    }
}

TEST_CASE("mashing never runs through a screen") {
    for (const int frames_between : {1, 4, 9, 13}) {
        const ScratchFolder data;
        Visitor visitor(drum_alone(), data.path);
        const auto mash = [&](double seconds) {
            for (int frame = 0; frame < seconds * 60; ++frame) {
                if (frame % frames_between == 0) visitor.tap(Button::a);
                visitor.wait(1.0 / 60);
            }
        };
        visitor.app.push(menu_scene(visitor.host));
        visitor.press(Button::right);
        mash(3);
        CHECK(visitor.scene() == "courses");
        visitor.press(Button::a);
        visitor.press(Button::a);
        mash(20);
        CHECK(visitor.scene() == "result");
        CHECK(records_in(data) == 1);
    }
}

TEST_CASE("a resting mouse does not take the focus from the keys") {
    const ScratchFolder data;
    Visitor visitor(drum_alone(), data.path);
    open_game(visitor, "drum", "main");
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
        [](Visitor& visitor) { visitor.app.hear({Event::Kind::unplugged, pad}); },
        [](Visitor& visitor) { visitor.press(Button::menu, pad); },
        [](Visitor& visitor) { visitor.click({1244, 36}); }};
    for (const auto& cause : causes) {
        const ScratchFolder data;
        Visitor visitor(drum_alone(), data.path);
        open_game(visitor, "drum", "main");
        visitor.press(Button::a, pad);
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

TEST_CASE("a game that throws or cannot be loaded gets a message, and the rest goes on") {
    for (const auto& [game, course] : {std::pair{"broken", "throws-in-tick"},
                                       {"broken", "throws-in-draw"},
                                       {"broken", "throws-at-birth"},
                                       {"other-sdk", "main"}}) {
        const ScratchFolder data;
        Visitor visitor(test_games(), data.path);
        open_game(visitor, game, course);
        visitor.look();
        visitor.wait(0.1);
        if (visitor.scene() == "play") visitor.press(Button::a);
        REQUIRE_MESSAGE(visitor.wait_for("message"), course);
        visitor.look();
        visitor.press(Button::a);
        CHECK(visitor.scene() == "menu");
    }
}

TEST_CASE("a file dropped on the window opens as courses or as a replay, or is explained") {
    const ScratchFolder data;
    for (const auto& [bytes, opens] :
         {std::pair<std::string, std::string>{"#####\r\n#@$.#\r\n#####\r\n", "courses"},
          {read_file(ENNICHI_SOURCE_DIR "/tests/records/taiko.rush.json", megabyte), "replay"},
          {"A shopping list", "message"}}) {
        Visitor visitor(built_games(), data.path);
        visitor.app.push(menu_scene(visitor.host));
        write_durably(data.path / "dropped", bytes);
        visitor.app.hear({.kind = Event::Kind::file, .text = utf8(data.path / "dropped")});
        CHECK(visitor.wait_for(opens, 0.1));
        visitor.look();
        if (opens == "courses") CHECK(visitor.host.current_game->id == "crates");
    }
}

TEST_CASE("a missing module is named") {
    const ScratchFolder folder;
    fs::copy_file(drum_alone().game("drum")->folder / "game.json", folder.path / "game.json");
    CHECK_THROWS_WITH(std::ignore = Catalogue({folder.path}).game("drum")->load(),
                      doctest::Contains("is missing; build the game again"));
}

TEST_CASE("a replay shows the same picture however it came to a tick") {
    const ScratchFolder data;
    const GameRef snake = built_games().game("snake");
    const Record record = simulate(snake->load(), {snake, snake->courses.front(), 1, 3}, "expert");
    const auto picture_after = [&](int start, std::initializer_list<Button> steps) {
        Visitor visitor(built_games(), data.path);
        visitor.app.push(replay_scene(visitor.host, record, start));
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
    const ScratchFolder data;
    {
        Visitor visitor(drum_alone(), data.path);
        visitor.studio.language = Language::english;
        visitor.app.push(settings_scene(visitor.host, true));
        for (const Button button :
             {Button::right, Button::down, Button::left, Button::down, Button::down, Button::down, Button::a})
            visitor.press(button);
        visitor.click({430, 660});
        REQUIRE(visitor.scene() == "keys");
        visitor.click({600, 200});
        visitor.app.hear({.kind = Event::Kind::key, .text = "Space"});
        visitor.look();
    }
    const Visitor next(drum_alone(), data.path);
    CHECK(next.studio.language == Language::japanese);
    CHECK(next.studio.reduced_motion);
    CHECK(next.host.settings().music == Settings().music - 1);
    CHECK(next.studio.bindings[0][0] == "Space");
    CHECK(next.studio.bindings[0][4] == "W");
}

TEST_CASE("every text is in both languages, in glyphs that the font has") {
    const ScratchFolder data;
    Visitor visitor(built_games(), data.path);
    const auto check = [&](const Phrase& phrase) {
        CHECK_MESSAGE(visitor.studio.font.missing_from(phrase.english + phrase.japanese).empty(), phrase.english);
    };
    for (const auto& [key, phrase] : visitor.studio.texts) check(phrase);
    for (const GameRef& game : built_games().games()) {
        CHECK_MESSAGE(game->title.english != game->title.japanese, game->id);
        for (const Phrase& phrase : {game->title, game->blurb}) check(phrase);
        for (const auto& [key, phrase] : game->texts) check(phrase);
        for (const auto& course : game->courses)
            for (const Phrase& phrase : {course->title, course->chapter, course->command}) check(phrase);
    }
}
