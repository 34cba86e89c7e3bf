// ennichi-solo: one game, built from its author's folder and played with no host.
#include "maker/arguments.hpp"
#include "maker/commands.hpp"
#include "maker/solo/solo_scene.hpp"
#include "records/report.hpp"
#include "system/program.hpp"
#include "ui/loop.hpp"
#include "ui/tester_keys.hpp"

namespace ennichi {
namespace {

constexpr std::string_view usage = R"(usage: ennichi-solo DIR [OPTION...]
Builds the game in DIR and plays it. A win is saved in DIR/proofs.
DIR may also be a game that is already built, such as build/games/game.

  --watch        Rebuild when a file is saved, and go on from the same moment
  --course ID    --level 1..3    --seed N    Where to start
  --replay FILE  Start paused at the moment of a report, or at the end of a record
  --lang en|ja   --mute
  --data DIR     Where F8 saves its reports
)";

SoloScene::Options options_for(const std::string& file, const BuildResult& built, bool watch) {
    const Record record = read_record(path_of(file));
    if (record.carried || (built.edition && record.game != built.edition->game->id))
        throw Error("{}: is not of one of this game's courses; open it with `ennichi --replay`", file);
    return {record.course, record.level, record.seed, watch, record.inputs, moment_of(record)};
}

int run(Arguments arguments) {
    const bool wants_help = arguments.flag("--help") || arguments.flag("-h");
    SoloScene::Options options{.course = arguments.value("--course"),
                               .level = static_cast<int>(arguments.number("--level", 1, top_level).value_or(1)),
                               .seed = arguments.number("--seed", 0, largest_seed).value_or(fresh_seed() % 1000),
                               .watch = arguments.flag("--watch")};
    const Language language = MakerOptions{.language = arguments.language()}.spoken();
    const bool mute = arguments.flag("--mute");
    const std::string replay = arguments.value("--replay");
    const std::string data = arguments.value("--data");
    if (wants_help || arguments.rest().size() != 1) {
        fmt::print(wants_help ? stdout : stderr, "{}", usage);
        return wants_help ? status_done : status_bad_usage;
    }

    const std::string& folder = arguments.rest().front();
    Workbench workbench(path_of(folder));
    if (options.watch && !workbench.can_build())
        throw Error("{}: holds a built game; --watch needs the folder with its sources", folder);
    const BuildResult first = workbench.build();
    if (!first.edition && !options.watch) {
        fmt::print(stderr, "{}", first.errors.report(folder, language));
        return status_wrong;
    }
    if (!replay.empty()) options = options_for(replay, first, options.watch);
    if (first.edition && !options.course.empty()) std::ignore = first.edition->game->course(options.course);

    Window window(false);
    Studio studio(window.painter(), false);
    studio.language = language;
    App app(studio);
    TesterKeys tester_keys(app, data.empty() ? default_data_folder() : path_of(data));
    app.push(std::make_unique<SoloScene>(app, workbench, options, first));
    run_loop(app, window, mute);
    return status_done;
}

}  // namespace
}  // namespace ennichi

int main(int count, char** words) {
    return ennichi::run_main([&] { return ennichi::run({count, words}); });
}
