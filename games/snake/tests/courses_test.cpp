// The board file, and what the bots make of the courses.
#include "board_file.hpp"
#include "support/games.hpp"

#include <algorithm>

using namespace ennichi;
using namespace snake;

namespace {

constexpr std::string_view pond =
    "Pond\nedges: walls\nquota: 3 4 5\nseconds: 30\n......\n.2....\n.==>..\n.3..#.\n......\n";

std::string repeated(std::string_view text, int count) {
    std::string all;
    for (; count > 0; --count) all += text;
    return all;
}

Listing only(std::string_view file, int level = 3) {
    const std::vector<Listing> listings = read_boards(file, level);
    REQUIRE(listings.size() == 1);
    return listings[0];
}

double mean_festival_score(const std::string& bot, int level) {
    constexpr int seeds = 10;
    double sum = 0;
    for (int seed = 1; seed <= seeds; ++seed) sum += test::play("snake", "festival", level, seed, bot).score;
    return sum / seeds;
}

}  // namespace

TEST_CASE("a board is read for its level") {
    for (const int level : {1, 2, 3}) {
        const Listing listing = only(pond, level);
        REQUIRE(!listing.fault);
        CHECK(listing.title == "Pond");
        CHECK(listing.board.size() == 30);
        CHECK(listing.board.start == Cell{3, 2});
        CHECK(listing.board.length == 3);
        CHECK(listing.board.edges == Edges::walls);
        CHECK(listing.board.seconds == 30);
        CHECK(listing.board.quota == 2 + level);
        CHECK(std::ranges::count(listing.board.rocks, true) == level);
    }
}

TEST_CASE("a board reads the same however it was saved") {
    for (const std::string& file :
         {"\xEF\xBB\xBF" + std::string(pond), replaced(pond, "\n", "\r\n"), replaced(pond, "\n", "\r"),
          replaced(pond, "\n", "\n\n"), replaced(pond, "\n", " \t\n  "), replaced(pond, "edges: walls", "EDGES :Walls"),
          replaced(pond, "Pond", "title: Pond"), "My boards\n; a comment\n" + std::string(pond), only(pond).text}) {
        const Listing listing = only(file);
        CHECK(!listing.fault);
        CHECK(listing.title == "Pond");
        CHECK(listing.board == only(pond).board);
    }
}

TEST_CASE("a fault names its line and its mend") {
    struct Case {
        std::string_view from, to;
        int line;
        std::string_view says;
    };
    for (const Case& bad : std::initializer_list<Case>{{"edges", "sides", 2, "not a setting"},
                                                       {"walls", "wall", 2, "one of: wrap walls"},
                                                       {"3 4 5", "3 4", 3, "each of the three levels"},
                                                       {"3 4 5", "99999999999", 3, "0 to 300"},
                                                       {"30", "30.5", 4, "whole number"},
                                                       {"quota: 3 4 5", "goal: race", 9, "needs a quota"},
                                                       {".2....", ".2.x..", 6, "column 4 holds an unknown mark"},
                                                       {".2....", ".2...", 6, "has 5 cells; give it 6"},
                                                       {".2....", ".2..=.", 6, "stray ="},
                                                       {".3..#.", ".3..v.", 8, "second head"},
                                                       {".3..#.\n......", "3...#.\n.2....", 9, "column 1 is walled in"},
                                                       {"==>", "...", 9, "no dragon"},
                                                       {".2....\n", "", 8, "5 to 15 high"}}) {
        CAPTURE(bad.to);
        const Listing listing = only(replaced(pond, bad.from, bad.to));
        REQUIRE(listing.fault);
        CHECK(listing.fault->line == bad.line);
        CHECK(listing.fault->message.find(bad.says) != std::string::npos);
    }
}

TEST_CASE("a mistyped row is named wherever it stands, and never becomes a title") {
    for (const std::string row : {"..x...", "..＃...", "．．．．．．", "。。。。。。", "……", "..\t...", ". . . . . .",
                                  "......;", "...... top row", "..:...", "..ab..", "..あ...", ",,,#,,", "------",
                                  "oooooo", "□□□□□□", "22x222", "...", "\x81\x44\x81\x44\x81\x44\x81\x44\x81\x44"}) {
        for (const int line : {2, 4, 7}) {
            CAPTURE(row);
            CAPTURE(line);
            std::vector<std::string> lines{"Pond", "......", "......", ".==>..", "......", "......"};
            lines.insert(lines.begin() + line - 1, row);
            std::string file;
            for (const std::string& text : lines) file += text + '\n';
            const std::vector<Listing> listings = read_boards(file + std::string(pond), 3);
            REQUIRE(listings.size() == 2);
            REQUIRE(listings[0].fault);
            // The first row sets the width, so when it is the short one the second is named.
            CHECK(listings[0].fault->line == (row == "..." && line == 2 ? 3 : line));
            CHECK(!listings[1].fault);
        }
    }
    CHECK(read_boards("..#..\n" + std::string(pond), 3)[0].fault->message.starts_with("this row stands alone"));
}

TEST_CASE("a mistyped setting is named, and never becomes a title") {
    for (const char* setting : {"edges = walls", "edges=walls",   "edges walls",    "Edges Walls",
                                "edges\twalls",  "edges；walls",  "edges; walls",   "edges＝walls",
                                "edges：walls",  "Edges - walls", "edgeswalls",     "edges",
                                "edge: walls",   "Egdes: walls",  "edge walls",     "ｅｄｇｅｓ: ｗａｌｌｓ",
                                "Sides: walls",  "Speed: fast",   "Time limit: 60", "時間: 60",
                                "Walls: yes",    "Step 200",      "Qouta 5",        "title = Lake",
                                "title Lake",    "Titel: Lake",   "Author: Me",     "# edges: walls"}) {
        CAPTURE(std::string(setting));
        const Listing listing = only(replaced(pond, "edges: walls", setting));
        REQUIRE(listing.fault);
        CHECK(listing.fault->line == 2);
        CHECK(listing.fault->message.starts_with("this is not a setting"));
    }
    CHECK(only(replaced(pond, "edges: ", "edges ")).fault->message.find(R"(write "edges:")") != std::string::npos);
    CHECK(only(replaced(pond, "seconds: 30", "edges: wrap")).fault->message.starts_with("edges is set twice"));
}

TEST_CASE("a setting after the rows is not handed to the next board") {
    const std::string first(pond);
    const std::string rows = first.substr(first.find('.'));
    for (const std::string& after : {std::string(), "\n" + first, first, rows, "\n" + rows}) {
        CAPTURE(after);
        const Listing listing = read_boards((first + "food: timed\n").append(after), 3)[0];
        REQUIRE(listing.fault);
        CHECK(listing.fault->line == 10);
        CHECK(listing.fault->message.find("move it above") != std::string::npos);
    }
    CHECK(read_boards(first + "\nfood: timed\n\n" + first, 3)[0].fault->line == 11);

    const std::vector<Listing> untitled = read_boards(first + "\nfood: timed\n" + rows, 3);
    REQUIRE(untitled.size() == 2);
    CHECK((!untitled[0].fault && !untitled[1].fault));
    CHECK(untitled[1].board.feeding == Feeding::timed);
}

TEST_CASE("ordinary titles are titles") {
    for (const std::string title : {"Level 2: Easy",
                                    "Level 3: Walls",
                                    "Pond: the return",
                                    "2",
                                    "#3",
                                    "Lv.2",
                                    "Ver. 2.3",
                                    "1-2",
                                    "Step 1",
                                    "Step 2: Turns",
                                    "Food court",
                                    "Goal",
                                    "Good luck",
                                    "Wait...",
                                    "===== Pond =====",
                                    "--- Pond ---",
                                    "## Pond",
                                    "いけ",
                                    "ステージ1: 池",
                                    "池。",
                                    "Caf\xE9"}) {
        CAPTURE(title);
        const std::string board = replaced(pond, "Pond", title + "\n; edges = wrap\n；メモ");
        const std::vector<Listing> listings = read_boards(board + board, 3);
        REQUIRE(listings.size() == 2);
        for (const Listing& listing : listings) {
            CHECK(!listing.fault);
            CHECK(listing.title == title);
        }
    }
    CHECK(only(replaced(pond, "Pond", "title: ..>.. speed: 3")).title == "..>.. speed: 3");
}

TEST_CASE("a file past the limits is refused") {
    CHECK(read_boards(repeated(pond, most_boards), 1).size() == most_boards);
    CHECK(only(repeated(pond, most_boards + 1)).fault);
    CHECK(only(repeated(std::string(26, '.') + "\n", 5)).fault->line == 1);
    CHECK(only(repeated(".....\n", 10000)).fault->line == 16);
    CHECK(only(std::string_view("\xFF\xFE.\0.\0", 6)).fault->message.ends_with("save it as UTF-8"));
}

TEST_CASE("a player's file gives its sound boards as courses, and names the others") {
    const test::TestFolder folder;
    const fs::path file = folder.path / "boards.txt";
    write_durably(file, std::string(pond) + replaced(pond, "walls", "soft") + replaced(pond, "Pond", "Lake"));
    const ImportedCourses imported = import_courses(test::runner(), *test::built_games().find("snake"), file);
    REQUIRE(imported.game->courses.size() == 2);
    CHECK(imported.game->courses[1]->title.english == "Lake");
    CHECK(imported.game->courses[1]->time_limit == ticks(30));
    CHECK(imported.faults.size() == 1);
}

TEST_CASE("a board with any slip in it is refused, or has a dragon on free cells") {
    Rng rng(7);
    for (int round = 0; round < 2000; ++round) {
        std::string file(pond);
        for (int slips = rng.whole(1, 3); slips > 0; --slips) {
            const char slip = rng.pick(std::string_view(".#23=<>^v:; \nx9"));
            file[rng.below(file.size())] = slip;
        }
        for (const Listing& listing : read_boards(file, 3)) {
            if (listing.fault) continue;
            const Board& board = listing.board;
            REQUIRE(std::ssize(board.rocks) == board.size());
            Cell cell = board.start;
            for (int part = 0; part < board.length; ++part, cell = cell + -board.heading)
                REQUIRE((board.holds(cell) && !board.rocks[board.index(cell)]));
        }
    }
}

// A full course is 7,200 ticks, so these take 20 seeds. docs/snake.md has the figures for 200.
TEST_CASE("the expert wins at least 95% on every full course and level") {
    for (const auto& course : test::built_games().find("snake")->courses_of(CourseKind::full)) {
        for (const int level : {1, 2, 3}) {
            CAPTURE(course->id);
            CAPTURE(level);
            CHECK(test::win_rate("snake", course->id, level, 20) >= 0.95);
        }
    }
}

TEST_CASE("on festival, idle and masher score under a fifth of the expert") {
    for (const int level : {1, 2, 3}) {
        const double expert = mean_festival_score("expert", level);
        CHECK(mean_festival_score("idle", level) < expert / 5);
        CHECK(mean_festival_score("masher", level) < expert / 5);
    }
}

TEST_CASE("rush and boss are always won by skill, and seldom by luck") {
    for (const char* course : {"rush", "boss"}) {
        for (const int level : {1, 2, 3}) {
            CAPTURE(course);
            CAPTURE(level);
            CHECK(test::win_rate("snake", course, level, 200) == 1);
            CHECK(test::win_rate("snake", course, level, 200, "novice") == 1);
            CHECK(test::win_rate("snake", course, level, 200, "idle") <= 0.1);
            CHECK(test::win_rate("snake", course, level, 200, "masher") <= 0.15);
        }
    }
}

TEST_CASE("a board that a record carries still plays, though its file would now be faulted") {
    const std::string text = "edges walls\nquota: 3\nquota: 4\n.....\n.=>..\n.....\n.....\n.....\n";
    CHECK(read_boards(text, 1).at(0).fault.has_value());
    const Listing played = read_listed_board(text, 1);
    CHECK_FALSE(played.fault.has_value());
    CHECK(played.board.quota == 4);
    CHECK(played.board.edges == Edges::wrap);
}

TEST_CASE("a CPU scores as a person of its skill does, and never crashes at once") {
    struct Person {
        float skill;
        int least, most;  ///< Its mean score.
    };
    constexpr int seeds = 10;
    const GameRef game = test::built_games().find("snake");
    for (const Person person : {Person{0, 250, 550}, Person{0.5F, 650, 1200}, Person{1, 1700, 2400}}) {
        CAPTURE(person.skill);
        int sum = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            const RunSpec festival{game, game->course("festival"), 1, seed};
            sum += test::simulate(festival, "cpu", {.skill = person.skill}).result.score;
            const RunSpec walls{game, game->course("walls"), 1, seed};
            CHECK(test::simulate(walls, "cpu", {.skill = person.skill}).result.ticks > ticks(10));
        }
        CHECK(sum / seeds >= person.least);
        CHECK(sum / seeds <= person.most);
    }
}
