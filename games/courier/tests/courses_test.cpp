// The built courses, as the bots find them.
#include "charts.hpp"
#include "src/bots.hpp"

#include <bit>
#include <deque>

using namespace courier;

namespace {

/// Plays as `ennichi sim` would, but with no host and no record, as there are 38,000 of these runs.
template <class Bot>
bool clears(Courier game, int wait, int seed = 1) {
    Bot bot;
    Hand hand{Rng(seed)};
    for (; wait > 0; --wait) game.voyage.tick(false);
    while (!game.voyage.over()) {
        const Input input = bot.play(game, hand);
        if (input.pressed(Button::menu)) break;
        game.voyage.tick(input.pressed(Button::a));
    }
    return game.voyage.fate == Fate::arrived;
}

Courier game_of(std::string_view course) { return Trial<Courier>(test::setup_of("courier", course)).game; }

template <class Bot>
int clears_over_waits(const Courier& game) {
    int wins = 0;
    for (int wait = 0; wait < 1080; ++wait) wins += clears<Bot>(game, wait) ? 1 : 0;
    return wins;
}

}  // namespace

TEST_CASE("expert clears every course through windows of 24 ticks, and earns gold") {
    for (const std::string& id : full_courses()) {
        INFO(id);
        const Result result = test::play("courier", id, 1, 1);
        CHECK(result.success);
        CHECK(result.stats.at("min_window") >= 24);
        CHECK(result.score >= test::built_games().game("courier")->course(id)->medals.back());
    }
}

TEST_CASE("expert finds a route wherever in the orbit it starts") {
    for (int wait = 100; const std::string& id : missions) {
        INFO(id);
        CHECK(test::play("courier", id, 1, 1, "expert", wait += 100).success);
    }
}

TEST_CASE("min_window is the length of the narrowest run of gold ticks that a launch was made in") {
    Voyage voyage{chart_of("practice-1")};
    voyage.tick(true);
    int narrowest = orbit_ticks;
    for (const int star : {1, 3, 5}) {
        const auto aimed = [&](const Voyage& one) { return one.prediction().safe() && one.prediction().star == star; };
        while (!aimed(voyage)) voyage.tick(false);
        int width = 0;
        for (Voyage watching = voyage; aimed(watching); watching.tick(false)) ++width;
        for (int late = 0; late < width / 2; ++late) voyage.tick(false);
        hop(voyage, star);
        narrowest = std::min(narrowest, width);
        CHECK(voyage.min_window == narrowest);
    }
}

TEST_CASE("watching the line clears the first practice, but hardly ever a mission") {
    CHECK(clears_over_waits<AnyGold>(game_of("practice-1")) == 1080);
    for (const std::string& id : missions) {
        INFO(id);
        const Courier game = game_of(id);
        CHECK(clears_over_waits<AnyGold>(game) <= 10);
        CHECK(clears_over_waits<ForwardGold>(game) <= 10);
        CHECK(clears_over_waits<InOrder>(game) <= 10);
        int lucky = 0;
        for (int seed = 1; seed <= 1000; ++seed) lucky += clears<RandomGold>(game, 0, seed) ? 1 : 0;
        CHECK(lucky <= (id == "mission-1" ? 50 : 20));
    }
}

TEST_CASE("the naive bots play through the host, where a wait changes their run") {
    for (const char* bot : {"any-gold", "forward-gold", "in-order", "random-gold"}) {
        INFO(std::string(bot));
        const Result result = test::play("courier", "practice-1", 1, 1, bot);
        CHECK(result.success);
        CHECK(test::play("courier", "practice-1", 1, 1, bot, 100).score != result.score);
    }
}

TEST_CASE("cpu wins more as its skill rises, from a child's few to a keen player's most") {
    const GameRef game = test::built_games().game("courier");
    const auto wins_in_40 = [&](const char* course, float skill) {
        int wins = 0;
        for (int seed = 1; seed <= 40; ++seed)
            wins +=
                test::simulate({game, game->course(course), 1, seed}, "cpu", {.skill = skill}).result.success ? 1 : 0;
        return wins;
    };
    const auto is_near = [](int wins, int usual) { return std::abs(wins - usual) <= 5; };
    CHECK(is_near(wins_in_40("practice-2", 0), 22));
    CHECK(is_near(wins_in_40("practice-2", 0.5F), 36));
    CHECK(is_near(wins_in_40("mission-3", 0), 7));
    CHECK(is_near(wins_in_40("mission-3", 0.5F), 23));
    CHECK(is_near(wins_in_40("mission-3", 1), 37));
}

TEST_CASE("stars are numbered from left to right, and the missions bring in their ideas one by one") {
    for (const std::string& id : full_courses()) {
        INFO(id);
        const Chart chart = chart_of(id);
        CHECK(std::ranges::is_sorted(chart.stars, {}, [](const Star& star) { return star.orbit.centre.x; }));
        CHECK(chart.time_limit == ticks(id.starts_with("practice") ? 60 : 120));
    }
    // Stars, and whether it has a parcel, a lock, a timer, a collapse and a moving meteor.
    const std::array<std::array<int, 6>, 9> expected{{{5, 0, 0, 0, 0, 0},
                                                      {7, 1, 0, 0, 0, 0},
                                                      {6, 0, 1, 0, 0, 0},
                                                      {8, 0, 0, 1, 0, 0},
                                                      {9, 0, 0, 0, 1, 0},
                                                      {10, 1, 1, 1, 1, 0},
                                                      {7, 0, 0, 0, 0, 1},
                                                      {8, 1, 0, 0, 1, 1},
                                                      {10, 0, 1, 1, 1, 1}}};
    for (std::size_t index = 0; index < missions.size(); ++index) {
        const Chart chart = chart_of(missions[index]);
        const auto any = [](const auto& items, auto test) { return std::ranges::any_of(items, test) ? 1 : 0; };
        CHECK(expected[index] == std::array{chart.star_count(), std::popcount(chart.with(Role::parcel)),
                                            any(chart.stars, &Star::locked),
                                            any(chart.stars, [](const Star& star) { return star.timer.has_value(); }),
                                            any(chart.stars, &Star::collapses), any(chart.meteors, &Meteor::leg)});
    }
    CHECK(chart_of("mission-1").fuel == 3);
}

TEST_CASE("each practice ends at its last star, by a shortcut or, for more points, by way of every star") {
    for (const std::string& id : practices) {
        INFO(id);
        Chart chart = chart_of(id);
        CHECK(chart.stars.back().role == Role::home);
        const Result everywhere = test::play("courier", id, 1, 1);
        CHECK(everywhere.stats.at("deliveries") == chart.star_count() - 1);
        chart.fuel = 3;
        const std::optional<Route> shortcut = best_route(chart);
        REQUIRE(shortcut);
        CHECK(shortcut->arrives < everywhere.ticks);
        CHECK(shortcut->score < everywhere.score);
    }
}

TEST_CASE("rush and boss are won by skill alone, on 200 seeds at every level") {
    for (const char* course : {"rush", "boss"}) {
        for (int level = 1; level <= 3; ++level) {
            INFO(std::string(course), " level ", level);
            CHECK(test::win_rate("courier", course, level, 200) == 1);
            CHECK(test::win_rate("courier", course, level, 200, "idle") <= 0.1);
            CHECK(test::win_rate("courier", course, level, 200, "masher") <= 0.15);
        }
    }
}

TEST_CASE("expert wins the boss with a hand as slow as a person's at top speed") {
    for (int run = 0; run < 600; ++run) {
        Trial<Courier> trial(test::setup_of("courier", "boss", run % 3 + 1, run / 3 + 1));
        Expert expert;
        Hand hand{Rng(), rush_hand};
        std::deque<Input> on_the_way(rush_hand.reaction);
        while (!trial.context().over()) {
            const std::optional<Input> answer = expert.play(trial.game, hand);
            if (!answer) continue;
            on_the_way.push_back(*answer);
            trial.tick(on_the_way.front());
            on_the_way.pop_front();
        }
        CHECK(trial.won());
    }
}

TEST_CASE("the rush hop's window opens 1 to 3 s in, at a time that varies, and a reaction at top speed is in time") {
    for (int level = 1; level <= 3; ++level) {
        int earliest = ticks(3);
        int latest = 0;
        for (int seed = 1; seed <= 200; ++seed) {
            Voyage voyage{chart_of("rush", level, seed)};
            const int home = voyage.chart.star_count() - 1;
            while (!voyage.over() && voyage.prediction().star != home) voyage.tick(false);
            earliest = std::min(earliest, voyage.clock);
            latest = std::max(latest, voyage.clock);
            for (int late = 0; late < rush_hand.reaction; ++late) voyage.tick(false);
            while (!voyage.over()) voyage.tick(voyage.launches == 0);
            CHECK(voyage.fate == Fate::arrived);
            CHECK(voyage.launches == 1);
        }
        CHECK(earliest >= ticks(1));
        CHECK(latest <= ticks(3));
        CHECK(latest - earliest > ticks(1));
    }
}
