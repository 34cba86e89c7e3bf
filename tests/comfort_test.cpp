// Flashes, the mix and the text, measured over real play. docs/comfort.md has the figures that these print.
#include "host/booth/booth.hpp"
#include "host/menu/stalls.hpp"
#include "host/wall/wall.hpp"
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
    Showing(StageServices& services, const RunOrder& order) : Scene("showing"), shown(services, order) {}
    void advance(double seconds) override { shown.advance(seconds); }
    void draw(Canvas& /*canvas*/) override { shown.draw(); }

    Stage shown;
};

struct Viewer : TestFolder, Visitor {
    Viewer() : Visitor(built_games(), path, FlashMeter::size) {}

    /// In place of all that is open.
    void open(const Action& opener) {
        app.quit();
        opener();
        app.advance(0);
    }

    Stage& show(const RunSpec& spec, const std::string& bot = "") {
        auto scene = std::make_unique<Showing>(services, RunOrder::for_bot(spec, bot));
        Stage& stage = scene->shown;
        open([&] { app.push(std::move(scene)); });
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
        CHECK(services.assets.missing().empty());
        ++screens;
    }
    void read_screen(const Action& opener) {
        open(opener);
        wait(0.5);
        read_screen();
    }
    void report() const { MESSAGE(screens, " screens, ", lines.size(), " different lines"); }

    std::set<std::string> faults_now() {
        faults.clear();
        for (const Language language : {Language::english, Language::japanese})
            for (const Controller hand : {left_keys, right_keys, pad, mouse}) {
                if (language == Language::japanese && hand == right_keys) continue;  // Keys have one name.
                services.preferences.language = language;
                services.controllers.in_hand = hand;
                look();
            }
        return faults;
    }

    void read(const abi::Lettering& line) {
        const std::string words(line.words.view());
        if (words.empty() || line.alpha <= 0) return;
        if (lines.insert(words).second) CHECK_MESSAGE(services.graphics.font.missing_from(words).empty(), words);
        const Rect box =
            line.place.bounds(Rect::around({}, Vec2{services.graphics.font.width(words), 0.9F} * line.size));
        if (line.size * length(line.place.down) < 21.95F) faults.insert(words + " is under 22 px");
        if (box.x < 0 || box.y < 0 || box.right() > screen.width || box.bottom() > screen.height)
            faults.insert(words + " is off the screen");
    }

    std::set<std::string> lines, faults, reported;
    int screens = 0;
};

/// The music and effects of a game's first course at full volume, before the limiter. Short runs follow one another.
Stereo mix_of(StageServices& services, const GameRef& game, int seconds) {
    Assets assets(services.graphics, game->folder / "assets", game->texts, &services.assets);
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
        const auto run = services.runs.start(RunOrder::for_bot({game, course, top_level, seed}));
        services.runs.poll(*run, {});
        for (int outro = ticks(3); outro > 0 && !rest.empty(); outro -= run->report().over() ? 1 : 0) {
            run->play({.ticks = 1, .waits_for_bot = true});
            services.runs.poll(*run, {});
            for (const Cue& cue : run->take_cues()) {
                if (cue.kind == abi::Cue::Kind::sound) sequencer.play(tune(cue.words), static_cast<int>(cue.amount));
                if (cue.kind == abi::Cue::Kind::music) sequencer.play_music(tune(cue.words));
            }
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
            if (course->is_shared()) film(meter, 40, &stage);
            if (course->kind == CourseKind::full || course->is_shared()) continue;
            for (const char* bot : {"expert", "idle"}) {
                Stage& hurried = show({game, course, top_level, 2}, bot);
                hurried.speed = top_speed;
                film(meter, 20, &hurried);
            }
        }
        judge(game->id, meter);
    }

    FlashMeter street;
    open([this] { navigator.open_menu(); });
    for (int stall = 0; stall < 7; ++stall) {
        film(street, 1);
        tap(Button::right);
    }
    judge("the menu", street);

    FlashMeter rush;
    open([this] { navigator.open_rush({.lineup = alone(services.controllers, "expert"), .seed = 1}); });
    for (int second = 0; second < 300 && app.stage()->speed != doctest::Approx(top_speed); ++second) wait(1);
    REQUIRE(app.stage()->speed == doctest::Approx(top_speed));
    film(rush, 90);
    judge("Rush at top speed", rush);
}

TEST_CASE_FIXTURE(Viewer, "no game's mix clips, and the games are equally loud") {
    std::set<double> levels;
    for (const GameRef& game : built_games().games()) {
        const Stereo sound = mix_of(services, game, game->courses.size() == 1 ? 10 : 20);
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
    open([this] { app.push(std::make_unique<Sample>()); });
    CHECK(faults_now() == std::set<std::string>{"Crushed is under 22 px", "Astray is off the screen"});
}

TEST_CASE_FIXTURE(Proofreader, "every game's text is legible and on the screen, and nothing is missing") {
    for (const GameRef& game : built_games().games()) {
        for (const auto& course : game->courses) {
            Stage& stage = show({game, course, top_level, 1});
            // Later courses add little but their titles and goals.
            const bool in_full = course == game->courses.front() || course->kind != CourseKind::full;
            for (int tick = ticks(0.5); !stage.done() && (in_full || tick == ticks(0.5)); tick *= 2) {
                stage.seek(std::max(tick, stage.status().tick));
                read_screen();
            }
            CHECK_MESSAGE(stage.assets().missing().empty(), game->id);
        }
    }
    report();
}

TEST_CASE_FIXTURE(Proofreader, "every screen's text is legible and on the screen, and nothing is missing") {
    for (int stall = 0; stall < std::ssize(stalls_of(host.library)); ++stall)
        read_screen([&] { navigator.open_menu(stall); });
    for (const GameRef& game : built_games().games()) {
        read_screen([&] { navigator.open_courses(game); });
        for (std::size_t seen = 12; seen < game->courses_of(CourseKind::full).size(); seen += 12) {
            press(Button::left);
            read_screen();
        }
        read_screen([&] { navigator.open_play({game, game->courses.front()}); });
        click({640, 612});
        read_screen();
    }
    for (const auto opener :
         {&Navigator::open_practice, &Navigator::open_keys, &Navigator::open_pad_setup, &Navigator::open_credits})
        read_screen([&] { (navigator.*opener)(); });
    read_screen([&] { navigator.open_pause(alone(services.controllers), [] {}, [] {}); });
    read_screen([&] { navigator.open_lobby(); });
    for (const Controller hand : {left_keys, right_keys, pad}) press(Button::a, hand);
    press(Button::y);
    read_screen();
    press(Button::x);
    for (int page = 0; page < 2; ++page) {
        read_screen();
        click({1200, 674});
    }
    for (const int players : {2, 4}) {
        const LineupRef lineup = alone(services.controllers);
        for (int cpu = 1; cpu < players; ++cpu) lineup->players.push_back(lineup->contestant(cpu));
        for (const GameRef& game : built_games().games())
            for (const auto& course : players == 4 ? game->courses_of(CourseKind::party) : Courses())
                read_screen([&] {
                    navigator.open_party(lineup, {PartyChoice::Kind::one_course, RunSpec(game, course, 1, 0)});
                });
        open([&] { navigator.open_party(lineup, {PartyChoice::Kind::brief_party}); });
        while (!wait_for("podium", app.stage() != nullptr && app.stage()->spec().course->is_shared() ? 9 : 3))
            read_screen();
        wait(5);
        read_screen();
    }

    const GameRef swarm = built_games().game("swarm");
    const Record record = as_a_person({swarm, swarm->courses.front(), 1, 1}, "novice");
    read_screen([&] { navigator.open_replay(record); });
    for (const char* detail : {"", "@turned-off"}) read_screen([&] { navigator.open_closed_stall(swarm, detail); });
    open([&] { navigator.open_rush(); });
    for (int looks = 0; looks < 200 && scene() == "rush"; ++looks) {
        wait(0.8);
        read_screen();
    }
    REQUIRE(scene() == "result");
    wait(1);
    read_screen();
    const Score score = host.scores.add(record);
    read_screen([&] { navigator.open_name(score); });
    read_screen([&] { navigator.open_boards(score.board); });
    read_screen([&] { navigator.open_settings(true); });
    read_screen([&] { navigator.open_import(); });

    Booth booth(host);
    booth.welcome(0);
    navigator.open_courses(swarm);
    press(Button::a);
    REQUIRE(wait_for("still there", 60));
    read_screen();
    host.club.set(Note::Kind::club_name, "電算部");
    host.settings.change([](Settings& settings) { settings.booth.prize_stamps = 1; });
    host.keeper.keep(as_a_person({swarm, swarm->courses.front(), 1, 2}, "novice"));
    for (const auto opener : {&Booth::say_goodbye, &Booth::reset, &Booth::open_panel}) {
        (booth.*opener)();
        wait(3);
        read_screen();
    }
    for (const auto page : {&Desk::open_checks, &Desk::open_visitors, &Desk::open_offer, &Desk::open_hiding,
                            &Desk::open_blocked_words, &Desk::open_failed_games, &Desk::open_club, &Desk::open_pin,
                            &Desk::open_equipment, &Desk::open_wall, &Desk::open_sharing, &Desk::open_day}) {
        booth.open_panel();
        read_screen([&] { (host.desk.*page)(); });
    }
    PinTries tries;
    for (const char* pin : {"0423", "lost"}) read_screen([&] { app.push(pin_scene(host.ui(), pin, tries, {})); });
    for (const int closing : {0, 1}) {
        host.scores.add(Note{.subject = "2027-01-02", .kind = Note::Kind::closing, .value = closing});
        read_screen([&] { app.push(wall_scene(services, host.library, host.scores, host.club, true)); });
    }
    report();
}
