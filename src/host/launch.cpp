#include "host/launch.hpp"

#include "host/booth/booth.hpp"
#include "host/booth/supervisor.hpp"
#include "runner/proof.hpp"
#include "scores/verifier.hpp"
#include "system/program.hpp"
#include "ui/loop.hpp"

#include <csignal>

namespace ennichi {
namespace {

RunSpec spec_of(const LaunchOptions& options, std::int64_t default_seed) {
    const GameRef& game = options.game;
    return {game, options.course.empty() ? game->courses.front() : game->course(options.course), options.level,
            options.seed.value_or(default_seed)};
}

/// The menu is always at the bottom, so that there is somewhere to go back to.
void open_scenes(Host& host, const LaunchOptions& options) {
    App& app = host.app;
    if (options.language) host.studio.language = *options.language;
    app.fullscreen = app.fullscreen || options.fullscreen;
    if (options.playtest) host.playtest.begin();
    app.push(menu_scene(host));
    if (options.game) {
        app.push(course_scene(host, options.game));
        const LineupRef lineup = alone(host.studio, options.bot);
        if (options.party) lineup->players.resize(most_players, {.bot = options.bot, .skill = Player::skills});
        app.push(play_scene(
            host, {.spec = spec_of(options, fresh_seed()), .lineup = lineup, .seed_given = options.seed.has_value()}));
    }
    if (options.rush) app.push(rush_scene(host, {.lineup = alone(host.studio, options.bot), .seed = options.seed}));
    if (options.party && !options.game) app.push(party_scene(host));
    if (!options.replay_file.empty()) {
        const Record record = read_record(path_of(options.replay_file));
        app.push(replay_scene(host, record, options.at_tick));
        if (record.ending != Ending::finished) return;
        if (const Verdict verdict = verify(record, host.catalogue); !verdict)
            app.notice("@replay-differs", fmt::format("{}: {}", options.replay_file, verdict.reason));
    }
}

/// A game alone, as its bot plays it.
void draw_game(Studio& studio, const LaunchOptions& options) {
    Stage stage(studio, spec_of(options, 1));
    stage.give_to_bot(options.bot.empty() ? stage.best_bot() : options.bot);
    stage.skip_to(options.at_tick.value_or(0));
    stage.draw();
    if (stage.run().fault())
        throw Error("{} failed at tick {}: {}", options.game->id, stage.run().state().tick, *stage.run().fault());
}

Speciality speciality_of(const LaunchOptions& options) {
    return {options.game ? options.game->id : "", options.course, options.rush};
}

void run_booth(const Catalogue& catalogue, const LaunchOptions& options) {
    if (options.trail.empty()) {
        Command command{utf8(sibling_program("ennichi"))};
        command.insert(command.end(), options.arguments.begin(), options.arguments.end());
        const auto no_prompts = silence_key_prompts();  // Here, since the booth itself may crash.
        return supervise(command);
    }
    const TrailRef trail = shared_trail(options.trail, false);
    Watchman watchman(*trail, catalogue);
    Window window(true);
    window.take_keyboard();
    std::signal(SIGTERM, SIG_DFL);  // SDL would make it a quit event, which a booth ignores.
    Studio studio(window.painter(), false);
    App app(studio);
    Host host(app, catalogue, options.data_folder);
    if (options.language) studio.language = *options.language;
    if (options.playtest) host.playtest.begin();
    const Booth booth(host, watchman, speciality_of(options));
    run_loop(app, window, options.mute, [&] {
        ++trail->frames;
        ++trail->screen.pulse;
    });
}

void draw_scenes_after(App& app, int wait) {
    for (; wait > 0; --wait) app.advance(1.0 / ticks_per_second);
    app.draw();
}

void take_screenshot(const Catalogue& catalogue, const LaunchOptions& options) {
    const auto painter = make_cpu_painter(nullptr, Size::of(screen.size()));
    Studio studio(*painter, true);
    App app(studio);
    Host host(app, catalogue, options.data_folder);
    if (options.language) studio.language = *options.language;
    studio.begin_frame();
    if (options.booth) {
        const auto trail = std::make_unique<Trail>();
        Watchman watchman(*trail, catalogue);
        host.report(host.scores.catch_up());
        const Booth booth(host, watchman, speciality_of(options));
        draw_scenes_after(app, options.at_tick.value_or(ticks(1)));
    } else if (options.game && !options.party) {
        draw_game(studio, options);
    } else {
        host.report(host.scores.catch_up());
        open_scenes(host, options);
        // A replay is at its tick already. Anything else is given a second to settle, unless told otherwise.
        draw_scenes_after(app, options.replay_file.empty() ? options.at_tick.value_or(ticks(1)) : 0);
    }
    save_png(painter->capture(), path_of(options.screenshot_file));
}

}  // namespace

void launch(const Catalogue& catalogue, const LaunchOptions& options) {
    if (!options.bot.empty() && !options.game && !options.rush)
        throw Error("--bot needs something to play: add --game ID or --rush");
    if (options.party && options.game && options.bot.empty())
        throw Error("a Party chooses its games in its lobby: leave out --game");
    if (!options.screenshot_file.empty()) return take_screenshot(catalogue, options);
    // What can be wrong with the command line is found before a window opens.
    if (options.game) {
        const RunSpec spec = spec_of(options, 1);
        const Module module = options.bot.empty() ? nullptr : options.game->load();
        if (module && !stand_in(module, spec, options.bot)) make_bot(module, *spec.course, options.bot, 1);
    }
    if (!options.replay_file.empty()) read_record(path_of(options.replay_file));
    if (options.booth) return run_booth(catalogue, options);

    Window window(options.fullscreen || SettingsFile(options.data_folder / "settings.json").values.fullscreen);
    Studio studio(window.painter(), false);
    App app(studio);
    Host host(app, catalogue, options.data_folder);
    open_scenes(host, options);
    run_loop(app, window, options.mute);
}

}  // namespace ennichi
