// tests/released holds what the first release wrote. Never write it again: every later one must open it as it is.
#include "maker/package.hpp"
#include "records/report.hpp"
#include "support/visitor.hpp"
#include "system/library.hpp"

using namespace ennichi;
using namespace ennichi::test;

namespace {

const fs::path released = path_of(ENNICHI_SOURCE_DIR) / "tests" / "released";

#if defined(__linux__) && defined(__x86_64__)
constexpr bool its_module_loads = true;
#else
constexpr bool its_module_loads = false;
#endif

struct OldData : TestFolder {
    OldData() { copy_folder(released / "data", path); }
    [[nodiscard]] Catalogue catalogue() const { return {program_folder() / "games", path / "games"}; }
};

}  // namespace

TEST_CASE_FIXTURE(OldData, "the first release's settings, notes, report and package open") {
    Settings settings{
        .language = Language::japanese, .music = 3, .booth = {.pin = "0423", .offer = {{"party", false}}}};
    settings.keys[0][4] = "Z";
    Visitor visitor(catalogue(), path);
    CHECK(visitor.host.settings.values() == settings);

    visitor.host.catch_up();
    const std::vector<Score>& board = visitor.host.scores.board({"snake", "rush"});
    REQUIRE(board.size() == 1);  // The other is hidden.
    CHECK(board[0].name == "ゆい");
    CHECK(visitor.host.scores.notes().rating(board[0].identity) == 5);

    const SavedFile report = read_saved_file(entries_of(path / "reports").at(0));
    CHECK(report.report->note == "むずかしい");
    CHECK(verify(*report.record, built_games()));
    CHECK(read_zipped_package(released / "pop-it.zip").contains("game.cpp"));
}

TEST_CASE_FIXTURE(OldData, "the first release's imported game plays, and all its records verify" *
                               doctest::skip(!its_module_loads)) {
    const Catalogue games = catalogue();
    REQUIRE(records_in(path).size() == 6);
    for (const Record& record : records_in(path)) CHECK(verify(record, games).reason == "");

    Visitor visitor(games, path);
    visitor.host.catch_up();
    // Its other Rush was one player's part of a Party.
    CHECK(visitor.host.scores.board({"rush", "endless"}).size() == 1);
    visitor.navigator.open_race({"pop-it", "main"});
    for (int looks = 0; looks < 20 && !visitor.wait_for("result", 0.5); ++looks) visitor.look();
    CHECK(visitor.scene() == "result");
    CHECK(visitor.host.library.failed_games().empty());
}
