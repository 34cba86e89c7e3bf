#include "graphics/window.hpp"
#include "match/cup.hpp"
#include "match/rush.hpp"
#include "scores/verifier.hpp"
#include "support/visitor.hpp"

#include <SDL.h>

using namespace ennichi;
using namespace ennichi::test;

namespace {

Record round_that(bool won) {
    Record round;
    round.result.success = won;
    return round;
}

std::vector<Record> records_in(const ScratchFolder& data) {
    std::vector<Record> records;
    for (const fs::path& file : entries_of(data.path / "records"))
        if (fs::is_regular_file(file)) records.push_back(read_record(file));
    return records;
}

/// SDL's virtual pads, heard through the real window's event handling.
class Pads {
public:
    explicit Pads(Visitor& visitor) : visitor_(visitor) { window_.open_pads(); }

    SDL_Joystick* plug(const char* name) {
        SDL_VirtualJoystickDesc pad{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                    .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                    .naxes = 2,
                                    .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                    .name = name};
        SDL_Joystick* plugged = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&pad));
        pass_on();
        return plugged;
    }

    void unplug(SDL_Joystick* pad) {
        for (int index = 0; index < SDL_NumJoysticks(); ++index)
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad)) SDL_JoystickDetachVirtual(index);
        pass_on();
    }

    void press(SDL_Joystick* pad, SDL_GameControllerButton button) {
        visitor_.wait(0.9);
        for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
            SDL_JoystickSetVirtualButton(pad, button, state);
            pass_on();
        }
    }

private:
    void pass_on() {
        for (const Event& event : window_.poll(default_bindings)) visitor_.app.hear(event);
        visitor_.wait(0.05);
    }

    Visitor& visitor_;
    int driver_ = SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    Window window_{false};
};

}  // namespace

TEST_CASE("each rush course is always won by a hand, and seldom by luck") {
    int courses = 0;
    for (const GameRef& game : built_games().games()) {
        for (const auto& course : game->courses_of(CourseKind::rush)) {
            ++courses;
            for (int level = 1; level <= top_level; ++level) {
                INFO(game->id, " at level ", level);
                const auto rate = [&](const char* bot) { return win_rate(game->id, course->id, level, 200, bot); };
                CHECK(rate("expert") == 1);
                if (game->about != About::holding_still) CHECK(rate("idle") <= 0.10);
                if (game->about != About::mashing) CHECK(rate("masher") <= (level == 3 ? 0.15 : 0.35));
            }
        }
    }
    CHECK(courses == 16);
}

TEST_CASE("the speed rises every four games, and the level after each tenth, which is a boss") {
    const auto round = [](int number) { return rush::Round::of(1, number, false); };
    CHECK(std::array{round(4).speed, round(5).speed, round(20).speed, round(21).speed, round(99).speed} ==
          std::array{1.0, 1.15, 1.6, 1.75, 1.75});
    CHECK(std::array{round(10).level, round(11).level, round(21).level, round(99).level} == std::array{1, 2, 3, 3});
    CHECK(std::array{round(9).boss, round(10).boss, round(20).boss} == std::array{false, true, true});

    rush::Tally tally(1, false);
    for (int number = 1; number <= 9; ++number) tally.count(round_that(number > 2));
    CHECK(tally.lives() == 2);
    tally.count(round_that(true));
    CHECK(tally.lives() == 3);
    CHECK(tally.wins() == 8);
}

TEST_CASE("the bag gives every game its turn, never twice running, from any pool") {
    for (int seed = 0; seed < 100; ++seed) {
        Rng rng(seed);
        std::vector<GameRef> pool = built_games().games();
        rng.shuffle(pool);
        pool.resize(rng.whole(1, static_cast<int>(pool.size())));
        const auto bosses = std::ranges::count_if(
            pool, [](const GameRef& game) { return !game->courses_of(CourseKind::boss).empty(); });
        rush::Bag bag(pool, seed);
        std::map<GameRef, int> turns;
        GameRef last;
        for (int number = 1; number <= 80; ++number) {
            const RunSpec spec = *bag.draw(rush::Round::of(seed, number, false));
            REQUIRE((spec.course->kind == CourseKind::boss) == (number % 10 == 0 && bosses > 0));
            if (pool.size() > 2) REQUIRE(spec.game != last);
            last = spec.game;
            if (spec.course->kind == CourseKind::rush) ++turns[last];
        }
        REQUIRE(turns.size() == pool.size());
    }
}

TEST_CASE("a player who wins 70% of games lasts a median of one to two minutes") {
    std::vector<double> times;
    for (int seed = 0; seed < 101; ++seed) {
        Rng luck(seed);
        rush::Bag bag(built_games().games(), seed);
        double seconds = 0;
        for (rush::Tally tally(seed, false); tally.lives() > 0;) {
            const rush::Round round = tally.round();
            const RunSpec spec = *bag.draw(round);
            const bool won = luck.chance(0.7F);
            // A win takes as long as the expert's, and a loss all the time there is.
            const int length =
                won ? play(spec.game->id, spec.course->id, spec.level, seed).ticks : spec.course->time_limit;
            seconds += (rush::interlude_seconds + length * seconds_per_tick + 0.9) / round.speed;
            tally.count(round_that(won));
        }
        times.push_back(seconds);
    }
    std::ranges::sort(times);
    MESSAGE("median: ", times[50], " s");
    CHECK((times[50] >= 60 && times[50] <= 120));
}

TEST_CASE("a Rush is saved whole, verifies, ranks and replays, and no round can be tampered with") {
    const ScratchFolder data;
    Visitor visitor(built_games(), data.path);
    visitor.app.push(rush_scene(visitor.host, {alone(visitor.studio)}));
    for (int second = 0; second < 200 && !visitor.wait_for("result", 0.7); ++second) visitor.look();
    REQUIRE(visitor.scene() == "result");
    const Record rush = records_in(data).at(0);
    CHECK(rush.rounds.size() >= 4);
    CHECK(verify(rush, built_games()));
    CHECK(visitor.host.scores.board({"rush", "endless"}).size() == 1);

    const std::array<std::function<void(Record&)>, 5> forgeries{
        [](Record& record) { ++record.result.score; }, [](Record& record) { record.rounds.pop_back(); },
        [](Record& record) { std::swap(record.rounds[0], record.rounds[1]); },
        [](Record& record) { record.rounds[3].speed = 0.5; },
        [](Record& record) { record.rounds[0].result.success = !record.rounds[0].result.success; }};
    for (const auto& forge : forgeries) {
        Record forged = rush;
        forge(forged);
        CHECK(verify(forged, built_games()).kind == Verdict::Kind::forged);
    }
    visitor.app.push(replay_scene(visitor.host, rush, rush.result.ticks - 10));
    visitor.wait(3);
    CHECK(visitor.scene() == "replay");
    CHECK(visitor.studio.assets.missing().empty());
}

TEST_CASE("a game that fails in a Rush costs no life and is not drawn again") {
    const ScratchFolder data;
    Visitor visitor(test_games(), data.path);
    visitor.app.push(rush_scene(visitor.host, {alone(visitor.studio)}));
    REQUIRE(visitor.wait_for("result", 90));
    const Record rush = records_in(data).at(0);
    CHECK(std::ranges::count(rush.rounds, Ending::crashed, &Record::ending) == 1);
    CHECK(std::ranges::count(rush.rounds, Ending::finished, &Record::ending) == rush::lives);
    CHECK(verify(rush, test_games()));
}

TEST_CASE("a showcase plays each added game once") {
    const ScratchFolder data;
    const fs::path games = program_folder() / "games";
    const Catalogue catalogue({games / "snake", games / "taiko", games / "yoyo", games / "masks"});
    Visitor visitor(catalogue, data.path);
    visitor.app.push(rush_scene(visitor.host, {alone(visitor.studio), true}));
    REQUIRE(visitor.wait_for("result", 60));
    std::multiset<std::string> played;
    const Record showcase = records_in(data).at(0);
    for (const Record& round : showcase.rounds) played.insert(round.game);
    CHECK(played == std::multiset<std::string>{"masks", "taiko", "yoyo"});
}

TEST_CASE("a Party's bots win more as their skill rises, and the easiest can be beaten") {
    std::array<double, Player::skills> rates{};
    constexpr int rounds = 320;
    for (int skill = 1; skill <= Player::skills; ++skill) {
        rush::Bag bag(built_games().games(), 1);
        for (int seed = 0; seed < rounds; ++seed) {
            const RunSpec spec = *bag.draw(rush::Round::of(seed, 1, false));
            const Record run = simulate(spec.game->load(), spec, "expert", {.lapses = Player::lapses[skill]});
            rates[skill - 1] += run.result.success ? 1.0 / rounds : 0;
        }
    }
    MESSAGE("win rates: ", rates[0], ", ", rates[1], ", ", rates[2]);
    CHECK(rates[0] < 0.65);
    CHECK(rates[0] + 0.08 < rates[1]);
    CHECK(rates[1] + 0.08 < rates[2]);
}

TEST_CASE("equal results share a place") {
    CHECK(cup::places(std::vector{5, 9, 5, 1}, std::greater<>()) == std::vector{2, 1, 2, 4});
}

TEST_CASE("a Party with virtual pads: joining, a pad that drops out, a cup and a Rush") {
    const ScratchFolder data;
    Visitor visitor(drum_alone(), data.path);
    Pads pads(visitor);
    SDL_Joystick* first = pads.plug("First");
    SDL_Joystick* second = pads.plug("Second");
    visitor.app.push(party_scene(visitor.host));
    pads.press(first, SDL_CONTROLLER_BUTTON_A);
    pads.press(second, SDL_CONTROLLER_BUTTON_Y);
    visitor.press(Button::up, right_keys);
    REQUIRE(visitor.scene() == "party");
    pads.press(first, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    pads.press(first, SDL_CONTROLLER_BUTTON_A);
    REQUIRE(visitor.scene() == "standings");

    for (int course = 0; course < 3; ++course) {
        pads.press(first, SDL_CONTROLLER_BUTTON_A);
        pads.press(first, SDL_CONTROLLER_BUTTON_A);
        visitor.wait(2);
        if (course == 0) {
            pads.unplug(first);
            REQUIRE(visitor.scene() == "pause");
            pads.unplug(second);
            visitor.look();
            second = pads.plug("Second");  // In the other order.
            first = pads.plug("First");
            pads.press(first, SDL_CONTROLLER_BUTTON_A);
            visitor.wait(2);
        }
        pads.press(first, SDL_CONTROLLER_BUTTON_X);
        pads.press(second, SDL_CONTROLLER_BUTTON_Y);
        visitor.look();
        REQUIRE(visitor.wait_for("standings", 15));
        visitor.look();
    }
    pads.press(second, SDL_CONTROLLER_BUTTON_A);
    REQUIRE(visitor.scene() == "podium");
    visitor.look();

    // Each player's presses are in their own record and no other, on one seed for each course.
    std::map<std::int64_t, std::multiset<int>> buttons_by_seed;
    for (const Record& record : records_in(data)) {
        const auto holds = [&](Button button) {
            return record.inputs.find(fmt::format("h{}", bit(button))) != std::string::npos;
        };
        buttons_by_seed[record.seed].insert((holds(Button::x) ? 1 : 0) + (holds(Button::y) ? 2 : 0));
    }
    REQUIRE(buttons_by_seed.size() == 3);
    for (const auto& [seed, buttons] : buttons_by_seed) CHECK(buttons == std::multiset{0, 1, 2});

    pads.press(first, SDL_CONTROLLER_BUTTON_A);
    pads.press(first, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    pads.press(first, SDL_CONTROLLER_BUTTON_A);
    REQUIRE(visitor.scene() == "rush");
    CHECK(visitor.wait_for("podium", 60));
    CHECK(visitor.studio.assets.missing().empty());
}

TEST_CASE("a pad that comes back gets its own seat, whichever comes first") {
    const ScratchFolder data;
    Visitor visitor(drum_alone(), data.path);
    visitor.studio.pads = {{1, "red"}, {2, "blue"}, {3, "blue"}, {4, "red"}};
    const auto pad = [](int id) { return Controller{Device::pad, id}; };
    Lineup lineup{{Player::person(visitor.studio, pad(1)), Player::person(visitor.studio, pad(2))}};
    for (const int id : {1, 2}) CHECK(lineup.hear({Event::Kind::unplugged, pad(id)}, visitor.studio));
    for (const int id : {3, 4}) lineup.hear({Event::Kind::plugged, pad(id)}, visitor.studio);
    CHECK(lineup.players[0].controller == pad(4));
    CHECK(lineup.players[1].controller == pad(3));
    CHECK_FALSE(lineup.unplugged());
}

TEST_CASE("a race is on the champion's seed, and sets no best") {
    const ScratchFolder data;
    Visitor visitor(drum_alone(), data.path);
    const GameRef drum = drum_alone().game("drum");
    Record champion = simulate(drum->load(), {drum, drum->course("main"), 1, 77}, "expert", {.wait = 200});
    champion.bot.clear();
    visitor.host.save(champion);
    visitor.app.push(race_scene(visitor.host, {"drum", "main"}));
    REQUIRE(visitor.wait_for("result", 20));
    visitor.look();
    for (const Record& record : records_in(data)) CHECK(record.seed == 77);
    CHECK(records_in(data).size() == 2);
    CHECK(visitor.host.scores.board({"drum", "main"}).size() == 1);
}
