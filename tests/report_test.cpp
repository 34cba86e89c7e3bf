// `ennichi report` and `ennichi export`.
#include "match/rush.hpp"
#include "scores/notes.hpp"
#include "scores/score_book.hpp"
#include "support/games.hpp"
#include "system/base64.hpp"
#include "tools/report/commands.hpp"
#include "tools/report/figures.hpp"
#include "tools/report/page.hpp"
#include "tools/report/sheet.hpp"

using namespace ennichi;
using namespace ennichi::test;

namespace {

const std::string picture = base64("\x89PNG\r\n\x1A\n");

/// A bot's run, passed off as a person's.
Record run_of(const char* bot, std::int64_t seed, int level = 1, const char* course = "main") {
    const GameRef drum = test_games().game("drum");
    Record record = simulate({drum, drum->course(course), level, seed}, bot);
    record.bot.clear();
    record.played_at = "2027-01-02T14:05:09";
    return record;
}

Record stopped_at(int tick, std::int64_t seed, Ending ending = Ending::abandoned) {
    Record record = run_of("idle", seed);
    record.result.ticks = tick;
    record.ending = ending;
    return record;
}

/// It is won for some rounds and then lost. One round may be from under older rules.
Record rush_of(int wins, int older_round = 0) {
    Rush rush({}, 1, 5);
    for (int round = 1; !rush.decided(); ++round) {
        Record played = run_of(round <= wins ? "expert" : "idle", rush.pace().seed, 1, "rush");
        played.speed = rush.pace().speed;
        if (round == older_round) played.rules = 0;
        rush.count(*test_games().game("drum")->course("rush"), {played});
    }
    Record record = rush.record();
    record.played_at = "2027-01-02T14:05:09";
    return record;
}

struct Folder {
    test::TestFolder data;
    int files = 0;

    fs::path put(const std::string& bytes, const char* folder = "records") {
        fs::path file = data.path / folder / fmt::format("file-{:03}.json", ++files);
        write_durably(file, bytes);
        return file;
    }
    fs::path add(const Record& record) { return put(write_record(record)); }
    void report(const std::string& note, const std::optional<Record>& record) {
        put(write_report({"0.1.0", fmt::format("2027-01-02T15:00:{:02}", files), "play", note, picture}, record),
            "reports");
    }
    void say(const Record& record, Note::Kind kind, const std::string& name, int value = 0) {
        put(write_note({record.identity(), kind, name, value, std::to_string(files)}), "records/notes");
    }
    [[nodiscard]] History history() const { return gather(test_games(), {data.path}, data.path); }
};

/// By RFC 4180.
std::vector<std::vector<std::string>> parse_csv(std::string_view text) {
    std::vector<std::vector<std::string>> rows{{""}};
    bool quoted = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '"' && !(quoted && text.substr(at + 1, 1) == "\"")) {
            quoted = !quoted;
        } else if (!quoted && text[at] == ',') {
            rows.back().emplace_back();
        } else if (!quoted && text.substr(at, 2) == "\r\n") {
            rows.push_back({""});
            ++at;
        } else {
            rows.back().back() += text[at];
            at += text[at] == '"' ? 1 : 0;
        }
    }
    rows.pop_back();
    return rows;
}

}  // namespace

TEST_CASE("a course's figures count each person's run once, and believe only what replays") {
    Folder folder;
    const Record win = run_of("expert", 1);
    Record forged = win, older = run_of("expert", 2), bot = run_of("expert", 3), retry = run_of("idle", 4);
    forged.result.score = 999999;
    older.rules = 0;
    older.result.score = 888888;
    bot.bot = "expert";
    retry.retry = true;
    const fs::path forgery = folder.add(forged);
    for (const Record& record :
         {win, win, older, bot, retry, stopped_at(240, 5), stopped_at(0, 6), stopped_at(9, 7, Ending::crashed)})
        folder.add(record);
    folder.report("at the result", win);
    folder.report("in mid-run", stopped_at(100, 4));
    folder.say(win, Note::Kind::rating, "", 5);
    folder.say(retry, Note::Kind::rating, "", 1);

    const History history = folder.history();
    CHECK(history.copies == 2);
    CHECK(history.bots == 1);
    REQUIRE(history.notices.size() == 1);
    CHECK(has(history.notices[0], utf8(forgery) + ": is not a true record"));
    const std::vector<CourseFigures> figures = figures_of(history, test_games());
    REQUIRE(figures.size() == 1);
    const CourseFigures& drum = figures[0];
    CHECK(std::tuple(drum.plays, drum.tries, drum.wins, drum.unverified) == std::tuple(6, 3, 1, 1));
    CHECK(std::tuple(drum.retries, drum.untouched, drum.first_inputs.size()) == std::tuple(1, 2, 2U));
    CHECK(median(drum.gave_up) == 120);
    CHECK(median(drum.ratings) == 3);
    CHECK(drum.best->record.result == win.result);
    CHECK(drum.crashes.size() == 1);
    CHECK(drum.reports.size() == 2);
    for (const std::string& output : {write_page(history, test_games()), write_sheet(history)}) {
        CHECK(has(output, "in mid-run"));
        CHECK_FALSE(has(output, "888,888"));
        CHECK_FALSE(has(output, "888888"));
    }
}

TEST_CASE("too hard and too easy take enough runs") {
    Folder folder;
    for (int seed = 1; seed <= CourseFigures::fewest_tries; ++seed) {
        folder.add(run_of("expert", seed, 1));
        if (seed > 1) folder.add(run_of("idle", seed, 2));
        folder.add(run_of(seed <= 2 ? "expert" : "idle", seed, 3));
    }
    const History history = folder.history();
    const std::vector<CourseFigures> figures = figures_of(history, test_games());
    REQUIRE(figures.size() == 3);
    CHECK(worst_first(figures, Balance::too_easy) == std::vector{&figures[0]});
    CHECK(worst_first(figures, Balance::too_hard) == std::vector{&figures[2]});
    const std::string page = write_page(history, test_games());
    CHECK(page.find("2 of 8 won") < page.find("Plays by hour"));
}

TEST_CASE("a Rush is one play, and its rounds count for their own games even when one of them has changed") {
    Folder folder;
    const Record rush = rush_of(1, 2);
    folder.add(rush);
    folder.report("", rush.rounds[0]);
    const History history = folder.history();
    CHECK(history.runs() == 1);
    const std::vector<CourseFigures> figures = figures_of(history, test_games());
    REQUIRE(figures.size() == 2);
    CHECK(std::tuple(figures[0].plays, figures[0].tries, figures[0].wins) == std::tuple(5, 4, 1));
    CHECK(figures[1].unverified == 1);
}

TEST_CASE("a course that nobody can win is judged by its medals") {
    Folder folder;
    folder.add(rush_of(Rush::ranking().medals[0]));
    CHECK(has(write_page(folder.history(), test_games()), "1 of 1 got a medal"));
}

TEST_CASE("a record that ends the process when it is replayed is named, and the others still count") {
    Folder folder;
    const GameRef trap = test_games().game("trap");
    Record fatal = simulate({trap, trap->courses[0], 1, 1}, "idle");
    fatal.bot.clear();
    fatal.inputs = "5h16";
    folder.add(run_of("expert", 1));
    const fs::path file = folder.add(fatal);
    folder.add(run_of("expert", 2));
    const History history = folder.history();
    CHECK(std::ranges::count_if(history.plays, &Play::verified) == 2);
    REQUIRE(history.notices.size() == 1);
    CHECK(has(history.notices[0],
              utf8(file) + ": cannot be verified: trap (course main, level 1, seed 1) failed in its tick"));

    // Each costs only itself, however many there are.
    for (fatal.seed = 2; fatal.seed < 10; ++fatal.seed) folder.add(fatal);
    folder.add(run_of("expert", 3));
    const History more = folder.history();
    CHECK(std::ranges::count_if(more.plays, &Play::verified) == 3);
    CHECK(more.notices.size() == 9);
}

TEST_CASE("each damaged file gets a notice, and the host's own files get none") {
    Folder folder;
    const std::string whole = write_record(run_of("expert", 1));
    folder.put("\xEF\xBB\xBF" + whole);
    write_durably(folder.data.path / "settings.json", "{}");
    Rng rng(1);
    std::vector<fs::path> damaged{folder.put("[]"), folder.put("{}", "records/notes"),
                                  folder.put(write_report({.screenshot = picture + "\" onload=\"x"}, {}))};
    while (damaged.size() < 20) damaged.push_back(folder.put(whole.substr(0, rng.bits() % (whole.size() - 2))));
    const History history = folder.history();
    CHECK(history.runs() == 1);
    CHECK(history.notices.size() == damaged.size());
    const std::string page = write_page(history, test_games());
    for (const fs::path& file : damaged) CHECK(has(page, utf8(file.filename())));

    CHECK_THROWS_WITH(gather(test_games(), {folder.data.path / "none"}, {}), doctest::Contains("no such file"));
    CHECK_THROWS_AS(run_report(test_games(), {{utf8(folder.data.path)}, utf8(damaged[0])}), Error);
    CHECK(has(write_page({}, test_games()), "No plays yet"));
}

TEST_CASE("whatever a file says stays text in the page, and a hidden name stays hidden") {
    const std::string markup = "\"'><script>{}&";
    Folder folder;
    const Record shown = run_of("expert", 1, 1), hidden = run_of("expert", 1, 2);
    Record odd = stopped_at(9, 2, Ending::crashed);
    odd.game = odd.course = odd.failure = odd.played_at = odd.mode = markup;
    for (const Record& record : {shown, hidden, odd}) folder.add(record);
    folder.say(shown, Note::Kind::name, "ゆい" + markup);
    folder.say(hidden, Note::Kind::name, "RUDE");
    folder.say(hidden, Note::Kind::name_hidden, "", 1);
    folder.put(write_report({markup, markup, markup, "メモ" + markup, picture}, {}));
    const History history = folder.history();
    const std::string page = write_page(history, test_games());
    CHECK_FALSE(has(page, "<script"));
    CHECK_FALSE(has(page, "\"'"));
    for (const char* start : {"ゆい", "メモ"})
        CHECK(has(page, start + std::string("&#34;&#39;&#62;&#60;script&#62;{}&#38;")));
    CHECK_FALSE(has(page + write_sheet(history), "RUDE"));
}

TEST_CASE("the sheet has a BOM, CRLF and even rows, and keeps every digit of a seed") {
    Folder folder;
    const Record record = run_of("expert", largest_seed);
    folder.add(record);
    folder.say(record, Note::Kind::name, "=1+1");
    folder.report("ゆい said \"no\",\nthen left", {});
    const std::string sheet = write_sheet(folder.history());
    CHECK(sheet.starts_with("\xEF\xBB\xBFkind,"));
    const auto rows = parse_csv(sheet);
    REQUIRE(rows.size() == 3);
    for (const auto& row : rows) REQUIRE(row.size() == rows[0].size());
    const auto cell = [&](int row, const char* name) {
        return rows[row].at(std::ranges::find(rows[0], name) - rows[0].begin());
    };
    CHECK(cell(1, "seed") == "'9007199254740991");
    CHECK(cell(1, "time") == "2027-01-02 14:05:09");
    CHECK(cell(1, "score") == std::to_string(record.result.score));
    CHECK(cell(1, "name") == "'=1+1");
    CHECK(cell(2, "note") == "ゆい said \"no\",\nthen left");
}

TEST_CASE("a cell is guarded unless it can only be text") {
    for (const std::string text :
         {"=A1", "+1", "-1", "@SUM(A1)", " =1", "\n=1", "＝１", "　=1", "007", "1E5", "1-2", "TRUE", "MAR1", "R7.1.2"})
        CHECK(text_cell(text) == "\"'" + text + '"');
    CHECK(text_cell("\t\r=1") == "\"'=1\"");
    for (const std::string text : {"YUI", "MAY", "R2", "ゆい", "難しい", "a=b"})
        CHECK(text_cell(text) == '"' + text + '"');
}

TEST_CASE("a pointer that only rests on the screen is no input") {
    Record record;
    record.result.ticks = 100;
    for (const auto& [inputs, tick] : {std::pair("", std::optional<int>()),
                                       {"+641+361", {}},
                                       {"+641+361 40+1+0", 41},
                                       {"7p16r16", 7},
                                       {"9s+50+0", 9}}) {
        record.inputs = inputs;
        CHECK(first_input(record) == tick);
    }
}

TEST_CASE("a name that a data folder's list blocks is in no report of it") {
    const TestFolder data, elsewhere;
    {
        ScoreBook book(test_games(), data.path);
        const GameRef drum = test_games().game("drum");
        for (int seed = 0; const char* name : {"BADGER", "UNKO", "JUNKO"})
            book.add(
                Note{book.add(as_a_person({drum, drum->course("main"), 1, ++seed})).identity, Note::Kind::name, name});
        book.close();
    }
    write_file(data.path / "blocked-names.txt", "badger");
    for (const fs::path& read : {data.path, data.path / "records"}) {
        std::string names;
        for (const Play& play : gather(test_games(), {read}, elsewhere.path).plays) names += play.name;
        CHECK(names == "JUNKO");
    }
}
