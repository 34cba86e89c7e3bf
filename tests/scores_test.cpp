#include "scores/score_book.hpp"
#include "settings/settings.hpp"
#include "support/visitor.hpp"

#include <algorithm>

using namespace ennichi;
using namespace ennichi::test;

namespace {

const BoardKey& drum_board() {
    static const BoardKey key{"drum", "main", 1};
    return key;
}

/// A person's win, with a score of 1199 less the wait.
Record run_after(int wait, std::int64_t seed = 1) {
    const GameRef drum = drum_alone().game("drum");
    return as_a_person({drum, drum->course("main"), 1, seed}, "expert", {.wait = wait});
}

std::vector<int> scores_on(const ScoreBook& book) {
    std::vector<int> scores;
    for (const Score& score : book.board(drum_board())) scores.push_back(score.result.score);
    return scores;
}

void store(const TestFolder& data, const std::string& name, const Record& record) {
    write_durably(data.path / "records" / name, write_record(record));
}

}  // namespace

TEST_CASE("scores are there after a restart, whatever an index from an earlier release says") {
    const TestFolder data;
    {
        ScoreBook book(drum_alone(), data.path);
        CHECK(book.rank(book.add(run_after(199))) == 1);
        CHECK(book.rank(book.add(run_after(799))) == 2);
        CHECK(book.rank(book.add(run_after(99))) == 1);
        CHECK(book.rank(book.add(run_after(199, 2))) == 2);
        book.close();
    }
    for (int start = 0; start < 2; ++start) {
        if (start == 1) write_durably(data.path / "index.json", R"({"format": 1, "records": [{"score": 9999}]})");
        ScoreBook book(drum_alone(), data.path);
        CHECK(book.catch_up().empty());
        CHECK(scores_on(book) == std::vector{1100, 1000, 1000, 400});
        CHECK(book.medal(drum_board()) == 3);
    }
}

TEST_CASE("damaged and forged records get a notice, stay on disk and stop nothing") {
    const TestFolder data;
    Record record = run_after(699);
    store(data, "good.json", record);
    store(data, "copy.json", record);
    record.result.score = 9999;
    store(data, "forged.json", record);
    write_durably(data.path / "records" / "cut.json", write_record(record).substr(0, 90));

    ScoreBook book(drum_alone(), data.path);
    CHECK(book.catch_up().size() == 2);
    CHECK(scores_on(book) == std::vector{500});
    CHECK(book.medal(drum_board()) == 2);
    CHECK(read_record(data.path / "records" / "forged.json").result.score == 9999);

    store(data, "cut.json", run_after(599));  // It was only half copied.
    CHECK(book.catch_up().empty());
    CHECK(scores_on(book) == std::vector{600, 500});
}

TEST_CASE("a record that is edited after it was verified is verified again") {
    const TestFolder data;
    Record record = run_after(699);
    store(data, "run.json", record);
    ScoreBook(drum_alone(), data.path).catch_up();
    record.result.score = 900;
    store(data, "run.json", record);
    ScoreBook book(drum_alone(), data.path);
    CHECK(book.catch_up().size() == 1);
    CHECK(scores_on(book).empty());
}

TEST_CASE("a run that does not replay leaves the board, and takes its medal with it") {
    const TestFolder data;
    Record record = run_after(699);
    record.result.score = 9999;
    ScoreBook book(drum_alone(), data.path);
    book.add(record);
    CHECK(book.medal(drum_board()) == 3);
    CHECK(book.catch_up().size() == 1);
    CHECK(scores_on(book).empty());
    CHECK(book.medal(drum_board()) == 0);
}

TEST_CASE("a record that cannot be replayed for a moment is tried again") {
    const TestFolder data, games;
    copy_folder(drum_alone().game("drum")->folder, games.path / "drum");
    const Catalogue catalogue({games.path});
    store(data, "run.json", run_after(699));
    ScoreBook book(catalogue, data.path);
    fs::rename(games.path / "drum", games.path / "away");
    CHECK(book.catch_up().empty());
    CHECK(scores_on(book).empty());
    fs::rename(games.path / "away", games.path / "drum");
    book.catch_up();
    CHECK(scores_on(book) == std::vector{500});
}

TEST_CASE("only a person alone, at normal speed on the host's seed ranks") {
    const TestFolder data;
    const std::array<std::function<void(Record&)>, 4> changes{
        [](Record& record) { record.mode = "party"; }, [](Record& record) { record.bot = "expert"; },
        [](Record& record) { record.speed = 0.5; }, [](Record& record) { record.seed_given = true; }};
    for (int index = 0; const auto& change : changes) {
        Record record = run_after(0);
        change(record);
        store(data, fmt::format("{}.json", index++), record);
    }
    ScoreBook book(drum_alone(), data.path);
    CHECK(book.catch_up().empty());
    CHECK(scores_on(book).empty());
    CHECK(book.medal(drum_board()) == 0);
}

TEST_CASE("a record from older rules keeps its medal and loses its rank") {
    const TestFolder data;
    Record record = run_after(0);
    record.rules = 0;
    store(data, "old.json", record);
    ScoreBook book(drum_alone(), data.path);
    CHECK(book.catch_up().empty());
    CHECK(scores_on(book).empty());
    CHECK(book.medal(drum_board()) == 3);
}

TEST_CASE("while the folder cannot be written results stay in memory, and are saved once it can") {
    const TestFolder data;
    write_durably(data.path / "records", "a file where the folder should be");
    ScoreBook book(drum_alone(), data.path);
    const Score score = book.add(run_after(99));
    CHECK(has(book.catch_up().at(0), "records: cannot be listed"));
    CHECK(book.store.trouble()->only_in_memory);
    CHECK(scores_on(book) == std::vector{1100});
    CHECK(book.record_of(score).result.score == 1100);

    fs::remove(data.path / "records");
    CHECK(book.catch_up().empty());
    CHECK(read_record(data.path / "records" / score.file).result.score == 1100);
    CHECK(scores_on(book) == std::vector{1100});
}

TEST_CASE("a run that the data folder refuses outlives the process in a spare folder, and goes back later") {
    const TestFolder data, spare;
    write_durably(data.path / "records", "a file where the folder should be");
    const std::vector spares{data.path / "records" / "no better", spare.path};
    {
        write_file(data.path / "reserve", "room");
        ScoreBook killed(drum_alone(), data.path, spares);
        const Score score = killed.add(run_after(99));
        killed.add(Note{score.identity, Note::Kind::name, "ゆい"});
        killed.store.flush();
        CHECK(killed.store.on_disk(score.file));
        CHECK_FALSE(killed.store.trouble()->only_in_memory);
        CHECK(fs::exists(data.path / "reserve"));  // The disk is not full, so that would not have helped.
    }
    ScoreBook next(drum_alone(), data.path, spares);
    next.catch_up();
    CHECK(next.store.trouble().has_value());
    CHECK(next.board(drum_board()).at(0).name == "ゆい");

    fs::remove(data.path / "records");
    CHECK(next.catch_up().empty());
    CHECK_FALSE(next.store.trouble().has_value());
    CHECK(entries_of(spare.path).empty());
    CHECK(records_in(data.path).size() == 1);
    CHECK(next.record_of(next.board(drum_board()).at(0)).result.score == 1100);
}

TEST_CASE("of equal results the earlier is listed first, in whatever order they come") {
    const TestFolder data;
    for (const int minute : {30, 10, 50, 20}) {
        Record record = run_after(99, minute);
        record.played_at = fmt::format("2026-06-01T14:{}:00", minute);
        store(data, fingerprint(record.played_at) + ".json", record);
    }
    ScoreBook book(drum_alone(), data.path);
    book.set_day("2026-06-01T15:00:00", "");
    book.catch_up();
    REQUIRE(book.board(drum_board()).size() == 4);
    CHECK(std::ranges::is_sorted(book.board(drum_board()), {}, &Score::played_at));
}

TEST_CASE("a folder is listed now and then, even if its time never changes") {
    const TestFolder data;
    const auto as_on_a_stick = [&] {
        std::error_code not_on_windows;
        fs::last_write_time(data.path / "records", fs::file_time_type(), not_on_windows);
    };
    store(data, "first.json", run_after(99));
    as_on_a_stick();
    ScoreBook book(drum_alone(), data.path);
    book.catch_up();
    store(data, "second.json", run_after(199));
    as_on_a_stick();
    for (int look = 0; look < 5; ++look) book.catch_up();
    CHECK(scores_on(book) == std::vector{1100, 1000});
}

TEST_CASE("a run of this very start leaves the board if it does not verify") {
    const TestFolder data;
    ScoreBook book(drum_alone(), data.path);
    Record untrue = run_after(99);
    ++untrue.result.score;
    book.add(untrue);
    CHECK(scores_on(book) == std::vector{1101});
    CHECK(book.catch_up().size() == 1);
    CHECK(scores_on(book).empty());
}

TEST_CASE("two copies on one data folder keep each other's settings") {
    const TestFolder data;
    SettingsFile one(data.path / "settings.json"), other(data.path / "settings.json");
    one.values.music = 1;
    one.values.booth.offer["party"] = false;
    other.values.effects = 2;
    other.values.booth.offer["snake"] = false;
    one.save();
    other.save();
    one.values.booth.minutes = 9;
    one.save();
    CHECK(SettingsFile(data.path / "settings.json").values ==
          Settings{.music = 1, .effects = 2, .booth = {.minutes = 9, .offer = {{"party", false}, {"snake", false}}}});
}

TEST_CASE("what a Japanese keyboard types in the settings means what its plain form does, except in a path") {
    const TestFolder data;
    write_durably(data.path / "settings.json",
                  R"({"music"：　３, "booth": {"pin": "０４２３", "stick": "文化祭　２"}})");
    const SettingsFile file(data.path / "settings.json");
    CHECK_FALSE(file.fault());
    CHECK(file.values == Settings{.music = 3, .booth = {.pin = "0423", .stick = "文化祭　２"}});
}

TEST_CASE("settings come back as they were saved") {
    const TestFolder data;
    SettingsFile file(data.path / "settings.json");
    file.values.language = Language::japanese;
    file.values.music = 2;
    file.values.keys[0][4] = "Z";
    file.save();
    CHECK(SettingsFile(data.path / "settings.json").values == file.values);
}

TEST_CASE("a damaged settings file keeps what is good in it, names what is not, and is never lost") {
    const TestFolder data;
    const std::string text =
        "\xEF\xBB\xBF{\"language\": \"JA\",\r\n\"music\": 99,\r\n\"efects\": 1, \"keys\": {\"left\": {\"a\": \"z\"}}}";
    write_durably(data.path / "settings.json", text);
    SettingsFile file(data.path / "settings.json");
    CHECK(file.values.language == Language::japanese);
    CHECK(file.values.keys[0][4] == "Z");
    CHECK(file.values.music == Settings().music);
    CHECK(file.fault()->find("settings.json:2: music must be a whole number from 0 to 10") != std::string::npos);
    CHECK(file.fault()->find("settings.json:3: efects is not a known key") != std::string::npos);

    file.save();
    CHECK(read_file(data.path / "settings.json", megabyte) == text);
    file.values.music = 1;
    file.save();
    CHECK(read_file(entries_of(data.path).at(0), megabyte) == text);
    CHECK(entries_of(data.path).size() == 2);
}
