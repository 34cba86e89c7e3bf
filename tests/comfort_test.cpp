// Flashes, the mix and the text, measured over real play. docs/comfort.md has the figures that these print.
#include "host/booth/booth.hpp"
#include "host/menu/stalls.hpp"
#include "sound/sequencer.hpp"
#include "stage/canvas_backend.hpp"
#include "support/flash_meter.hpp"
#include "support/levels.hpp"
#include "support/visitor.hpp"

using namespace ennichi;
using namespace ennichi::test;

namespace {

constexpr Controller pad{Device::pad, 7};
constexpr double top_speed = 1.75;

/// One stage and nothing else, played by its bot.
struct Showing : Scene {
    Showing(Studio& studio, const RunSpec& spec) : Scene("showing"), shown(studio, spec) {
        shown.give_to_bot(shown.best_bot());
    }
    void advance(double seconds) override { shown.advance(seconds); }
    void draw(Canvas& /*canvas*/) override { shown.draw(); }

    Stage shown;
};

struct Viewer : ScratchFolder, Visitor {
    Viewer() : Visitor(built_games(), path, FlashMeter::size) {}

    void open(SceneRef scene) {
        if (app.top() != nullptr) app.top()->close();
        app.push(std::move(scene));
        app.advance(0);
    }
    Stage& show(const RunSpec& spec) {
        auto scene = std::make_unique<Showing>(studio, spec);
        Stage& stage = scene->shown;
        open(std::move(scene));
        return stage;
    }
    void film(FlashMeter& meter, double seconds, const Stage* until_done = nullptr) {
        for (int frame = 0; frame < seconds * FlashMeter::frames_per_second; ++frame) {
            if (until_done != nullptr && until_done->done()) return;
            app.advance(1.0 / FlashMeter::frames_per_second);
            meter.see(look());
        }
    }
};

/// Reads every line that is drawn, in both languages and with each device in hand.
struct Proofreader : Viewer {
    Proofreader() {
        CanvasBackend::on_lettering = [this](const abi::Lettering& line) { read(line); };
    }
    ~Proofreader() { CanvasBackend::on_lettering = {}; }

    /// Text may grow or slide in, so only a fault that is still there a moment later counts.
    void read_screen() {
        const std::set<std::string> before = faults_now();
        wait(0.3);
        for (const std::string& fault : faults_now())
            if (before.contains(fault) && reported.insert(fault).second) FAIL_CHECK(scene(), ": ", fault);
        CHECK(studio.assets.missing().empty());
        ++screens;
    }
    void read_screen(SceneRef scene) {
        open(std::move(scene));
        wait(0.5);
        read_screen();
    }
    void report() const { MESSAGE(screens, " screens, ", lines.size(), " different lines"); }

    std::set<std::string> faults_now() {
        faults.clear();
        for (const Language language : {Language::english, Language::japanese})
            for (const Controller hand : {left_keys, right_keys, pad, mouse}) {
                if (language == Language::japanese && hand == right_keys) continue;  // Keys have one name.
                studio.language = language;
                studio.in_hand = hand;
                look();
            }
        return faults;
    }

    void read(const abi::Lettering& line) {
        const std::string words(line.words.view());
        if (words.empty() || line.alpha <= 0) return;
        if (lines.insert(words).second) CHECK_MESSAGE(studio.font.missing_from(words).empty(), words);
        const Rect box = line.place.bounds(Rect::around({}, Vec2{studio.font.width(words), 0.9F} * line.size));
        if (line.size * length(line.place.down) < 21.95F) faults.insert(words + " is under 22 px");
        if (box.x < 0 || box.y < 0 || box.right() > screen.width || box.bottom() > screen.height)
            faults.insert(words + " is off the screen");
    }

    std::set<std::string> lines, faults, reported;
    int screens = 0;
};

/// The music and effects of a game's first course at full volume, before the limiter. Short runs follow one another.
Stereo mix_of(Studio& studio, const GameRef& game, int seconds) {
    Assets assets(studio.art, game->folder / "assets", game->texts, &studio.assets);
    std::map<fs::path, std::shared_ptr<const Tune>> tunes;
    const auto tune = [&](std::string_view name) {
        const fs::path& file = assets.sound(name);
        if (!tunes.contains(file) && !file.empty()) tunes[file] = std::make_shared<Tune>(load_tune(file));
        return tunes[file];
    };
    const auto& course = game->courses.front();
    Sequencer sequencer;
    sequencer.play_music(tune(!course->music.empty() ? course->music : assets.has_sound("music") ? "music" : "stall"));

    Stereo sound(std::size_t{2} * seconds * sample_rate);
    std::span<float> rest = sound;
    for (int seed = 1; !rest.empty(); ++seed) {
        const RunSpec spec(game, course, top_level, seed);
        Run run(game->load(), course, spec.level, seed);
        run.listen([&](const abi::Cue& cue) {
            if (cue.kind == abi::Cue::Kind::sound) sequencer.play(tune(cue.words.view()), static_cast<int>(cue.amount));
            if (cue.kind == abi::Cue::Kind::music) sequencer.play_music(tune(cue.words.view()));
        });
        const auto bot = make_bot(run.module(), *course, "expert", seed);
        for (int outro = ticks(3); outro > 0 && !rest.empty(); outro -= run.over() ? 1 : 0) {
            const std::optional<Input> input = run.over() ? Input{} : bot->next(run);
            if (!input) continue;
            run.tick(*input);
            constexpr std::size_t tick_of_sound = 2 * sample_rate / ticks_per_second;
            sequencer.render(rest.first(tick_of_sound));
            rest = rest.subspan(tick_of_sound);
        }
    }
    return sound;
}

}  // namespace

TEST_CASE("the flash meter fails what WCAG fails, and only that") {
    const auto passes = [](int flashes_a_second, int side, std::uint32_t dark, std::uint32_t light) {
        FlashMeter meter;
        for (int frame = 0; frame < 2 * FlashMeter::frames_per_second; ++frame) {
            Image picture(FlashMeter::size);
            const bool lit = 2 * frame * flashes_a_second / FlashMeter::frames_per_second % 2 == 1;
            for (int y = 30; y < 30 + side; ++y)
                std::fill_n(&picture.pixels[y * picture.size.width + 50], side, lit ? light : dark);
            meter.see(picture);
        }
        return meter.worst < FlashMeter::limit;
    };
    CHECK_FALSE(passes(4, 17, 0x000000, 0xFFFFFF));
    CHECK_FALSE(passes(15, 17, 0x000000, 0x606060));
    CHECK(passes(3, 40, 0x000000, 0xFFFFFF));   // Slow enough,
    CHECK(passes(15, 15, 0x000000, 0xFFFFFF));  // small enough,
    CHECK(passes(15, 40, 0x000000, 0x505050));  // faint enough,
    CHECK(passes(15, 40, 0xE8E8E8, 0xFFFFFF));  // and light enough.
}

TEST_CASE_FIXTURE(Viewer, "nothing flashes more than three times a second") {
    const auto judge = [](const std::string& what, const FlashMeter& meter) {
        MESSAGE(fmt::format("{}: {:.1f}% of a field flashes", what, 100 * meter.worst));
        CHECK_MESSAGE(meter.worst < FlashMeter::limit, what);
    };
    for (const GameRef& game : built_games().games()) {
        FlashMeter meter;
        for (const auto& course : game->courses) {
            if (course->kind == CourseKind::full && course != game->courses.front()) continue;
            const Stage& stage = show({game, course, top_level, 1});
            film(meter, 12, &stage);
            if (course->kind == CourseKind::full) continue;
            for (const char* bot : {"expert", "idle"}) {
                Stage& hurried = show({game, course, top_level, 2});
                hurried.give_to_bot(bot);
                hurried.speed = top_speed;
                film(meter, 20, &hurried);
            }
        }
        judge(game->id, meter);
    }

    FlashMeter street;
    open(menu_scene(host));
    for (int stall = 0; stall < 7; ++stall) {
        film(street, 1);
        tap(Button::right);
    }
    judge("the menu", street);

    FlashMeter rush;
    open(rush_scene(host, {.lineup = alone(studio, "expert"), .seed = 1}));
    for (int second = 0; second < 300 && app.stage()->speed != doctest::Approx(top_speed); ++second) wait(1);
    REQUIRE(app.stage()->speed == doctest::Approx(top_speed));
    film(rush, 90);
    judge("Rush at top speed", rush);
}

TEST_CASE_FIXTURE(Viewer, "no game's mix clips, and the games are equally loud") {
    std::set<double> levels;
    for (const GameRef& game : built_games().games()) {
        const Stereo sound = mix_of(studio, game, game->courses.size() == 1 ? 10 : 20);
        const double level = loudness(sound);
        const float highest = peak(sound);
        MESSAGE(fmt::format("{}: {:.1f} LUFS, peak {:.2f}", game->id, level, highest));
        CHECK_MESSAGE(highest < 1, game->id);
        levels.insert(level);
    }
    CHECK(*levels.rbegin() - *levels.begin() < 3);
}

TEST_CASE_FIXTURE(Proofreader, "text that is short of room grows narrow before it grows small") {
    struct Sample : Scene {
        Sample() : Scene("sample") {}
        void draw(Canvas& canvas) override {
            canvas.text("Snug", {640, 100}, {.size = 30, .max_width = canvas.text_width("Snug", 17)});
            canvas.text("Crushed", {640, 200}, {.size = 30, .max_width = canvas.text_width("Crushed", 14)});
            canvas.text("Astray", {1270, 300});
        }
    };
    open(std::make_unique<Sample>());
    CHECK(faults_now() == std::set<std::string>{"Crushed is under 22 px", "Astray is off the screen"});
}

TEST_CASE_FIXTURE(Proofreader, "every game's text is legible and on the screen, and nothing is missing") {
    for (const GameRef& game : built_games().games()) {
        for (const auto& course : game->courses) {
            Stage& stage = show({game, course, top_level, 1});
            // Later courses add little but their titles and goals.
            const bool in_full = course == game->courses.front() || course->kind != CourseKind::full;
            for (int tick = ticks(0.5); !stage.done() && (in_full || tick == ticks(0.5)); tick *= 2) {
                while (stage.run().state().tick < tick && !stage.run().over()) stage.step();
                read_screen();
            }
            CHECK_MESSAGE(stage.assets().missing().empty(), game->id);
        }
    }
    report();
}

TEST_CASE_FIXTURE(Proofreader, "every screen's text is legible and on the screen, and nothing is missing") {
    for (int stall = 0; stall < std::ssize(stalls_of(host)); ++stall) read_screen(menu_scene(host, stall));
    for (const GameRef& game : built_games().games()) {
        read_screen(course_scene(host, game));
        for (std::size_t seen = 12; seen < game->courses_of(CourseKind::full).size(); seen += 12) {
            press(Button::left);
            read_screen();
        }
        read_screen(play_scene(host, {.spec = {game, game->courses.front(), 1, 1}, .lineup = alone(studio)}));
        click({640, 612});
        read_screen();
    }
    read_screen(practice_scene(host));
    read_screen(settings_scene(host, true));
    read_screen(keys_scene(host));
    read_screen(credits_scene(host));
    read_screen(pause_scene(host, alone(studio), [] {}, [] {}));
    read_screen(party_scene(host));
    for (const Controller hand : {left_keys, right_keys, pad}) press(Button::up, hand);
    read_screen();
    const auto four = std::make_shared<Lineup>(Lineup{std::vector<Player>(most_players, {.skill = 1})});
    read_screen(cup_scene(host, four, 3));
    read_screen(podium_scene(host, {3, 2, 2, 1}));

    const GameRef swarm = built_games().game("swarm");
    const Record record = simulate(swarm->load(), {swarm, swarm->courses.front(), 1, 1}, "novice");
    read_screen(replay_scene(host, record));
    open(rush_scene(host, {.lineup = alone(studio)}));
    for (int looks = 0; looks < 200 && scene() == "rush"; ++looks) {
        wait(0.8);
        read_screen();
    }
    REQUIRE(scene() == "result");
    wait(1);
    read_screen();
    const BoardKey board = *stalls_of(host).front().board;
    read_screen(name_scene(host, host.scores.board(board).at(0)));
    read_screen(boards_scene(host, board));

    app.clear();
    const auto trail = std::make_unique<Trail>();
    Watchman watchman(*trail, built_games());
    Booth booth(host, watchman);
    booth.welcome(0);
    app.push(course_scene(host, swarm));
    press(Button::a);
    REQUIRE(wait_for("still there", 60));
    read_screen();
    booth.reset();
    wait(0.5);
    for (const auto make :
         {attract_scene, hand_over_scene, pin_scene, panel_scene, offer_scene, hiding_scene, bench_scene})
        read_screen(make(booth));
    host.scores.catch_up();  // The auditor must be out of the games before the watchman goes.
    report();
}
