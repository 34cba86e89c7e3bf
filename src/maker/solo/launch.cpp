#include "maker/solo/launch.hpp"

#include "maker/solo/solo_scene.hpp"
#include "records/report.hpp"
#include "settings/language.hpp"
#include "system/program.hpp"
#include "ui/loop.hpp"
#include "ui/tester_keys.hpp"

namespace ennichi {
namespace {

SoloScene::Options scene_options(const SoloLaunchOptions& options, const BuildResult& built) {
    if (options.replay_file.empty()) {
        // A short seed is easy to note down.
        return {options.course, options.level, options.seed.value_or(fresh_seed() % 1000), options.watch};
    }
    const Record record = read_record(path_of(options.replay_file));
    if (record.carried || (built.edition && record.game != built.edition->game->id))
        throw Error("{}: is not of one of this game's courses; open it with `ennichi --replay`", options.replay_file);
    SoloScene::Options start{record.course, record.level,    record.seed,
                             options.watch, {record.inputs}, moment_of(record)};
    for (std::size_t seat = 0; seat < record.seats.size(); ++seat) start.inputs[seat] = record.seats[seat].inputs;
    start.seats = static_cast<int>(record.seats.size());
    return start;
}

/// Each run gets a gdb of its own, on this terminal. The window stays alive while the game is stopped.
RunnerOptions runner_options(const std::vector<std::string>& breakpoints) {
    if (breakpoints.empty()) return {.shows_output = true};
    Command gdb{"gdb", "--quiet"};
    const auto tell = [&gdb](const std::string& line) { gdb.insert(gdb.end(), {"-ex", line}); };
    tell("set breakpoint pending on");
    // A gdb is killed when its run ends, so it must never leave the terminal in another mode or in other hands.
    tell("set editing off");
#ifndef _WIN32
    tell("set inferior-tty /dev/null");
#endif
    for (const std::string& place : breakpoints) tell("break " + place);
    tell("run");
    gdb.emplace_back("--args");
    return {.patience = 0, .shows_output = true, .wrapper = gdb};
}

}  // namespace

int launch_solo(const SoloLaunchOptions& options) {
    const Language language = language_or_system(options.language);
    Workbench workbench(path_of(options.folder), options.breakpoints.empty() ? Build::checked : Build::debugged);
    if (options.watch && !workbench.can_build())
        throw Error("{}: holds a built game; --watch needs the folder with its sources", options.folder);
    const BuildResult first = workbench.build();
    if (!first.edition && !options.watch) {
        fmt::print(stderr, "{}", first.errors.report(options.folder, language));
        return status_wrong;
    }
    const SoloScene::Options start = scene_options(options, first);
    if (first.edition && !start.course.empty()) std::ignore = first.edition->game->course(start.course);

    Window window;
    StageServices services(window.painter(), false);
    services.preferences.language = language;
    services.runs.options = runner_options(options.breakpoints);
    App app(services);
    const fs::path data = options.data_folder.empty() ? default_data_folder() : path_of(options.data_folder);
    TesterKeys tester_keys(app, data);
    app.push(std::make_unique<SoloScene>(app, workbench, start, first));
    run_loop(app, window, {data, options.mute});
    return status_done;
}

}  // namespace ennichi
