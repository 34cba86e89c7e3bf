#include "scores/score_book.hpp"
#include "settings/settings.hpp"
#include "support/visitor.hpp"

using namespace ennichi;
using namespace ennichi::test;

namespace {

const BoardKey& drum_board() {
    static const BoardKey key{"drum", "main", 1};
    return key;
}

/// A person's win, with a score of 1199 less the wait.
Record run_after(int wait) {
    const GameRef drum = drum_alone().game("drum");
    Record record = simulate(drum->load(), {drum, drum->course("main"), 1, fresh_seed()}, "expert", {.wait = wait});
    record.bot.clear();
    return record;
}

std::vector<int> scores_on(const ScoreBook& book) {
    std::vector<int> scores;
    for (const Score& score : book.board(drum_board())) scores.push_back(score.result.score);
    return scores;
}

void store(const ScratchFolder& data, const std::string& name, const Record& record) {
    write_durably(data.path / "records" / name, write_record(record));
}

}  // namespace

TEST_CASE("scores are there after a restart, with or without the index") {
    const ScratchFolder data;
    {
        ScoreBook book(drum_alone(), data.path);
        CHECK(book.rank(book.add(run_after(199))) == 1);
        CHECK(book.rank(book.add(run_after(799))) == 2);
        CHECK(book.rank(book.add(run_after(99))) == 1);
        CHECK(book.rank(book.add(run_after(199))) == 2);
    }
    for (int start = 0; start < 3; ++start) {
        if (start == 2) write_durably(data.path / "index.json", "{damaged");
        ScoreBook book(drum_alone(), data.path);
        CHECK(book.catch_up().empty());
        CHECK(scores_on(book) == std::vector{1100, 1000, 1000, 400});
        CHECK(book.medal(drum_board()) == 3);
    }
}

TEST_CASE("damaged and forged records get a notice, stay on disk and stop nothing") {
    const ScratchFolder data;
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
    const ScratchFolder data;
    Record record = run_after(699);
    store(data, "run.json", record);
    ScoreBook(drum_alone(), data.path).catch_up();
    record.result.score = 900;
    store(data, "run.json", record);
    ScoreBook book(drum_alone(), data.path);
    CHECK(book.catch_up().size() == 1);
    CHECK(scores_on(book).empty());
}

TEST_CASE("only a person at normal speed on the host's seed ranks") {
    const ScratchFolder data;
    const std::array<std::function<void(Record&)>, 3> changes{[](Record& record) { record.bot = "expert"; },
                                                              [](Record& record) { record.speed = 0.5; },
                                                              [](Record& record) { record.seed_given = true; }};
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
    const ScratchFolder data;
    Record record = run_after(0);
    record.rules = 0;
    store(data, "old.json", record);
    ScoreBook book(drum_alone(), data.path);
    CHECK(book.catch_up().empty());
    CHECK(scores_on(book).empty());
    CHECK(book.medal(drum_board()) == 3);
}

TEST_CASE("while the folder cannot be written results stay in memory, and are saved once it can") {
    const ScratchFolder data;
    write_durably(data.path / "records", "a file where the folder should be");
    ScoreBook book(drum_alone(), data.path);
    const Score score = book.add(run_after(99));
    CHECK(book.catch_up().at(0).saving);
    CHECK(scores_on(book) == std::vector{1100});
    CHECK(book.record_of(score).result.score == 1100);

    fs::remove(data.path / "records");
    CHECK(book.catch_up().empty());
    CHECK(read_record(data.path / "records" / score.file).result.score == 1100);
    CHECK(scores_on(book) == std::vector{1100});
}

TEST_CASE("settings come back as they were saved") {
    const ScratchFolder data;
    SettingsFile file(data.path / "settings.json");
    file.values.language = Language::japanese;
    file.values.music = 2;
    file.values.keys[0][4] = "Z";
    file.save();
    CHECK(SettingsFile(data.path / "settings.json").values == file.values);
}

TEST_CASE("a damaged settings file keeps what is good in it, names what is not, and is never lost") {
    const ScratchFolder data;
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
