// Every line of text on the real games and screens, proofread.
#include "host/booth/booth.hpp"
#include "host/menu/stalls.hpp"
#include "host/wall/wall.hpp"
#include "support/proofreader.hpp"

using namespace ennichi;
using namespace ennichi::test;

TEST_CASE_FIXTURE(
    Proofreader,
    "text that is crushed, astray, overlapped or covered is found, and text that is only narrowed is not") {
    struct Sample : Scene {
        Sample() : Scene("sample") {}
        void draw(Canvas& canvas) override {
            canvas.text("Snug", {640, 100}, {.size = 30, .max_width = canvas.text_width("Snug", 17)});
            canvas.text("Crushed", {640, 200}, {.size = 30, .max_width = canvas.text_width("Crushed", 14)});
            canvas.text("Astray", {1270, 300});
            canvas.text("Under", {640, 400});
            canvas.text("Over", {680, 410});
            canvas.text("Half hidden", {640, 500});
            canvas.fill(Rect{640, 450, 300, 100}, palette::teal);
        }
    };
    open([this] { app.push(std::make_unique<Sample>()); });
    CHECK(faults_now() == std::set<std::string>{"Crushed is under 22 px", "Astray is off the screen",
                                                "Over overlaps Under", "Half hidden is covered"});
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

TEST_CASE_FIXTURE(Proofreader, "the menus' text is legible and on the screen, and nothing is missing") {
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
    for (const auto opener : {&Navigator::open_practice, &Navigator::open_keys, &Navigator::open_pad_setup,
                              &Navigator::open_credits, &Navigator::open_stamp_book})
        read_screen([&] { (navigator.*opener)(); });
    for (const Button way : {Button::right, Button::right, Button::right, Button::down, Button::down}) {
        press(way);
        read_screen();
    }
    read_screen([&] { navigator.open_collections(built_games().game("crates")); });
    read_screen([&] { navigator.open_pause(alone(services.controllers), [] {}, [] {}); });
    report();
}

TEST_CASE_FIXTURE(Proofreader, "so is that of a Party") {
    read_screen([&] { navigator.open_lobby(); });
    for (const Controller hand : {left_keys, right_keys, a_pad}) press(Button::a, hand);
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
    report();
}

TEST_CASE_FIXTURE(Proofreader, "so is that of a Rush, its result and a booth") {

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
