#include "support/games.hpp"

#include "scores/notes.hpp"

namespace ennichi::test {

const Catalogue& built_games() {
    static const Catalogue catalogue({program_folder() / "games"});
    for (const std::string& fault : catalogue.faults()) FAIL_CHECK(fault);
    return catalogue;
}

const Catalogue& test_games() {
    static const Catalogue catalogue({program_folder() / "test-games"});
    return catalogue;
}

const Catalogue& faulty_games() {
    static const Catalogue catalogue({program_folder() / "faulty-games"});
    return catalogue;
}

void add_faulty_game(const fs::path& games, const std::string& id, const std::string& fault, const char* kind) {
    copy_folder(faulty_games().game("faulty")->folder, games / id);
    const Json course = Json::object({{"id", fault}, {"kind", kind}, {"seconds", 2}, {"command", "Hold!"}});
    const Json manifest = Json::object({{"id", id},
                                        {"title", id},
                                        {"author", "Ennichi"},
                                        {"controls", Json::object({{"a", "Hold"}})},
                                        {"courses", Json::array({course})}});
    write_durably(games / id / "game.json", manifest.page());
}

void copy_folder(const fs::path& from, const fs::path& to) {
    for (const fs::path& entry : entries_of(from)) {
        if (fs::is_directory(entry))
            copy_folder(entry, to / entry.filename());
        else
            write_durably(to / entry.filename(), read_file(entry, SIZE_MAX));
    }
}

JobRunner& runner() {
    static JobRunner shared;
    return shared;
}

Record simulate(const RunSpec& spec, const std::string& bot, BotOptions options) {
    const RunReport run = runner().run(RunOrder::for_bot(spec, bot, options));
    if (run.failure) FAIL(describe_failure(run.failure_record()));
    return run.record();
}

Record as_a_person(const RunSpec& spec, const std::string& bot, BotOptions options) {
    Record record = simulate(spec, bot, options);
    record.bot.clear();
    record.played_at = "2026-06-01T14:05:09";
    return record;
}

Verdict verify(const Record& record, const Catalogue& catalogue) { return Verifier(catalogue).verify(record); }

Result play(std::string_view game, std::string_view course, int level, std::int64_t seed, const std::string& bot,
            int wait) {
    const GameRef played = built_games().game(game);
    return simulate({played, played->course(course), level, seed}, bot, {.wait = wait}).result;
}

double win_rate(std::string_view game, std::string_view course, int level, int seeds, const std::string& bot) {
    int wins = 0;
    for (int seed = 1; seed <= seeds; ++seed) wins += play(game, course, level, seed, bot).success ? 1 : 0;
    return static_cast<double>(wins) / seeds;
}

TrialSetup setup_of(std::string_view game, std::string_view course, int level, std::uint64_t seed) {
    const auto found = built_games().game(game)->course(course);
    return {found->id, found->bytes, level, seed, found->time_limit / ticks_per_second, found->timeout_wins};
}

std::vector<Record> records_in(const fs::path& data_folder) {
    std::vector<Record> records;
    for (const fs::path& file : entries_of(data_folder / "records"))
        if (is_stored_json(file)) records.push_back(read_record(file));
    return records;
}

}  // namespace ennichi::test
