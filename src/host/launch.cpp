#include "host/launch.hpp"

#include "graphics/bitmap_file.hpp"
#include "graphics/blind_painter.hpp"
#include "host/booth/booth.hpp"
#include "host/booth/supervisor.hpp"
#include "host/late_baker.hpp"
#include "host/scenes.hpp"
#include "host/wall/wall.hpp"
#include "settings/language.hpp"
#include "system/program.hpp"
#include "ui/loop.hpp"

#include <csignal>
#include <future>

namespace ennichi {
namespace {

/// What the command line names, read and checked before a window opens.
struct Wishes {
    std::optional<Record> replay;
    Verdict replay_verdict;
};

RunSpec spec_of(const LaunchOptions& options) {
    const GameRef& game = options.game;
    const auto course = options.course.empty() ? game->courses.front() : game->course(options.course);
    return {game, course, options.level, options.seed.value_or(1)};
}

Wishes check(const Catalogue& catalogue, const LaunchOptions& options) {
    if (!options.bot.empty() && !options.game && !options.rush && !options.party)
        throw Error("--bot needs something to play: add --game ID, --rush or --party");
    if (options.game) spec_of(options);
    if (JobRunner runner; !options.bot.empty())
        require_bot(runner, options.game ? std::vector{options.game} : catalogue.games(), options.bot);

    Wishes wishes;
    if (options.replay_file.empty()) return wishes;
    wishes.replay = read_record(path_of(options.replay_file));
    for (const RoundRuns& runs : rounds_of(*wishes.replay))
        for (const std::optional<Record>& run : runs)
            if (run) RunSpec::of(*run, catalogue);  // It throws if the game or course is not here.
    if (wishes.replay->ending == Ending::finished) wishes.replay_verdict = Verifier(catalogue).verify(*wishes.replay);
    return wishes;
}

Speciality speciality_of(const LaunchOptions& options) {
    return {options.game ? options.game->id : "", options.course, options.rush};
}

/// Starts Ennichi on the same folders, in the same language.
Command command_like(const LaunchOptions& options) {
    Command command{utf8(sibling_program("ennichi")), "--data", utf8(options.data_folder)};
    for (const std::string& folder : options.games_folders) command.insert(command.end(), {"--games", folder});
    if (!options.language.empty()) command.insert(command.end(), {"--lang", options.language});
    if (options.mute) command.emplace_back("--mute");
    return command;
}

Settings stored_settings(const LaunchOptions& options) {
    return SettingsFile(options.data_folder / "settings.json").values;
}

/// A monitor that is remembered may be away, but one that has just been named must be there.
void remember_display(Host& host, const LaunchOptions& options) {
    if (!options.display || options.unwatched) return;
    if (options.display > display_count())
        throw Error("--display {}: there is no such monitor; this machine has {}", *options.display, display_count());
    host.settings.change([&](Settings& settings) {
        (options.wall ? settings.booth.wall_display : settings.display) = *options.display;
    });
}

void overrule_settings(Host& host, const LaunchOptions& options) {
    if (!options.language.empty()) host.settings.start_in(language_or_system(options.language));
    if (options.fullscreen) host.app.fullscreen = true;
    if (options.playtest) host.playtest.begin();
}

/// The menu is always at the bottom, so that there is somewhere to go back to.
void open_scenes(Host& host, const LaunchOptions& options, const Wishes& wishes) {
    Navigator& navigator = host.navigator;
    navigator.open_menu();
    const LineupRef lineup = alone(host.services.controllers, options.bot);
    if (options.party && !options.bot.empty()) {
        lineup->players.resize(most_players, {.bot = options.bot, .skill = Contestant::skills});
        for (int player = 0; player < most_players; ++player) lineup->players[player].character = player;
    }
    if (options.game && options.party && options.bot.empty()) {
        navigator.open_lobby({PartyChoice::Kind::one_course, spec_of(options)});
    } else if (options.game) {
        if (!spec_of(options).course->is_shared()) navigator.open_courses(options.game);
        navigator.open_play({options.game, spec_of(options).course, options.level, options.seed, lineup});
    } else if (options.rush) {
        navigator.open_rush({.lineup = lineup, .seed = options.seed});
    } else if (options.party && !options.bot.empty()) {
        navigator.open_party(lineup);
    } else if (options.party) {
        navigator.open_lobby();
    } else if (wishes.replay) {
        navigator.open_replay(*wishes.replay, options.at_tick);
        if (!wishes.replay_verdict)
            navigator.notice("@replay-differs",
                             fmt::format("{}: {}", options.replay_file, wishes.replay_verdict.reason));
    }
}

void open_wall(Host& host, const LaunchOptions& options) {
    host.app.shows_notices = host.app.fullscreen = false;
    host.app.overlay = nullptr;
    host.library.narrow_offer([&host](Offer& offer) { narrow_for_booth(offer, host.settings.values().booth, {}); });
    host.app.screen_out = [](const Event& event) { return event.kind == Event::Kind::file; };
    host.app.push(wall_scene(host.services, host.library, host.scores, host.club, !options.unwatched));
}

/// A game alone, as its bot plays it.
void draw_game(StageServices& services, const LaunchOptions& options) {
    Stage stage(services, RunOrder::for_bot(spec_of(options), options.bot));
    stage.seek(options.at_tick.value_or(0));
    stage.draw();
    if (stage.report().failure) throw Error("{}", describe_failure(stage.report().failure_record()));
}

void take_screenshot(const Catalogue& catalogue, const LaunchOptions& options, const Wishes& wishes) {
    const auto painter = make_cpu_painter(nullptr, Size::of(screen.size()));
    StageServices services(*painter, true);
    Host host(services, catalogue, {options.data_folder, spare_folders()});
    overrule_settings(host, options);
    services.graphics.begin_frame();
    std::optional<Booth> booth;
    if (options.game && !options.party && !options.booth) {
        draw_game(services, options);
    } else {
        host.catch_up();
        if (options.booth)
            booth.emplace(host, speciality_of(options));
        else if (options.wall)
            open_wall(host, options);
        else
            open_scenes(host, options, wishes);
        // A replay is at its tick already. Anything else is given a second to settle, unless told otherwise.
        const int wait = wishes.replay ? 0 : options.at_tick.value_or(ticks(1));
        for (int tick = 0; tick < wait; ++tick) host.app.advance(1.0 / ticks_per_second);
        host.app.draw();
    }
    save_png(painter->capture(), path_of(options.screenshot_file));
    host.close();
}

void supervise_booth(const Command& command) {
    const auto no_prompts = silence_key_prompts();  // Here, since the booth itself may crash.
    supervise(command);
}

void run_booth(const Catalogue& catalogue, const LaunchOptions& options) {
    SupervisorLink supervisor(options.supervisor_channel);
    Window window({.fullscreen = true, .display = options.display.value_or(stored_settings(options).display)});
    window.take_input();
    std::signal(SIGTERM, SIG_DFL);  // SDL would make it a quit event, which a booth ignores.
    StageServices services(window.painter(), false);
    Host host(services, catalogue, {options.data_folder, spare_folders()});
    remember_display(host, options);
    overrule_settings(host, options);
    Booth booth(host, speciality_of(options));
    if (!options.unwatched) booth.show_faults();
    WallProcess wall(command_like(options));
    const LateBaker baker(program_folder() / "games");
    const auto after_frame = [&] {
        supervisor.count_frame();
        const Settings& settings = host.settings.values();
        const int second = settings.booth.wall_display,
                  own = settings.display <= display_count() ? settings.display : 1;
        wall.keep_on(second != own && second <= display_count() ? second : 0);
        if (!supervisor.asked_to_stop()) return;
        booth.quit();
        host.app.settle_stack();
    };
    run_loop(host.app, window, {.data_folder = options.data_folder, .mute = options.mute, .after_frame = after_frame});
    host.close();
}

void run_wall(const Catalogue& catalogue, const LaunchOptions& options) {
    const Settings stored = stored_settings(options);
    // Unless it has been told, it keeps off the booth's monitor.
    const int other = stored.display == 1 ? 2 : 1;
    const int display = options.display.value_or(stored.booth.wall_display > 0 ? stored.booth.wall_display : other);
    Window window({.title = "Ennichi Wall", .display = display, .only_shows = true});
    StageServices services(window.painter(), false);
    Host host(services, catalogue, {options.data_folder, spare_folders()});
    remember_display(host, options);
    overrule_settings(host, options);
    open_wall(host, options);
    host.app.display = display;
    run_loop(host.app, window, {.data_folder = options.data_folder, .mute = true, .hears_pads = false});
    host.close();
}

/// Opening a window is a third of a start, and the menu's first frame is another. So they are done side by side.
std::future<void> rehearse_menu(App& app) {
    app.settle_stack();
    if (app.depth() > 1) return {};
    return std::async(std::launch::async, [&app] {
        app.services.graphics.begin_frame();
        app.draw();
    });
}

Host::Sequel run_at_home(const Catalogue& catalogue, const LaunchOptions& options, const Wishes& wishes) {
    std::optional<Window> window;  // It must outlive what paints on it.
    BlindPainter until_it_opens;
    StageServices services(until_it_opens, false);
    if (!options.game) preload_street(services.assets);
    Host host(services, catalogue, {options.data_folder, spare_folders()});
    overrule_settings(host, options);
    open_scenes(host, options, wishes);
    {
        const WindowOptions wanted{.fullscreen = host.app.fullscreen,
                                   .display = options.display.value_or(host.settings.values().display)};
        [[maybe_unused]] const std::future<void> rehearsal = rehearse_menu(host.app);
        window.emplace(wanted);
    }
    services.graphics.painter = &window->painter();
    remember_display(host, options);
    const LateBaker baker(program_folder() / "games");
    run_loop(host.app, *window, {options.data_folder, options.mute});
    host.close();
    return host.sequel;
}

}  // namespace

void launch(const Catalogue& catalogue, const LaunchOptions& options) {
    const Wishes wishes = check(catalogue, options);
    if (!options.screenshot_file.empty()) return take_screenshot(catalogue, options, wishes);
    if (options.wall) return run_wall(catalogue, options);
    if (options.booth && !options.supervisor_channel.empty()) return run_booth(catalogue, options);
    if (options.booth) {
        Command command = options.arguments;
        command.insert(command.begin(), utf8(sibling_program("ennichi")));
        return supervise_booth(command);
    }

    const Host::Sequel sequel = run_at_home(catalogue, options, wishes);
    if (sequel == Host::Sequel::wall) {
        LaunchOptions as_wall = options;
        as_wall.display.reset();
        run_wall(Catalogue(catalogue.folders()), as_wall);
    }
    if (sequel != Host::Sequel::booth) return;
    Command command = command_like(options);
    command.emplace_back("--booth");
    supervise_booth(command);
}

}  // namespace ennichi
