// The built games, for tests to play.
#pragma once

#include "runner/course_file.hpp"
#include "scores/verifier.hpp"
#include "system/places.hpp"

#include <doctest/doctest.h>
#include <ennichi/trial.hpp>

namespace ennichi::test {

/// The anthology's own games.
const Catalogue& built_games();
/// Those of tests/games.
const Catalogue& test_games();

/// Those of tests/faulty.
const Catalogue& faulty_games();
/// Installs under `games` a copy of the game `faulty` with this id, and with one course that goes wrong as `fault`
/// says.
void add_faulty_game(const fs::path& games, const std::string& id, const std::string& fault, const char* kind = "rush");
/// File by file, since MinGW's fs::copy takes any two places on one drive for the same.
void copy_folder(const fs::path& from, const fs::path& to);

/// One that all tests share.
JobRunner& runner();
Record simulate(const RunSpec& spec, const std::string& bot = "expert", BotOptions options = {});
/// The same, passed off as a person's run on a day long ago.
Record as_a_person(const RunSpec& spec, const std::string& bot = "expert", BotOptions options = {});
Verdict verify(const Record& record, const Catalogue& catalogue);

/// A whole run by a bot, just as `ennichi sim` plays it.
Result play(std::string_view game, std::string_view course, int level, std::int64_t seed,
            const std::string& bot = "expert", int wait = 0);
/// The share of the seeds 1 to `seeds` that a bot wins.
double win_rate(std::string_view game, std::string_view course, int level, int seeds,
                const std::string& bot = "expert");
/// What a Trial needs to play a built course.
TrialSetup setup_of(std::string_view game, std::string_view course, int level = 1, std::uint64_t seed = 1);

/// A folder with a Japanese name, that is there for as long as this is.
class TestFolder {
    ScratchFolder outer_;

public:
    const fs::path path = outer_.path / path_of("縁日");

    TestFolder() { fs::create_directory(path); }
};

/// The records in a data folder, in order of name.
std::vector<Record> records_in(const fs::path& data_folder);

inline bool has(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

}  // namespace ennichi::test
