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
    CHECK(titles_in("はこ\n" + board + "Cr\xE8me\n" + board + "a\x01\x82z\n" + board) ==
          Titles{"はこ", "Crème", "a  z"});
    CHECK(titles_in(std::string(1000, 'x') + "\n" + board)[0].size() == 60);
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
    check_fault(read_level_file("<?xml version=\"1.0\"?>\n<L>#####</L>\n"), 1, "XML");
    check_fault(read_level_file("\xFF\xFE#"), 1, "UTF-16");
    check_fault(read_level_file(std::string(largest_file + 1, '#')), 1, "16 MB");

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
