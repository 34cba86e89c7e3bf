#include "boards.hpp"
#include "reader_checks.hpp"

#include <ennichi/rng.hpp>

using namespace crates;
using namespace crates::test;

namespace {

constexpr const char* plain = "######\n#@$ .#\n######\n";

std::vector<std::string> titles_in(const std::string& text) {
    const LevelFile file = read_level_file(text);
    CHECK(file.faults.empty());
    std::vector<std::string> titles;
    titles.reserve(file.levels.size());
    for (const LevelFile::Level& level : file.levels) titles.push_back(level.title);
    return titles;
}

void check_fault(const LevelFile& file, int line, const char* words) {
    REQUIRE(file.faults.size() == 1);
    CHECK(file.faults[0].line == line);
    CHECK_MESSAGE(file.faults[0].message.find(words) != std::string::npos, file.faults[0].message);
}

}  // namespace

TEST_CASE("a board is the same however it was saved") {
    for (const char* text : {
             "\xEF\xBB\xBF######\r\n#@$ .#\r\n######",
             "######\r#@$ .#\r######\r\x1A",
             "\n\nMy levels\n\n######  \n#@$-.#\t\n######\n\n\n",
             "######\n#pb_.#\n######\n",
             "######\n#@$\xC2\xA0.#\n######\n",
             "######  ; the top\n#@$ .#\n######\n",
             "|6#|#@$-.#|3(2#)|\n",
             "6#|#@$-.#|\n6#\n",
             "############\n# My levels\n\n#1\n######\n#@$ .#\n######\n#2 (3)\n-----\n...\n",
             "Comment:\n####\n#@.#\n####\nComment-End:\n######\n#@$ .#\n######\nComment: no end\nSolution\n2R\n",
             "NAME|Mine|BY|Me|\n;1\n######\n#@$ .#\n######",
         }) {
        CAPTURE(text);
        const LevelFile file = read_level_file(text);
        CHECK(file.faults.empty());
        REQUIRE(file.levels.size() == 1);
        CHECK(to_text(file.levels[0].rows) == plain);
    }
}

TEST_CASE("titles are found above and below boards") {
    const std::string board = plain;
    using Titles = std::vector<std::string>;
    CHECK(titles_in(board + "\n" + board) == Titles{"", ""});
    CHECK(titles_in("; Set\n\n; 1\n\n" + board + ";2\n" + board + "# Three #\n" + board) ==
          Titles{"1", "2", "# Three #"});
    CHECK(titles_in("Title: Set\n\n" + board + "TITLE: A\nAuthor: Me\n\n" + board + "ID: 7\ntitle: B") ==
          Titles{"A", "B"});
    CHECK(titles_in("Title: A\nnotes\n" + board + "\nTitle: B\n" + board) == Titles{"A", "B"});
    CHECK(titles_in("Title: A\n" + board + "Title: B\n" + board) == Titles{"A", "B"});
    CHECK(titles_in("First\n\n" + board + "\nSolution\nR\n\nLevel 2: Easy\n\n" + board) ==
          Titles{"First", "Level 2: Easy"});
    CHECK(titles_in(board + "\nSolution 1:\nrrU\n2(dL)\n\n" + board) == Titles{"", ""});
    CHECK(titles_in("A\nAuthor: Me\nRating: 5\n\n" + board + "Rating: 4\n\n" + board) == Titles{"A", ""});
    CHECK(titles_in(board + "\xEF\xBB\xBF; Joined\n" + board) == Titles{"", "Joined"});
    CHECK(titles_in("#########\n#       #\n# Boxes #\n#       #\n#########\n\n" + board) == Titles{"# Boxes #"});
}

TEST_CASE("ordinary titles are kept byte for byte") {
    for (const std::string& title : std::vector<std::string>{"Level 2: Easy",
                                                             "Set 1: Easy",
                                                             "Storehouse: the return",
                                                             "ステージ1: 倉庫",
                                                             "はこ",
                                                             "Cr\xE8me",
                                                             "#1",
                                                             "＃1",
                                                             "#50 (3)",
                                                             "## 12 ##",
                                                             "### Level 1",
                                                             "# 箱 #",
                                                             "500+",
                                                             "$100",
                                                             "$$$",
                                                             "C# and F#",
                                                             "me@example.com",
                                                             "Title Fight",
                                                             "Dull",
                                                             std::string(1000, 'x')}) {
        CAPTURE(title);
        const std::string level = title + "\n" + plain;
        CHECK(titles_in(level + level) == std::vector{title, title});
    }
}

TEST_CASE("a mistyped row is named wherever it stands, and never becomes a title") {
    struct Case {
        int index;
        const char* row;
        const char* words;
    };
    for (const Case& slip : {
             Case{0, "##＃###", "column 3 is not part of a board"},
             Case{0, "＃＃＃＃＃＃", "half-width"},
             Case{0, "#####3", "column 6"},
             Case{0, "###### top", "column 8"},
             Case{0, "##あ###", "column 3"},
             Case{0, "XXXXXX", "column 1"},
             Case{1, "#＠$ .#", "column 2"},
             Case{1, "#@$ .#x", "column 7"},
             Case{1, "#@$ .# start here", "column 8"},
             Case{1, "#@$\t.#", "column 4 is a tab"},
             Case{1, "#,@,$,,.,#", "column 2"},
             Case{1, "X@$ .X", "column 1"},
             Case{1, "#@$あ.#", "column 4"},
             Case{1, "#\x81\x97$ .#", "column 2"},
             Case{2, "#  4 #", "column 4"},
             Case{2, "# ab #", "column 3"},
             Case{3, "######`", "column 7"},
             Case{3, "######あ", "column 7"},
             Case{3, "######\xE3\x80\x80", "column 7"},
         }) {
        CAPTURE(std::string{slip.row});
        Rows rows{"######", "#@$ .#", "#    #", "######"};
        rows[slip.index] = slip.row;
        const LevelFile file = read_level_file("Bad\n" + to_text(rows) + "\n" + plain);
        REQUIRE(file.levels.size() == 1);
        CHECK(file.levels[0].title.empty());
        check_fault(file, 2 + slip.index, slip.words);
    }
}

TEST_CASE("a line that is apart from any board is named if it looks like a row or a title line") {
    const auto check = [](const std::string& lines, const char* words) {
        CAPTURE(lines);
        const LevelFile file = read_level_file(std::string{plain} + "\n" + lines + "\n\n" + plain);
        REQUIRE(file.levels.size() == 2);
        CHECK(file.levels[1].title.empty());
        check_fault(file, 5, words);
    };
    for (const char* row : {"#@ .#", "#   #", "#####\n# . #", "@$."}) check(row, "too few rows");
    for (const char* row : {"#@x.#", "＃＃＃＃＃\n＃＠＄．＃\n＃＃＃＃＃", "5#|#@$x.#|5#"})
        check(row, "not part of a board");
    for (const char* title : {"Titel: A", "Title = A", "Title；A", "title A"}) check(title, "Title: Name");
    check_fault(read_level_file("#####\nあ@$.#\n#####\n"), 2, "column 1");
    check_fault(read_level_file(std::string{plain} + "\nTitle: A\n"), 5, "no board follows");
}

TEST_CASE("a faulty board is named by its line, and the others still load") {
    struct Case {
        const char* board;
        int row;
        const char* words;
    };
    for (const Case& faulty : {
             Case{"######\n#@$ .\n######\n", 1, "wall is open"},
             Case{"######\n#@$ .#\n### ##\n", 2, "wall is open near column 4"},
             Case{"######\n#    #\n @$ . \n######\n", 2, "wall is open"},
             Case{"######\n# $ .#\n######\n", 0, "no player"},
             Case{"######\n#@$ .#\n#  @ #\n######\n", 2, "second player"},
             Case{"######\n#@$$.#\n######\n", 0, "2 crates ($) but 1 mark (.)"},
             Case{"######\n#@ * #\n######\n", 0, "no crate to move"},
             Case{"######\n#@$#.#\n######\n", 1, "walled off"},
             Case{"######\n#@$x.#\n######\n", 1, "column 4 is not part of a board"},
             Case{"101#|#@$.96-#|101#\n", 0, "larger than 100 by 100"},
             Case{"5#|#@$.#|98(#3-#|)5#\n", 0, "larger than 100 by 100"},
             Case{"99999999999(99999999999(9#|))\n", 0, "larger than 100 by 100"},
         }) {
        CAPTURE(faulty.board);
        const LevelFile file = read_level_file(std::string{plain} + "\n" + faulty.board + "Title: Bad\n\n" + plain);
        REQUIRE(file.levels.size() == 2);
        CHECK(file.levels[0].title.empty());
        CHECK(file.levels[1].title.empty());
        check_fault(file, 5 + faulty.row, faulty.words);
    }
}

TEST_CASE("odd but sound boards load") {
    CHECK(board_of("100#|#@$.95-#|97(#98-#|)100#").size() == 10'000);
    CHECK(board_of("6#|#+$--#|#4-#|6#").marks.size() == 1);
    CHECK(board_of("7#|#@$.#*#|7#").start.crates.size() == 1);
    CHECK(board_of("\t#####\n\t#@$.#\n\t#####\n").marks.size() == 1);
}

TEST_CASE("a file that cannot be read says why") {
    check_fault(read_level_file(""), 1, "no board");
    check_fault(read_level_file("\xFF\xFE#"), 1, "UTF-16");
    check_fault(read_level_file(std::string(largest_file + 1, '#')), 1, "16 MB");
    check_fault(read_level_file(std::string(largest_file, '\n')), 1, "4,000,000 lines");

    std::string faulty;
    std::string swelling;
    for (int i = 0; i < 2000; ++i) {
        faulty += "3#|#$#|3#\n\n";
        swelling += "100#|#@$.96#|98(100#|)\n\n";
    }
    std::string crowded;
    for (int i = 0; i < 200'002; ++i) crowded += "5#|#@$.#|5#\n\n";
    CHECK(read_level_file(crowded).levels.size() == 200'000);
    CHECK(read_level_file(faulty).faults.size() == 101);
    CHECK(read_level_file(swelling).faults.at(0).message.find("unpack") != std::string::npos);
}

TEST_CASE("damaged files are read soundly") {
    ennichi::Rng rng{3};
    const std::string_view likely = "#@$.*+ -|()29\n\r\t;:\xC2\xA0\xE3";
    for (int i = 0; i < 20'000; ++i) {
        std::string text = std::string{"; One\n"} + plain + "Title: é\n\n7#|#-@$.-#|#5-#|7#\nComment:\nComment-End:\n";
        for (int edits = rng.whole(1, 4); edits > 0; --edits) {
            const char symbol = rng.chance(0.8F) ? rng.pick(likely) : static_cast<char>(rng.below(256));
            const int at = rng.below(text.size());
            text.replace(at, rng.below(3), 1, symbol);
        }
        REQUIRE_MESSAGE(reads_soundly(text), text);
    }
}
