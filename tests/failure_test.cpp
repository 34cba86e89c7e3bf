// What a player meets when a game fails, through the real scenes.
#include "host/booth/booth.hpp"
#include "host/menu/stalls.hpp"
#include "maker/shelf.hpp"
#include "match/rush.hpp"
#include "support/visitor.hpp"

#include <algorithm>

using namespace ennichi;
using namespace ennichi::test;

namespace {

/// A data folder with the drum, and the games that a test imports.
struct FaultyClub : TestFolder {
    [[nodiscard]] Catalogue catalogue() const {
        return Catalogue(GameFolders{{program_folder() / "test-games" / "drum", path / "games"}, {path / "retired"}});
    }
    void add(const std::string& id, const std::string& fault, const char* kind = "rush") const {
        add_faulty_game(path / "games", id, fault, kind);
    }
    [[nodiscard]] std::vector<Record> failures() const {
        std::vector<Record> records = records_in(path);
        std::erase_if(records, [](const Record& record) { return record.ending != Ending::crashed; });
        return records;
    }
    [[nodiscard]] Record the_match() const {
        const std::vector<Record> records = records_in(path);
        REQUIRE(std::ranges::count_if(records, &Record::is_match) == 1);
        return *std::ranges::find_if(records, &Record::is_match);
    }
    /// As `ennichi import` would: another game's code and courses, under this id.
    void replace(const std::string& id, const char* by) const {
        const TestFolder built;
        const GameRef other = built_games().game(by);
        copy_folder(other->folder, built.path);
        const std::string manifest = read_file(built.path / "game.json", megabyte);
        write_durably(built.path / "game.json",
                      replaced(manifest, fmt::format(R"("id": "{}")", by), fmt::format(R"("id": "{}")", id)));
        Shelf(path).install(read_game(built.path));
    }
};

bool watch_until(Visitor& visitor, std::string_view scene, int seconds) {
    for (int looks = 10 * seconds; looks > 0 && !visitor.wait_for(scene, 0.1); --looks) visitor.look();
    return visitor.scene() == scene;
}

bool offers(const Visitor& visitor, std::string_view id) {
    return std::ranges::count(visitor.host.library.offer().games, id, &Game::id) > 0;
}

}  // namespace

TEST_CASE("a game that fails closes its stall and leaves a record, and the second time it is turned off") {
    for (const char* fault : {"crashes", "throws", "crashes-at-birth", "crashes-in-draw", "recurses"}) {
        INFO(std::string(fault));
        const FaultyClub club;
        club.add("mine", fault, "full");
        {
            Visitor visitor(club.catalogue(), club.path);
            for (int failures = 1; failures <= 3; ++failures) {
                visitor.open_play("mine", fault, false);
                REQUIRE(watch_until(visitor, "closed stall", 5));
                visitor.look();
                visitor.press(Button::a);
                CHECK(visitor.scene() == "menu");
                CHECK(std::ssize(club.failures()) == std::min(failures, 2));
                CHECK(offers(visitor, "mine") == (failures == 1));
            }
            CHECK(visitor.services.assets.missing().empty());
        }
        CHECK(verify(club.failures().at(0), club.catalogue()));

        Visitor next(club.catalogue(), club.path);
        CHECK_FALSE(offers(next, "mine"));
        next.navigator.open_settings(true);
        for (const Button button : {Button::y, Button::a}) next.press(button);
        CHECK(offers(next, "mine"));
    }
}

TEST_CASE("a game that cannot be loaded closes its stall too") {
    const TestFolder data;
    Visitor visitor(test_games(), data.path);
    visitor.open_play("other-sdk", "main");
    CHECK(visitor.scene() == "closed stall");
    CHECK(has(records_in(data.path).at(0).failure, "SDK version 999"));
}

TEST_CASE("numbers that are none are painted as nothing") {
    const TestFolder data;
    Visitor visitor(faulty_games(), data.path);
    visitor.open_play("faulty", "takes-any-number", false);
    CHECK(watch_until(visitor, "result", 8));
}

TEST_CASE_FIXTURE(FaultyClub, "a preview that fails is blamed, with the seed that it was played on") {
    add("mine", "crashes-in-bot", "full");
    Visitor visitor(catalogue(), path);
    visitor.navigator.open_courses(catalogue().game("mine"));
    visitor.wait(2);
    visitor.look();
    CHECK(visitor.scene() == "courses");
    const Record failed = failures().at(0);
    CHECK((failed.game == "mine" && failed.mode == "preview" && failed.seed == 1));
    CHECK(verify(failed, catalogue()));
}

TEST_CASE_FIXTURE(FaultyClub, "a result counts though the game's destructor crashes, and so does the failure") {
    add("mine", "crashes-at-death", "full");
    Visitor visitor(catalogue(), path);
    visitor.open_play("mine", "crashes-at-death", false);
    REQUIRE(visitor.wait_for("result", 8));
    visitor.press(Button::b);
    visitor.wait(1);
    CHECK(records_in(path).size() == 2);
    CHECK(failures().at(0).failed_in == Call::destructor);
}

TEST_CASE("a Rush and a Party go on with no life lost, and four stages are one failure") {
    for (const int players : {1, 4}) {
        const FaultyClub club;
        for (const char* fault : {"crashes", "crashes-at-birth", "spins"}) club.add(fault, fault);
        Visitor visitor(club.catalogue(), club.path);
        const LineupRef lineup = alone(visitor.services.controllers);
        lineup->players.resize(players, {.bot = "idle"});
        visitor.navigator.open_rush({lineup});
        REQUIRE(watch_until(visitor, players == 1 ? "result" : "podium", 90));

        CHECK(club.failures().size() == 3);
        CHECK(visitor.host.library.offer().games.size() == 4);
        const Record match = club.the_match();
        const std::vector<Record>& rounds = players == 1 ? match.rounds : match.players[0].rounds;
        CHECK(std::ranges::count(rounds, "drum", &Record::game) == Rush::most_lives);
        if (players == 1) CHECK(verify(match, club.catalogue()));
        CHECK(visitor.services.assets.missing().empty());
    }
}

TEST_CASE_FIXTURE(FaultyClub, "a stored record that crashes its game costs that one record") {
    add("mine", "crashes");
    const Catalogue games = catalogue();
    const GameRef mine = games.game("mine"), drum = games.game("drum");
    for (int seed = 1; seed <= 5; ++seed) {
        Rush rush({}, 1, seed);
        while (!rush.decided()) {
            const bool is_mine = rush.rounds_played() == 0;
            const GameRef game = is_mine ? mine : drum;
            Record run = as_a_person({game, game->courses.back(), 1, rush.pace().seed}, is_mine ? "expert" : "idle");
            run.speed = rush.pace().speed;
            if (is_mine && seed <= 3) run.inputs.clear();  // With A let go, it crashes.
            rush.count(*game->courses.back(), {run});
        }
        write_durably(path / "records" / fmt::format("{}.json", seed), write_record(rush.record()));
    }
    ScoreBook book(games, path);
    const std::vector<std::string> refusals = book.catch_up();
    REQUIRE(refusals.size() == 3);
    CHECK(has(refusals[0], "round 1: mine (course crashes"));
    CHECK(book.board({"rush", "endless"}).size() == 2);
    CHECK_FALSE(fs::exists(path / "benched.json"));
}

TEST_CASE_FIXTURE(FaultyClub,
                  "a game is replaced and removed under a running booth, and the Rush that held it stands") {
    replace("mine", "shaved-ice");
    Visitor visitor(catalogue(), path);
    Booth booth(visitor.host);
    booth.welcome(0);
    const std::string first_source = catalogue().game("mine")->source;
    replace("mine", "taiko");

    INFO("until the street is quiet, the old build plays under its own name");
    visitor.navigator.open_rush();
    for (int frame = 0; frame < 60 * 100 && visitor.scene() != "result"; ++frame) {
        if (frame % (frame < 60 * 15 ? 4 : 600) == 0) visitor.tap(Button::a);
        visitor.wait(1.0 / 60);
    }
    REQUIRE(visitor.scene() == "result");
    const Record rush = the_match();
    CHECK(std::ranges::find(rush.rounds, "mine", &Record::game)->source == first_source);
    CHECK(failures().empty());

    const auto rest = [&] {
        booth.reset();
        visitor.wait(0.1);
        visitor.host.catch_up();
        visitor.wait(1);
        visitor.look();
        CHECK(visitor.host.scores.board({"rush", "endless"}).size() == 1);
    };
    rest();
    CHECK(visitor.host.library.catalogue().game("mine")->source == built_games().game("taiko")->source);
    Shelf(path).remove("mine");
    rest();
    CHECK_FALSE(offers(visitor, "mine"));
}
