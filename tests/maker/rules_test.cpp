#include "graphics/bitmap_file.hpp"
#include "maker/icon.hpp"
#include "maker/new_game.hpp"
#include "maker/rules.hpp"
#include "support/games.hpp"

#include <ennichi/courses.hpp>

using namespace ennichi;

namespace {

const fs::path source_folder = ENNICHI_SOURCE_DIR;
using Names = std::vector<std::string>;

std::set<std::string> places_of(const Findings& findings) {
    std::set<std::string> places;
    for (const auto& [place, rule, words] : findings.all)
        places.insert(fmt::format("{}:{} {}", place.file, place.line, rule));
    return places;
}

/// The fixtures say on each line what it breaks.
std::set<std::string> places_marked_in(const Files& files) {
    std::set<std::string> places;
    for (const auto& [name, text] : files)
        for (std::size_t at = text.find(" breaks "); at != std::string::npos; at = text.find(" breaks ", at + 1))
            if (line_of(text, at) > 1)
                places.insert(fmt::format("{}:{} {}", name, line_of(text, at),
                                          text.substr(at + 8, text.find_first_of(" \n", at + 8) - at - 8)));
    return places;
}

/// Every rule that needs no compiler.
Findings check_built(const fs::path& source, const fs::path& built) {
    Submission submission;
    submission.files = read_package(source, submission.findings);
    check_files(submission);

    check_behaviour(submission, built);
    check_mentions(submission, built);
    return submission.findings;
}

Findings check_unruly(std::string_view course) {
    const ScratchFolder game;
    test::copy_folder(program_folder() / "maker-games" / "unruly", game.path);
    write_files(game.path,
                {{"game.json", replaced(read_file(game.path / "game.json", megabyte), R"("sound")", course)}});
    return check_built(game.path, game.path);
}

Findings check_whole(const Files& files) {
    Submission submission{files};
    const ScratchFolder workshop;
    check_submission(submission, workshop.path);
    return submission.findings;
}

}  // namespace

TEST_CASE("one check reports every broken rule at its line, and nothing else" * doctest::test_suite("compiler")) {
    Findings findings;
    Files files = read_package(source_folder / "tests/maker/untidy", findings);
    std::set<std::string> expected = places_marked_in(files);
    expected.insert({"game.json:0 manifest", "game.json:2 manifest", "game.json:3 glyph", "game.json:4 manifest",
                     "game.json:5 manifest", "game.json:8 manifest", "game.json:8 asset"});

    // These could not be committed, or would not survive it.
    const std::string rng = read_file(source_folder / "core/include/ennichi/rng.hpp", megabyte);
    const std::string picture = read_file(source_folder / "tests/media/deep.png", megabyte);
    files.insert({{"sjis.hpp", "\n// \x82\xB1\x82\xF1\x82\xC9\x82\xBF\x82\xCD\n"},
                  {"windows.hpp", "\xEF\xBB\xBF// こんにちは\r\n#include \"unused.hpp\"\r\n"},
                  {"assets/aux.txt", ""},
                  {"assets/why?.txt", ""},
                  {"assets/ねこ.txt", ""},
                  {"assets/Twin.txt", ""},
                  {"assets/twin.txt", ""},
                  {"assets/loud.WAV", "RIFF"},
                  {"assets/memo.m4a", ""},
                  {"assets/hero/idle.png", picture},
                  {"assets/enemy/idle.png", picture},
                  {"assets/photo.png", "not a picture"},
                  {"sdk/ennichi/rng.hpp", replaced(rng, "\n", "\r\n")},
                  {"ennichi/rng.hpp", replaced(rng, "#pragma once", "#pragma once // mine")}});
    expected.insert({"sjis.hpp:2 encoding", "assets/aux.txt:0 name", "assets/why?.txt:0 name", "assets/twin.txt:0 name",
                     "assets/loud.WAV:0 asset", "assets/photo.png:0 asset", "ennichi/rng.hpp:3 sdk"});

    findings = check_whole(files);
    CHECK(test::has(findings.report("", Language::english), "assets/memo.m4a is not a kind of file"));
    CHECK(listed(places_of(findings)) == listed(expected));
    for (const auto& [place, rule, words] : findings.all) {
        CAPTURE(words.english);
        CHECK(lines_of(words.english).size() == 2);  // A reason and a mend.
        CHECK(lines_of(words.japanese).size() == 2);
        for (const char* english : {"must ", " is ", "such as", "lies "})
            if (rule == "manifest") CHECK(words.japanese.find(english) == std::string::npos);
    }
}

TEST_CASE("a game with no tick, no draw and no game.json is told so in plain words" * doctest::test_suite("compiler")) {
    const Findings findings =
        check_whole({{"game.cpp", "#include <ennichi/game.hpp>\nstruct Empty {};\nENNICHI_GAME(Empty)\n"}});
    CHECK(findings.rules() == Names{"build", "manifest"});
    const std::string report = findings.report("mine", Language::english);
    CHECK(report.find("mine/game.cpp:") != std::string::npos);
    CHECK(report.find("void tick(const Input& input, Context& game)") != std::string::npos);
    CHECK(report.find("void draw(Canvas& canvas) const") != std::string::npos);
    CHECK(places_of(check_whole({{"game.json", "{\n\"id\" 1}"}})) ==
          std::set<std::string>{":0 build", "game.json:2 manifest"});
}

TEST_CASE("ordinary C++ passes the check" * doctest::test_suite("compiler")) {
    const Findings findings = check_whole(
        {{"game.json", R"({"id": "plain", "title": "Plain", "author": "Ennichi", "controls": {"a": "Go"},
                           "courses": [{"id": "main", "idle_wins": true, "levels": false}]})"},
         {"game.cpp", "#include \"ordinary.hpp\""},
         {"src/ordinary.hpp", replaced(read_file(source_folder / "tests/games/ordinary/ordinary.cpp", megabyte),
                                       "ENNICHI_GAME(Ordinary)", R"(struct Waits {
             static Input play(const Ordinary&, Hand&) { return {}; }
         };
         ENNICHI_GAME(Ordinary, bot<Waits>("expert")))")}});
    CHECK(findings.report("", Language::english) == "");
}

TEST_CASE("a function that is never written is named once, with the line that calls it" *
          doctest::test_suite("compiler")) {
    const Findings findings = check_whole({{"game.json", R"({"id": "plain", "title": "Plain", "author": "Ennichi",
                                                             "controls": {"a": "Go"}, "courses": [{"id": "main"}]})"},
                                           {"game.cpp", R"(#include <ennichi/game.hpp>
        void jump();
        struct Plain {
            void tick(const ennichi::Input&, ennichi::Context&) { jump(); }
            void draw(ennichi::Canvas&) const {}
        };
        ENNICHI_GAME(Plain))"}});
    CHECK(listed(places_of(findings)) == "game.cpp:4 build");
}

TEST_CASE("every template passes the check as it is" * doctest::test_suite("compiler")) {
    for (const std::string_view name : template_names) {
        const test::TestFolder folder;
        make_game({folder.path, std::string(name)}, test::built_games());
        Findings unused;
        CHECK(check_whole(read_package(folder.path, unused)).report(name, Language::english) == "");
    }
}

TEST_CASE("a source is compiled again when a file that it includes has changed" * doctest::test_suite("compiler")) {
    const test::TestFolder source, workshop;
    write_files(source.path, {{"a.CPP", "#include \"one.hpp\"\nint a() { return size; }"},
                              {"b.cpp", "int b() { return 2; }"},
                              {"src/one.hpp", "#include \"deep/size.txt\""},
                              {"src/deep/size.txt", "constexpr int size = 1;"}});
    Recipe recipe(source.path, workshop.path);
    CHECK(recipe.compile(Build::checked).errors.empty());
    write_files(source.path, {{"src/deep/size.txt", "constexpr int other = 1;"}});
    CHECK(places_of(recipe.compile(Build::checked).errors) == std::set<std::string>{"a.CPP:2 build"});
    CHECK(recipe.symbols().size() == 1);
}

TEST_CASE("a beginner's faults are reported at their own line" * doctest::test_suite("compiler")) {
    const ScratchFolder workshop;
    const fs::path source = source_folder / "tests/maker/beginner";
    Recipe recipe(source, workshop.path);
    REQUIRE(recipe.compile(Build::checked).errors.empty());
    REQUIRE(recipe.bake(Build::checked).empty());
    const auto game = std::make_shared<const Game>(read_game(recipe.built(Build::checked)));
    const std::string code = read_file(source / "faults.cpp", megabyte);

    JobRunner runner({.wrapper = recipe.compiler.runner_wrapper()});
    for (const auto& course : game->courses) {
        INFO(course->id);
        if (course->id == "stale" && recipe.compiler.runner_wrapper().empty()) continue;  // Only a sanitizer sees it.
        const Failure failure = runner.run({{game, course, 1, 1}}).failure.value();
        const int line = line_of(code, code.find("// " + course->id));
        CHECK(recipe.place_of(failure.stack, game->folder) == Place{"faults.cpp", line});
        CHECK(finding_for(failure).words.english.find(course->title.english) != std::string::npos);
    }
}

TEST_CASE("the check finds a fault that harms nothing at once" * doctest::test_suite("compiler")) {
#ifdef _WIN32
    return;  // MinGW has no AddressSanitizer.
#endif
    Findings unused;
    const Findings findings = check_whole(read_package(source_folder / "tests/maker/beginner", unused));
    const std::string code = read_file(source_folder / "tests/maker/beginner/faults.cpp", megabyte);
    CHECK(places_of(findings) == std::set{fmt::format("faults.cpp:{} crash", line_of(code, code.find("// stale")))});
}

TEST_CASE("a game with no icon is given a picture of its play, and one with an icon keeps it") {
    const ScratchFolder game;
    test::copy_folder(test::built_games().game("taiko")->folder, game.path);
    give_icon(game.path);
    CHECK_FALSE(fs::exists(game.path / "assets/icon.png"));
    fs::remove(game.path / "assets/icon.svg");
    give_icon(game.path);
    const Image icon = read_bitmap(game.path / "assets/icon.png");
    CHECK(icon.size == Size{260, 200});
    CHECK(std::set(icon.pixels.begin(), icon.pixels.end()).size() > 1000);
}

TEST_CASE("a package past the limit is a finding") {
    const ScratchFolder game;
    write_files(game.path, {{"assets/small.txt", "small"}, {"assets/large.wav", ""}, {"notes.txt", "not packed"}});
    fs::resize_file(game.path / "assets/large.wav", largest_package);
    Findings findings;
    CHECK(read_package(game.path, findings) == Files{{"assets/small.txt", "small"}});
    CHECK(places_of(findings) == std::set<std::string>{"assets/large.wav:0 size"});
}

#ifndef _WIN32  // MinGW cannot make links.
TEST_CASE("a link is a finding") {
    const ScratchFolder game;
    write_files(game.path, {{"assets/small.txt", "small"}, {"notes.txt", "not packed"}});
    fs::create_symlink(game.path / "notes.txt", game.path / "assets/link.svg");
    Findings findings;
    CHECK(read_package(game.path, findings) == Files{{"assets/small.txt", "small"}});
    CHECK(places_of(findings) == std::set<std::string>{"assets/link.svg:0 outside"});
}
#endif

TEST_CASE("each misbehaviour trips its own rule") {
    const std::vector<std::pair<std::string_view, Names>> cases{
        {R"("sound")", {}},
        {R"("crashes")", {"crash"}},
        {R"("throws")", {"crash"}},
        {R"("hangs")", {"hang"}},
        {R"("leaks")", {}},
        {R"("remembers")", {}},
        {R"("knows-its-process")", {"state"}},
        {R"("draw-counts")", {"draw"}},
        {R"("dawdles")", {"tick"}},
        {R"("overdraws")", {"frame"}},
        {R"("strobes")", {"flash"}},
        {R"("names-a-ghost")", {"asset"}},
        {R"("runs-off-its-sheet")", {"asset"}},
        {R"("cannot-be-won")", {"proof"}},
        {R"("cannot-be-won", "seconds": 0, "endless": true)", {}},
        {R"("sound", "timeout_wins": true)", {"idle"}},
        {R"("sound", "timeout_wins": true, "idle_wins": true)", {}},
    };
    for (const auto& one : cases) {
        const Findings findings = check_unruly(one.first);
        CHECK_MESSAGE(findings.rules() == one.second, std::string(one.first), findings.report("", Language::english));
    }
}

// scripts/test-kit gives them the whole check, which builds each twice more.
TEST_CASE("every built-in game keeps the rules that need no compiler") {
    REQUIRE(!test::built_games().games().empty());
    for (const GameRef& game : test::built_games().games()) {
        fs::path source;
        for (const char* shelf : {"games", "games/micro", "games/boss", "games/party"})
            if (fs::exists(source_folder / shelf / game->id)) source = source_folder / shelf / game->id;
        CHECK(check_built(source, game->folder).report(game->id, Language::english) == "");
    }
}

TEST_CASE("any text can be read as source") {
    Rng rng(1);
    const std::array<std::string_view, 14> pieces{"\"",  "'", "\\", "/*",         "*/", "//",      "\n",
                                                  "R\"", "(", ")",  "#include <", ">",  "a.text(", "1"};
    for (int trial = 0; trial < 3000; ++trial) {
        std::string text;
        for (int count = rng.below(12); count > 0; --count) text += rng.pick(pieces);
        for (const Source::Literal& literal : Source(text).literals) {
            CHECK(text.find('"' + literal.text) != std::string::npos);
            CHECK(literal.line <= line_of(text, text.size()));
        }
    }
}

TEST_CASE("a zip gives the same game however it was wrapped") {
    const Files game{{"game.json", "{}"}, {"game.cpp", "code"}, {"assets/a.svg", "art"}};
    const ScratchFolder scratch;
    for (const std::string wrapping : {"", "./", "ゲーム/", "jam/mine/", "mine\\"}) {
        Files zipped{{"__MACOSX/mine/._game.json", "fork"}};
        for (const auto& [name, bytes] : game)
            zipped[wrapping + (wrapping.ends_with('\\') ? replaced(name, "/", "\\") : name)] = bytes;
        for (const char* stray : {".DS_Store", "assets/Thumbs.db", "CMakeLists.txt", "build/games/game/game.json"})
            zipped[wrapping + stray] = "stray";
        write_zip(scratch.path / "game.zip", zipped);
        CHECK(read_zipped_package(scratch.path / "game.zip") == game);
    }
}

TEST_CASE("a zip from Japanese Windows or from a Mac keeps its names") {
    const ScratchFolder scratch;
    const fs::path file = scratch.path / "game.zip";
    // In Shift-JIS, the second byte of 表 is a backslash.
    for (const std::string stored : {"\x95\x5C\x82\xAA (1)", "表か\u3099 (1)"}) {
        const std::string blank(stored.size(), '_');
        write_zip(file, {{blank + "/game.json", "{}"}, {fmt::format("{0}/assets/{0}.JPG", blank), "art"}});
        std::string bytes = replaced(read_file(file, megabyte), blank, stored);
        // Neither system sets the flag that says that a name is UTF-8.
        for (const auto& [header, flags_at] : {std::pair("PK\3\4", 7), std::pair("PK\1\2", 9)})
            for (auto at = bytes.find(header); at != std::string::npos; at = bytes.find(header, at + 1))
                bytes[at + flags_at] = 0;
        write_durably(file, bytes);
        CHECK(read_zipped_package(file) == Files{{"game.json", "{}"}, {"assets/表が (1).JPG", "art"}});
    }
}

TEST_CASE("a zip that escapes, swells or is damaged is refused") {
    const ScratchFolder scratch;
    const fs::path file = scratch.path / "game.zip";
    const auto refused = [&](const std::string& name, const std::string& bytes, const char* why) {
        write_zip(file, {{"a/game.json", "{}"}, {name, bytes}});
        CHECK_THROWS_WITH_AS(read_zipped_package(file), doctest::Contains(why), Error);
    };
    for (const char* name : {"../out.cpp", "a/assets/../../../out", "/out", "C:/out", "a\\..\\..\\out"})
        refused(name, "", "leads out");
    refused("a/big.png", std::string(largest_package, '0'), "past the limit");
    refused("b/game.json", "{}", "more than one game");
    refused("a\\game.json", "{}", "twice");

    write_zip(file, {{"game.json", "{}"}, {"assets/stored.png", "abc"}});
    write_durably(file, replaced(read_file(file, megabyte), "abc", "abd"));
    CHECK_THROWS_WITH_AS(read_zipped_package(file), doctest::Contains("damaged"), Error);
}
