// The maker's window: all that `new`, `ennichi-solo`, `check` and `pack` do, with no terminal.
#pragma once

#include "maker/new_game.hpp"
#include "system/places.hpp"
#include "ui/app.hpp"
#include "ui/ui.hpp"

namespace ennichi {

/// What the workshop's scenes share.
class Workshop {
public:
    /// New games go in `games_folder`. What it remembers is kept in the `data_folder`.
    Workshop(App& with, fs::path games_folder, fs::path data_folder);

    App& app;
    const fs::path games_folder, data_folder;
    /// A test stands in for the desktop here.
    std::function<void(const fs::path&)> show = show_folder;

    [[nodiscard]] Ui ui() const { return {app.services.sounds, app.services.controllers}; }
    /// Empty until somebody has made a game.
    [[nodiscard]] const std::string& author() const { return author_; }
    /// The latest first.
    [[nodiscard]] std::vector<fs::path> recent_games() const;

    void open_home();
    /// Asks for its name and its author, makes it, and opens it.
    void start_game(std::string_view template_name);
    void find_game();
    /// `path` may be a game's folder or a file in it.
    void open_game(fs::path path);

private:
    void ask_author(const NewGame& game);
    void remember() const;

    std::string author_;
    std::vector<fs::path> recent_;
};

std::unique_ptr<Scene> workshop_home_scene(Workshop& workshop);
std::unique_ptr<Scene> project_scene(Workshop& workshop, const fs::path& folder);

}  // namespace ennichi
