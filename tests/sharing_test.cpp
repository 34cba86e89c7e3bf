// Notes, today's boards, and machines that share them.
#include "scores/merge.hpp"
#include "scores/score_book.hpp"
#include "settings/settings.hpp"
#include "support/visitor.hpp"
#include "system/places.hpp"

using namespace ennichi;
using namespace ennichi::test;

namespace {

Record run_at(const std::string& time, std::int64_t seed = 1) {
    const GameRef drum = drum_alone().game("drum");
    Record record = as_a_person({drum, drum->course("main"), 1, seed});
    record.played_at = time;
    return record;
}

const std::vector<Score>& board_of(const Boards& book, Period period = Period::all_time) {
    return book.board({"drum", "main", 1}, period);
}

}  // namespace

TEST_CASE("machines agree on notes in whatever order they come, and the last word stands") {
    for (int seed = 0; seed < 100; ++seed) {
        Rng rng(seed);
        std::array<Notes, 2> machines;
        std::vector<Note> all;
        for (int turn = 0; turn < 8; ++turn) {
            Notes& machine = machines.at(rng.bits() % 2);
            if (turn == 7 || rng.chance(0.3F))
                for (const Note& note : all) machine.enter(note);
            all.push_back(machine.compose({"run", Note::Kind::name, std::to_string(turn)}));
            machine.enter(all.back());
        }
        std::vector<std::string> names;
        for (const std::size_t known : {7, 7, 8}) {
            std::vector<Note> some(all.begin(), all.begin() + static_cast<int>(known));
            rng.shuffle(some);
            Notes fresh;
            for (const Note& note : some) fresh.enter(parse_note(write_note(note), "note"));
            names.push_back(fresh.name("run"));
        }
        CHECK(names[0] == names[1]);
        CHECK(names[2] == "7");
    }
}

TEST_CASE("of a hiding and a showing made apart, the hiding stands") {
    Notes notes;
    notes.enter({.subject = "run", .kind = Note::Kind::hidden, .value = 1, .id = "a"});
    notes.enter({.subject = "run", .kind = Note::Kind::hidden, .value = 0, .id = "b"});
    CHECK(notes.hidden("run"));
}

TEST_CASE("a block list sees through disguises") {
    const BlockList list("=ass\nばか # a comment\n\nSHIT\n");
    for (const char* name : {"ASS", "a.5 5", "ｓｈ1ｔ", "おバーカ", "XSHITX"}) CHECK(list.blocks(name));
    for (const char* name : {"CASS", "", "はか", "YUI"}) CHECK_FALSE(list.blocks(name));
    const BlockList as_typed("ＢＡＤＧＥＲ\r\nﾇﾙﾎﾟ\r＝ねこ　＃ a comment\n");
    for (const char* name : {"badger", "ぬるぽ", "ヌルポ", "ねこ"}) CHECK(as_typed.blocks(name));
    for (const char* name : {"ぬるほ", "ねこぜ"}) CHECK_FALSE(as_typed.blocks(name));
    const TestFolder data;
    write_durably(data.path / "blocked-names.txt", "\x82\xCE\x82\xA9");
    CHECK_THROWS_WITH(BlockList::read(data.path), doctest::Contains("is not UTF-8"));
}

TEST_CASE("ordinary names pass and rude ones do not, with Ennichi's list and with an operator's copy that has no ~") {
    const TestFolder plain, copied;
    write_file(copied.path / "blocked-names.txt",
               replaced(read_file(program_folder() / "assets/blocked-names.txt", megabyte), "\n~", "\n"));
    for (const BlockList& list : {BlockList::read(plain.path), BlockList::read(copied.path)}) {
        for (const std::string name :
             {"JUNKO",     "SHUNKO",     "ISHITA",   "NAZIA",      "JANUS",     "ESSEX",    "717",
              "455",       "デーブ",     "ころすけ", "ほしねこ",   "シネマ",    "ガチンコ", "KINOSHITA",
              "YOSHITO",   "SHITO",      "WANKO",    "BUNKO",      "RUNKO",     "HANCOCK",  "DICKENS",
              "SEXTON",    "MANUS",      "NAZIM",    "PACHINKO",   "SWANK",     "CASSIE",   "TITAN",
              "パチンコ",  "よしね",     "はしねこ", "じゅんこ",   "うんちく",  "がいじん", "ブース",
              "エロー ラ", "あほうどり", "つばかぜ", "こころすず", "ほし ねこ", "シネコン", "サセックス"})
            CHECK_FALSE_MESSAGE(list.blocks(name), name);
        for (const std::string name :
             {"UNKO",   "unko1",    "XUNKOX",   "5H1T", "S.H.I.T", "SHITTY",     "A SHIT",       "SEXY",     "NAZIS",
              "WANKER", "XFUCKY",   "7IT",      "A55",  "うんこ",  "ウンコマン", "うんこうんこ", "しね",     "シネー",
              "しねよ", "ころすぞ", "おちんこ", "でぶ", "デブー",  "バーカ",     "ｳﾝｺ",          "う ん こ", "Aしね"})
            CHECK_MESSAGE(list.blocks(name), name);
    }
}

TEST_CASE("a stick carries records, names and hiding both ways, and mends half a copy") {
    const std::array<TestFolder, 3> places;
    const auto records = [&](int place) { return places.at(place).path / "records"; };
    ScoreBook first(drum_alone(), places[0].path);
    ScoreBook second(drum_alone(), places[1].path);
    const Score named = first.add(run_at("2026-06-01T10:00:00", 1));
    const Score hidden = second.add(run_at("2026-06-01T10:00:00", 2));
    first.add(Note{named.identity, Note::Kind::name, "ゆい"});
    second.add(Note{.subject = hidden.identity, .kind = Note::Kind::hidden, .value = 1});
    first.catch_up();
    second.store.flush();
    write_durably(records(1) / named.file, R"({"format": 1, "ga)");
    CHECK(second.catch_up().size() == 1);
    for (const int place : {0, 1, 0}) {
        Mirror stick(records(place), records(2));
        stick.take();
        stick.give();
    }
    for (ScoreBook* book : {&first, &second}) {
        CHECK(book->catch_up().empty());
        REQUIRE(board_of(*book).size() == 1);
        CHECK(board_of(*book)[0].name == "ゆい");
        book->block(BlockList("ユイ"));
        CHECK(board_of(*book)[0].name.empty());
    }
    CHECK(Mirror(records(0), records(2)).give() == 0);
}

TEST_CASE("a run from a machine with an impossible clock counts on the day that it arrived, and only then") {
    Boards boards(drum_alone());
    boards.set_day("2027-01-02T12:00:00", "");
    for (int seed = 0; const char* time : {"1970-01-01T00:00:09", "2999-01-01T00:00:00", "", "2026-01-01T00:00:00"}) {
        Score score = Score::of(run_at(time, ++seed), "", drum_alone());
        score.arrived_at = "2027-01-02T11:00:00";
        boards.enter(score);
    }
    CHECK(board_of(boards, Period::today).size() == 3);
    boards.set_day("2027-01-03T12:00:00", "");
    CHECK(board_of(boards, Period::today).empty());
    CHECK(board_of(boards).size() == 4);
}

TEST_CASE("a slow clock keeps nothing off today's board once it is put right") {
    const TestFolder data;
    write_durably(data.path / "records" / "run.json", write_record(run_at("2026-06-01T10:00:00")));
    for (int start = 0; start < 2; ++start) {
        ScoreBook book(drum_alone(), data.path);
        if (start == 0) book.set_day("2001-01-01T00:00:00", "");
        book.catch_up();
        CHECK(board_of(book, Period::today).empty());
        book.set_day("2026-06-01T12:00:00", "");
        CHECK(board_of(book, Period::today).size() == 1);
    }
}

TEST_CASE("a booth's settings name what is wrong, and keep the rest") {
    const TestFolder data;
    write_durably(data.path / "settings.json", R"({"booth": {"pin": 1234, "minuets": 3, "levels": 2}})");
    const SettingsFile file(data.path / "settings.json");
    for (const char* named : {"pin", "minuets"}) CHECK(file.fault().value_or("").find(named) != std::string::npos);
    CHECK(file.values.booth == BoothSettings{.pin = "1234", .levels = 2});
}

TEST_CASE("a damaged file never opens the panel, even once it has been saved again") {
    const std::string lost(BoothSettings::lost_pin);
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"booth": {"pin": "0423", "minutes": 3,}})", "0423"},
        {R"({"booth": {"pin": "0423"}, "booth": {"minutes": 5}})", "0423"},
        {R"({"booth": {"pin": "0423", "pin": ""}})", "0423"},
        {R"({"booth": {"PIN": "０４２３"}})", "0423"},
        {R"({"pin": "0423"})", "0423"},
        {R"({"booth": {"pin": 0423}})", "0423"},
        {R"({"booth": {"pin": "0423", "minutes": 999}})", "0423"},
        {R"({"booth": {"pin": "0423", "pin": "1111"}})", lost},
        {R"({"booth": {"pim": "0423"}})", lost},
        {R"({"booth": {"pin": "04x3"}})", lost},
        {R"({"booth": {"pin": "04 23"}})", lost},
        {R"({"booth": {"pin": "04)", lost},
        {"", lost},
        {R"({"booth": {"minutes": 999}})", ""}};
    for (const auto& [text, pin] : cases) {
        const TestFolder data;
        write_file(data.path / "settings.json", text);
        SettingsFile file(data.path / "settings.json");
        CAPTURE(file.fault().value());
        CHECK(file.values.booth.pin == pin);
        file.values.music = 1;
        file.save();
        const SettingsFile saved(file.path());
        CHECK(saved.values.booth.pin == pin);
        CHECK_FALSE(saved.fault());
    }
}

TEST_CASE("no one character, lost or changed, takes a PIN off") {
    const TestFolder data;
    const std::string whole = R"({"music": 3, "booth": {"pin": "0423", "offer": {"party": false}}})";
    for (std::size_t at = 0; at < whole.size(); ++at)
        for (const char* slip : {"", "x", ",", "\"", "}"}) {
            write_file(data.path / "settings.json", std::string(whole).replace(at, 1, slip));
            CHECK_MESSAGE(!SettingsFile(data.path / "settings.json").values.booth.pin.empty(), at, slip);
        }
}
