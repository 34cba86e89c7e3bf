// ennichi-solo: one game, built from its author's folder and played with no host.
#include "maker/solo/launch.hpp"
#include "system/command_line.hpp"

namespace ennichi {
namespace {

int run(int count, char** arguments) {
    CLI::App app("Builds the game in DIR and plays it. A win is saved in DIR/proofs.", "ennichi-solo");
    SoloLaunchOptions options;
    app.add_option("DIR", options.folder, "The game's folder, or a game that is built, such as build/games/game")
        ->required();
    app.add_flag("--watch", options.watch, "Rebuild when a file is saved, and go on from the same moment");
    app.add_option("--course", options.course, "The course to start on")->type_name("ID");
    app.add_option("--level", options.level, "The level")->check(CLI::Range(1, top_level));
    app.add_option("--seed", options.seed, "The seed")->check(CLI::Range(std::int64_t{0}, largest_seed));
    app.add_option("--replay", options.replay_file, "Start paused at the moment of a report, or at the end of a record")
        ->type_name("FILE");
    app.add_option("--break", options.breakpoints, "Run the game under gdb, and stop here; it can be repeated")
        ->type_name("FILE:LINE")
        ->allow_extra_args(false);
    add_language_option(app, options.language);
    app.add_flag("--mute", options.mute, "Make no sound");
    app.add_option("--data", options.data_folder, "Where F8 saves its reports")->type_name("DIR");
    if (const std::optional<int> status = parse(app, count, arguments)) return *status;
    return launch_solo(options);
}

}  // namespace
}  // namespace ennichi

int main(int count, char** arguments) {
    return ennichi::run_main([&] { return ennichi::run(count, arguments); });
}
