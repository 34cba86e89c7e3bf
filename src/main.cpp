// The command line: docs/command-line.md.
#include "host/launch.hpp"
#include "maker/commands.hpp"
#include "settings/language.hpp"
#include "settings/settings.hpp"
#include "system/command_line.hpp"
#include "system/places.hpp"
#include "tools/doctor.hpp"
#include "tools/report/commands.hpp"
#include "tools/tools.hpp"

namespace ennichi {
namespace {

/// Each subcommand, and the window when there is none, leaves here what it will do once the games are found.
using Action = std::function<int(const Catalogue&)>;

struct Places {
    std::string data;
    std::vector<std::string> games;

    [[nodiscard]] fs::path data_folder() const { return data.empty() ? default_data_folder() : path_of(data); }
    [[nodiscard]] GameFolders game_folders() const {
        GameFolders folders{{program_folder() / "games", program_folder() / "added", data_folder() / "games"},
                            {data_folder() / "retired", program_folder() / "retired"}};
        for (const std::string& folder : games) {
            if (!fs::is_directory(path_of(folder))) throw Error("--games {}: there is no such folder", folder);
            folders.current.push_back(path_of(folder));
        }
        return folders;
    }
};

template <class Options>
Options& add_tool(CLI::App& command, Action& action, int (*tool)(const Catalogue&, const Options&)) {
    const auto options = std::make_shared<Options>();
    command.fallthrough()->callback([&action, options, tool] {
        action = [options, tool](const Catalogue& catalogue) { return tool(catalogue, *options); };
    });
    return *options;
}

const CLI::Range level_range(1, top_level);
const CLI::Range seed_range(std::int64_t{0}, largest_seed);

void add_list(CLI::App& app, Action& action) {
    CLI::App& command = *app.add_subcommand("list", "List the games, or one game's courses");
    ListOptions& options = add_tool(command, action, run_list);
    command.add_option("ID", options.game, "A game");
    command.add_option("--courses", options.courses_file, "A file of your own courses")->type_name("FILE");
    command.add_flag("--json", options.json, "Print JSON");
}

void add_sim(CLI::App& app, Action& action) {
    CLI::App& command = *app.add_subcommand("sim", "Let a bot play with no window, and print a JSON line for each run");
    SimOptions& options = add_tool(command, action, run_sim);
    command.add_option("ID", options.game, "The game")->required();
    command.add_option("--course", options.course, "A course, or all")->type_name("ID");
    command.add_option("--courses", options.courses_file, "A file of your own courses")->type_name("FILE");
    command.add_option("--level", options.level, "The difficulty")->check(level_range);
    command.add_option("--seed", options.seed, "The first run's seed")->check(seed_range);
    command.add_option("--runs", options.runs, "How many seeds, counting up")->check(CLI::Range(1, 100000000));
    command.add_option("--bot", options.bot, "Who plays; on a party course, one for all seats or one for each")
        ->type_name("NAME[,NAME...]")
        ->capture_default_str();
    command.add_option("--players", options.players, "How many play a party course")
        ->check(CLI::Range(1, most_players));
    command.add_option("--wait", options.wait, "A run for each number of idle ticks before the bot starts")
        ->type_name("A..B");
    command.add_option("--record", options.record_file, "Save the run")->type_name("FILE");
}

void add_verify(CLI::App& app, Action& action) {
    CLI::App& command = *app.add_subcommand("verify", "Replay records, and say whether their results are true");
    command.add_option("FILE", add_tool(command, action, run_verify), "Records")->required();
}

void add_boards(CLI::App& app, Action& action, const Places& places) {
    CLI::App& command = *app.add_subcommand("boards", "Print the all-time boards, as the window shows them");
    const CLI::Option* json = command.add_flag("--json")->description("Print JSON");
    command.fallthrough()->callback([&action, &places, json] {
        action = [&places, json](const Catalogue& catalogue) {
            return run_boards(catalogue, places.data_folder(), json->count() > 0);
        };
    });
}

void add_reports(CLI::App& app, Action& action, const Places& places) {
    const auto add = [&](const char* name, const char* purpose, const char* output, decltype(&run_report) tool) {
        CLI::App& command = *app.add_subcommand(name, purpose);
        ReportOptions& options = add_tool(command, action, tool);
        command.add_option("PATH", options.paths, "Folders, records and reports; with none, the data folder");
        command.add_option("-o,--output", options.output, "The file to write")->type_name(output)->required();
        options.data_folder = [&places] { return places.data_folder(); };
        return std::pair(&command, &options);
    };
    const auto [report, options] = add("report", "Write a page that shows how people played", "FILE.html", run_report);
    const auto for_the_festival = [&app, &places, wanted = options] {
        const auto chosen = SettingsFile(places.data_folder() / "settings.json").values.language;
        wanted->festival =
            app["--lang"]->empty() && chosen ? *chosen : language_or_system(app["--lang"]->as<std::string>());
    };
    report->add_flag_callback("--festival", for_the_festival,
                              "A booth's closing report: visitors, winners and members' games");
    add("export", "Write the same plays for a spreadsheet", "FILE.csv", run_export);
}

void add_maker(CLI::App& app, Action& action, const Places& places) {
    const auto options = std::make_shared<MakerOptions>();
    const auto add = [&](const char* name, const char* about, int (*tool)(const Catalogue&, const MakerOptions&)) {
        return app.add_subcommand(name, about)->fallthrough()->callback([&app, &action, &places, options, tool] {
            options->language = language_or_system(app["--lang"]->as<std::string>());
            options->data_folder = places.data_folder();
            action = [options, tool](const Catalogue& catalogue) { return tool(catalogue, *options); };
        });
    };
    const auto check = [](const Catalogue&, const MakerOptions& given) { return run_check(given); };
    CLI::App* make = add("new", "Start a game of your own", run_new);
    CLI::App* pack = add("pack", "Check a game, and zip it to hand in", check);
    for (CLI::App* command : {make, add("check", "Build a game, and say which rules it breaks", check), pack})
        command->add_option("DIR", options->folder, "The game's folder")->required();
    make->add_option("--template", options->template_name, "The game to start from")
        ->check(CLI::IsMember(std::vector<std::string>(template_names.begin(), template_names.end())))
        ->capture_default_str();
    make->add_option("--author", options->author, "Your name")->type_name("NAME");
    make->add_option("--git", options->git_url, "Fetch the SDK from here, not from this machine")->type_name("URL");
    add("import", "Check, build and add games. They are native code, and the check is no sandbox", run_import)
        ->add_option("FILE", options->packages, "Packages")
        ->required();
    add("remove", "Take out an imported game", run_remove)->add_option("ID", options->id, "The game")->required();
    for (CLI::App* command : {pack, add("bundle", "Zip the program with the imported games, for booths", run_bundle)})
        command->add_option("-o,--output", options->output, "The zip to write")->type_name("FILE")->required();
}

Action add_window(CLI::App& app, const Places& places, std::vector<std::string> arguments) {
    struct Named {
        LaunchOptions options;
        std::string game, courses_file;
    };
    const auto named = std::make_shared<Named>();
    LaunchOptions& options = named->options;
    auto* game = app.add_option("--game", named->game, "Go straight into one game")->type_name("ID");
    app.add_option("--course", options.course, "One of its courses")->type_name("ID")->needs(game);
    app.add_option("--courses", named->courses_file, "A file of your own courses")->type_name("FILE")->needs(game);
    auto* rush = app.add_flag("--rush", options.rush, "Microgames, back to back")->excludes(game);
    auto* party = app.add_flag("--party", options.party, "Two to four players; with --bot, four bots")->excludes(rush);
    app.add_option("--replay", options.replay_file, "Watch a record or a report")
        ->type_name("FILE")
        ->excludes(game, rush, party);
    app.add_flag("--playtest", options.playtest, "Show the tester's keys, ask for ratings and keep abandoned runs");
    app.add_option("--level", options.level, "The difficulty")->check(level_range);
    app.add_option("--seed", options.seed, "Play this seed; such a run is not ranked")->check(seed_range);
    app.add_option("--bot", options.bot, "Let a bot play, at once and again and again")->type_name("NAME");
    auto* booth = app.add_flag("--booth", options.booth, "Run by itself, for a festival's visitors")
                      ->excludes("--party", "--replay", "--courses", "--bot", "--seed", "--level");
    app.add_flag("--wall", options.wall, "Show today's boards and best runs to spectators")
        ->excludes(booth, game, rush, party, "--replay", "--playtest");
    app.add_option("--display", options.display, "The monitor, from 1. It is remembered")
        ->type_name("N")
        ->check(CLI::Range(1, Settings::most_displays));
    app.add_flag("--unwatched", options.unwatched)->group("");
    app.add_option("--supervisor", options.supervisor_channel)->group("");
    options.arguments = std::move(arguments);
    add_language_option(app, options.language);
    app.add_flag("--fullscreen", options.fullscreen, "Fill the display");
    app.add_flag("--mute", options.mute, "Make no sound");
    auto* screenshot =
        app.add_option("--screenshot", options.screenshot_file, "Draw one moment with no window, and exit")
            ->type_name("FILE.png");
    app.add_option("--at", options.at_tick, "That moment")
        ->type_name("TICK")
        ->check(CLI::Range(0, longest_run))
        ->needs(screenshot);
    return [named, &places](const Catalogue& catalogue) {
        if (JobRunner runner; !named->game.empty())
            named->options.game = choose_game(runner, catalogue, named->game, named->courses_file);
        named->options.data_folder = places.data_folder();
        named->options.games_folders = places.games;
        launch(catalogue, named->options);
        return status_done;
    };
}

int run(int count, char** arguments) {
    CLI::App app("Ennichi: a festival's street of game stalls. With no arguments it opens the menu.", "ennichi");
    app.set_version_flag("--version", "Ennichi " ENNICHI_VERSION);
    app.require_subcommand(0, 1);
    Places places;
    Action action = add_window(app, places, {arguments + 1, arguments + count});
    app.add_option("--data", places.data, "Where settings and records are kept")->type_name("DIR");
    app.add_option("--games", places.games, "A folder with more built games")
        ->type_name("DIR")
        ->allow_extra_args(false);
    add_list(app, action);
    add_sim(app, action);
    add_verify(app, action);
    add_boards(app, action, places);
    add_reports(app, action, places);
    add_maker(app, action, places);
    app.add_subcommand("doctor", "Check this machine and every game before the doors open")
        ->fallthrough()
        ->callback(
            [&] { action = [&](const Catalogue& catalogue) { return run_doctor(catalogue, places.data_folder()); }; });
    if (const std::optional<int> status = parse(app, count, arguments)) return *status;
    const Catalogue catalogue(places.game_folders());
    for (const std::string& fault : catalogue.faults()) fmt::print(stderr, "{}\n", fault);
    return action(catalogue);
}

}  // namespace
}  // namespace ennichi

int main(int count, char** arguments) {
    return ennichi::run_main([&] { return ennichi::run(count, arguments); });
}
