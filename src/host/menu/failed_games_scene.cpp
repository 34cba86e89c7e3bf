// The games that have failed, and why. One that was turned off can be turned on again.
#include "host/game_library.hpp"
#include "host/list_page.hpp"
#include "host/scenes.hpp"

namespace ennichi {
namespace {

class FailedGamesScene : public ListPage {
public:
    FailedGamesScene(Ui ui, GameLibrary& library) : ListPage("failed games", ui, "@failures"), library_(library) {
        for (const GameRef& game : library.failed_games()) failed_.emplace_back(game, *library.disabled().find(*game));
    }

private:
    [[nodiscard]] int count() const override { return static_cast<int>(failed_.size()); }

    Row row(int index) override {
        const GameRef game = failed_[index].first;
        const DisabledGames::Entry& entry = failed_[index].second;
        const auto is_on = [this, game] { return !library_.disabled().holds(*game); };
        return {{{game->title, 260},
                 {{"@failed-times", entry.failures}, 180},
                 {verbatim(fmt::format("{:.44}", entry.why)), 520}},
                {{[is_on] { return Words(is_on() ? "@on" : "@is-benched"); }, is_on,
                  [this, game] { library_.pardon(game->id); }}}};
    }

    GameLibrary& library_;
    // As they were when it opened, so that a row stays after its pardon.
    std::vector<std::pair<GameRef, DisabledGames::Entry>> failed_;
};

}  // namespace

SceneRef failed_games_scene(Ui ui, GameLibrary& library) { return std::make_unique<FailedGamesScene>(ui, library); }

}  // namespace ennichi
