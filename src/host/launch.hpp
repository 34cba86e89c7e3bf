// From the command line to the first scene.
#pragma once

#include "catalogue/catalogue.hpp"

namespace ennichi {

struct LaunchOptions {
    GameRef game;
    std::string course, bot, replay_file;
    bool rush = false, party = false, playtest = false;
    int level = 1;
    std::optional<std::int64_t> seed;
    std::string language;  ///< "en" or "ja"; empty for that of the settings.
    bool fullscreen = false, mute = false;
    std::optional<int> display;
    fs::path data_folder;
    std::vector<std::string> games_folders;
    std::string screenshot_file;
    std::optional<int> at_tick;

    bool booth = false, wall = false;
    /// Another process has started it, so no operator is there to read anything or to close it.
    bool unwatched = false;
    std::vector<std::string> arguments;  ///< As they were given, for a booth's supervisor to pass on.
    std::string supervisor_channel;      ///< Given by that supervisor.
};

/// Runs the window until it is closed, or writes the screenshot.
void launch(const Catalogue& catalogue, const LaunchOptions& options);

}  // namespace ennichi
