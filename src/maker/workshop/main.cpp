// ennichi-workshop: what a maker double-clicks.
#include "maker/workshop/workshop.hpp"
#include "settings/language.hpp"
#include "system/command_line.hpp"
#include "ui/loop.hpp"

namespace ennichi {
namespace {

int run(int count, char** arguments) {
    CLI::App line("A window in which to start a game, play it, check it and hand it in.", "ennichi-workshop");
    std::string game, games_folder = utf8(documents_folder()), data_folder, language;
    bool mute = false;
    line.add_option("DIR", game, "A game to open");
    line.add_option("--in", games_folder, "Where new games are made")->type_name("DIR")->capture_default_str();
    line.add_option("--data", data_folder, "Where it remembers its games, and F8 saves its reports")->type_name("DIR");
    add_language_option(line, language);
    line.add_flag("--mute", mute, "Make no sound");
    if (const std::optional<int> status = parse(line, count, arguments)) return *status;

    Window window({.title = "Ennichi Workshop", .scale = 0.75F});
    StageServices services(window.painter(), false);
    services.preferences.language = language_or_system(language);
    App app(services);
    const fs::path data = data_folder.empty() ? default_data_folder() : path_of(data_folder);
    Workshop workshop(app, fs::absolute(path_of(games_folder)), data);
    workshop.open_home();
    if (!game.empty()) workshop.open_game(path_of(game));
    run_loop(app, window, {data, mute});
    return status_done;
}

}  // namespace
}  // namespace ennichi

int main(int count, char** arguments) {
    return ennichi::run_main([&] { return ennichi::run(count, arguments); });
}
