// How a club's own games are shown.
#include "host/menu/stalls.hpp"
#include "stage/canvas_backend.hpp"
#include "support/visitor.hpp"

using namespace ennichi;
using namespace ennichi::test;

namespace {

/// The anthology's games, and one of a club's with a full course and a rush course.
struct WithClub {
    TestFolder games, data;
    Visitor visitor{catalogue(), data.path};

    [[nodiscard]] Catalogue catalogue() const {
        copy_folder(faulty_games().game("faulty")->folder, games.path / "ours");
        write_durably(games.path / "ours" / "game.json", R"({"id": "ours", "title": "Ours", "author": "Yui",
            "credits": ["Cat by Ken", {"en": "Tune by Aoi", "ja": "曲: あおい"}],
            "controls": {"horizontal": "Run", "a": "Jump", "b": "Duck"},
            "courses": [{"id": "long", "seconds": 9}, {"id": "short", "kind": "rush", "command": "Go!"}]})");
        return Catalogue({program_folder() / "games", games.path});
    }

    std::set<std::string> words_shown() {
        std::set<std::string> words;
        CanvasBackend::on_lettering = [&](const abi::Lettering& line, float) { words.emplace(line.words.view()); };
        visitor.look();
        CanvasBackend::on_lettering = nullptr;
        return words;
    }
};

}  // namespace

TEST_CASE_FIXTURE(WithClub,
                  "a club's games come first in the street, and its microgames are listed with their authors") {
    const std::vector<Stall> stalls = stalls_of(visitor.host.library);
    CHECK(std::vector{stalls[0].id, stalls[1].id, stalls[2].id, stalls[3].id} ==
          std::vector<std::string>{"ours", "club", "showcase", "rush"});
    stalls[1].open(visitor.navigator);
    visitor.wait(1);
    CHECK(words_shown().contains("Yui"));
}

TEST_CASE_FIXTURE(WithClub, "the credits have each game's own") {
    visitor.navigator.open_credits();
    visitor.wait(1);
    const std::set<std::string> words = words_shown();
    for (const char* line : {"Yui", "Cat by Ken", "Tune by Aoi"}) CHECK(words.contains(line));
}

TEST_CASE_FIXTURE(WithClub, "the Rush's card shows every control") {
    visitor.navigator.open_rush({.course = "showcase"});
    std::set<std::string> words;
    for (int look = 0; look < 20; ++look) {
        visitor.wait(0.2);
        words.merge(words_shown());
    }
    for (const char* label : {"Run", "Jump", "Duck"}) CHECK(words.contains(label));
}
