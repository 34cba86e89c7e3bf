// What brings a player back: the stamp book, Today's Rush, a kept place, and collections of their own.
#include "scores/stamp_book.hpp"
#include "support/visitor.hpp"

using namespace ennichi;
using namespace ennichi::test;

namespace {

constexpr std::string_view two_levels = "; One\n#####\n#@$.#\n#####\n\n; Two\n######\n#@ $.#\n######\n";

struct Home : TestFolder {
    std::optional<Visitor> visitor;

    Home() { restart(); }
    void restart() {
        visitor.reset();
        visitor.emplace(built_games(), path);
        visitor->navigator.open_menu();
        visitor->host.catch_up();
        visitor->wait(0.5);
    }
    void give(Event::Kind kind, std::string_view text) {
        visitor->app.hear({.kind = kind, .text = std::string(text)});
        visitor->host.catch_up();
        visitor->wait(0.5);
    }
    [[nodiscard]] std::vector<fs::path> collections() const { return entries_of(path / "collections" / "crates"); }
};

ImportedCourses crates_from(std::string_view bytes) {
    return import_courses(runner(), *built_games().game("crates"), bytes, "mine.slc");
}

std::string in_slc(std::string_view levels) {
    return "<?xml version=\"1.0\" encoding=\"ISO-8859-1\"?>\r\n<SokobanLevels><LevelCollection>" + std::string(levels) +
           "</LevelCollection></SokobanLevels>";
}

}  // namespace

TEST_CASE_FIXTURE(Home, "the stamp book is worked out from the records, and points to what has not been tried") {
    const auto book = [this] { return StampBook(built_games().games(), visitor->host.scores); };
    std::size_t courses = 1;
    for (const GameRef& game : built_games().games()) courses += game->courses.size();
    CHECK(book().pages.size() == built_games().games().size() + 1);
    CHECK(book().most_stamps == courses);
    CHECK(book().stamps == 0);
    CHECK(book().next_page() == 0);

    visitor->navigator.open_rush();
    REQUIRE(visitor->wait_for("result", 90));
    const GameRef crates = built_games().game("crates");
    visitor->host.keeper.keep(as_a_person({crates, crates->course("puzzle-1"), 1, 1}));
    const int stamps = book().stamps;
    CHECK(stamps >= 6);  // The Rush, the four games or more that it met, and the puzzle.
    CHECK(book().medals >= 3);
    CHECK(book().pages[book().next_page()].next()->progress() == 0);
    CHECK(book().next_page() != 0);

    restart();
    CHECK(book().stamps == stamps);
    visitor->navigator.open_stamp_book();
    visitor->press(Button::a);
    CHECK(visitor->app.stage()->spec().game == book().pages[book().next_page()].game);
}

TEST_CASE_FIXTURE(Home, "Today's Rush is the same on a machine with other games, and has its own board") {
    const auto play = [](Visitor& player) {
        player.navigator.open_daily_rush();
        REQUIRE(player.wait_for("result", 90));
    };
    play(*visitor);
    const TestFolder elsewhere;
    Visitor other(Catalogue({program_folder() / "games", program_folder() / "test-games" / "drum"}), elsewhere.path);
    other.host.seeds();
    play(other);
    const Record here = records_in(path).at(0);
    CHECK(here.identity() == records_in(elsewhere.path).at(0).identity());
    CHECK(verify(here, built_games()));
    CHECK(here.may_rank());
    CHECK(Score::of(here, "", built_games()).board == BoardKey{"rush", "daily-2027-01-02"});
}

TEST_CASE_FIXTURE(Home, "an untimed course keeps its place across a restart, until it is finished or begun again") {
    const auto moves = [this] { return visitor->app.stage()->report().result().stats["moves"]; };
    const std::string level = "#######\n#@  $.#\n#######\n";
    give(Event::Kind::pasted, level);
    visitor->press(Button::a);
    for (int step = 0; step < 2; ++step) visitor->press(Button::right);
    const int left_at = visitor->tick();
    REQUIRE(moves() == 2);

    restart();
    give(Event::Kind::pasted, level);
    CHECK(visitor->tick() == left_at);
    CHECK(moves() == 2);
    visitor->press(Button::a);
    SUBCASE("finished") {
        visitor->press(Button::right);
        REQUIRE(visitor->wait_for("result"));
        CHECK(verify(records_in(path).at(0), built_games()));
        CHECK(records_in(path).at(0).result.success);
        restart();
        CHECK(entries_of(path / "places").empty());
    }
    SUBCASE("begun again") {
        for (const Button button : {Button::menu, Button::down, Button::a}) visitor->press(button);
        visitor->wait(0.5);
        CHECK(moves() == 0);
        CHECK(entries_of(path / "places").empty());
    }
}

TEST_CASE_FIXTURE(Home, "a collection is remembered once, with what was solved") {
    const fs::path file = path / path_of("ぼくの.txt");
    write_file(file, two_levels);
    for (int drop = 0; drop < 2; ++drop) give(Event::Kind::file, utf8(file));
    REQUIRE(visitor->scene() == "courses");
    for (const Button button : {Button::a, Button::a, Button::right}) visitor->press(button);
    REQUIRE(visitor->wait_for("result"));
    write_file(file, "#####\n#.$@#\n#####\n");
    give(Event::Kind::file, utf8(file));
    fs::remove(file);
    REQUIRE(collections().size() == 2);
    CHECK(read_file(collections()[1], 100) == two_levels);

    restart();
    visitor->navigator.open_collections(built_games().game("crates"));
    visitor->press(Button::right);
    visitor->press(Button::a);
    visitor->host.catch_up();
    REQUIRE(visitor->wait_for("courses"));
    const GameRef mine = crates_from(two_levels).game;
    CHECK(visitor->host.scores.has(Stamp::of(*mine, *mine->courses[0])));
    CHECK_FALSE(visitor->host.scores.has(Stamp::of(*mine, *mine->courses[1])));
}

TEST_CASE("a collection in XML gives the courses that its text would, and names a level that is wrong") {
    const std::string one = "<Level Id=\"Caf\xE9 &amp; tea\"><L>#####</L><L>#@$.#</L><L>#####</L></Level>";
    const std::string two = "<Level Id=\"2\">\r\n<L>######</L>\r\n<L>#@ $.#</L>\r\n<L>######</L>\r\n</Level>";
    const Courses from_xml = crates_from(in_slc(one + two)).game->courses,
                  from_text = crates_from(two_levels).game->courses;
    REQUIRE(from_xml.size() == 2);
    CHECK(from_xml[0]->title.english == "Café & tea");
    for (const int index : {0, 1}) CHECK(from_xml[index]->layout() == from_text[index]->layout());

    const ImportedCourses faulty =
        crates_from(in_slc(one + "<Level Id=\"Lonely\"><L>####</L><L>#$.#</L><L>####</L></Level>"));
    REQUIRE(faulty.faults.size() == 1);
    CHECK(has(faulty.faults[0], "level Lonely"));
    CHECK_THROWS_WITH(crates_from(in_slc("<Level>")), doctest::Contains("mine.slc:2: is not well-formed XML"));
    CHECK_THROWS_WITH(crates_from("<?xml version=\"1.0\"?><svg/>"), doctest::Contains("no <SokobanLevels>"));
}

TEST_CASE_FIXTURE(Home, "Boards is one button on every screen, and a card gives no button two meanings") {
    visitor->press(Button::y);
    CHECK(visitor->scene() == "boards");
    for (const Button button : {Button::b, Button::right, Button::a, Button::y}) visitor->press(button);
    CHECK(visitor->scene() == "boards");

    visitor->open_play("swarm", "festival");
    visitor->press(Button::b);
    visitor->wait(0.5);
    CHECK(visitor->scene() == "play");
    visitor->press(Button::menu);
    CHECK(visitor->wait_for("boards", 1));
}

TEST_CASE("a result is close only within a tenth of its next medal") {
    const Course course{.medals = {100, 200, 300}};
    for (const int score : {90, 99, 180, 299}) CHECK(course.is_close_to_a_medal({.score = score}));
    for (const int score : {0, 89, 100, 179, 300}) CHECK_FALSE(course.is_close_to_a_medal({.score = score}));
    CHECK_FALSE(Course{.losses_rank = false, .medals = {100, 200, 300}}.is_close_to_a_medal({.score = 99}));
}
