#include <doctest/doctest.h>
#include <ennichi/trial.hpp>

#include <numeric>

using namespace ennichi;

namespace {

/// Does what its input says, and notes the events that it is sent.
struct Puppet {
    std::string events;

    void on_start(Context& game) { events += "start@" + std::to_string(game.tick()); }
    void on_end(bool success, Context& game) { events += (success ? " won@" : " lost@") + std::to_string(game.tick()); }
    static void tick(const Input& input, Context& game) {
        if (input.held(Button::x)) game.hold_clock();
        if (input.held(Button::a)) game.send_result(true);
        if (input.held(Button::b)) game.send_result(false);
        game.add_score(1);
    }
};

}  // namespace

TEST_CASE("the maths is as accurate as a float can be") {
    Rng rng(1);
    for (int round = 0; round < 20000; ++round) {
        const float x = rng.real(-500, 500);
        const float y = rng.real(-500, 500);
        REQUIRE(std::abs(sine(x) - std::sin(double{x})) < 1e-7);
        REQUIRE(std::abs(cosine(x) - std::cos(double{x})) < 1e-7);
        REQUIRE(std::abs(arctangent(y, x) - std::atan2(double{y}, double{x})) < 3e-7);
        REQUIRE(exponential(x / 10) == doctest::Approx(std::exp(double{x / 10})).scale(0));
        REQUIRE(logarithm(std::abs(x) + 0.001F) == doctest::Approx(std::log(std::abs(x) + 0.001F)));
        REQUIRE(power(std::abs(x), y / 100) == doctest::Approx(std::pow(std::abs(x), y / 100)).scale(0));
    }
    CHECK(power(0, 2) == 0);
    CHECK(power(0, 0) == 1);
    CHECK(arctangent(0, 0) == 0);
}

TEST_CASE("the generator is SplitMix64, and stays within its ranges") {
    Rng rng(0);
    CHECK(rng.bits() == 0xE220A8397B1DCDAF);
    std::array<int, 6> faces{};
    for (int roll = 0; roll < 60000; ++roll) ++faces.at(rng.whole(1, 6) - 1);
    for (const int count : faces) CHECK(std::abs(count - 10000) < 400);

    std::vector<int> cards(52);
    std::iota(cards.begin(), cards.end(), 0);
    std::vector<int> shuffled = cards;
    rng.shuffle(shuffled);
    CHECK(shuffled != cards);
    CHECK(std::ranges::is_permutation(shuffled, cards));
}

TEST_CASE("a transform's inverse undoes it") {
    Rng rng(2);
    for (int round = 0; round < 500; ++round) {
        const Vec2 at = rng.point_in(screen);
        const Vec2 scale = rng.point_in({0.5F, 0.5F, 3, 3});
        const Transform there = Transform::of(at, scale, rng.real(-7, 7));
        const Vec2 point = rng.point_in(screen);
        REQUIRE(distance(there.inverse()(there(point)), point) < 0.01F);
    }
}

TEST_CASE("the pointer hovers, enters, presses, drags, leaves and is released outside") {
    const Circle target{{100, 100}, 50};
    const Input away = Input{}.point({400, 400}).following({});
    const Input over = Input{}.point({110, 100}).following(away);
    const Input down = Input{}.point({110, 100}).hold(Button::pointer).following(over);
    const Input dragged = Input{}.point({-30, 900}).hold(Button::pointer).following(down);
    const Input up = Input{}.point({-30, 900}).following(dragged);

    CHECK_FALSE(away.hovers(target));
    CHECK((over.hovers(target) && over.entered(target) && !over.clicked(target)));
    CHECK((down.clicked(target) && !down.entered(target)));
    CHECK((dragged.left(target) && dragged.drags(target) && !dragged.clicked(target)));
    CHECK((up.released(Button::pointer) && !up.drags(target) && !up.left(target)));
    CHECK(down.topmost(std::array{target, target.grown(9), Circle{{900, 9}, 5}}) == 1);
    CHECK_FALSE(away.topmost(std::array{target}));
    CHECK_FALSE(Input{}.hovers(screen.grown(50)));
}

TEST_CASE("the first result stands, and the score stops with its tick") {
    Trial<Puppet> trial({.seconds = 1});
    trial.tick({}, 9);
    trial.tick(Input{}.hold(Button::a).hold(Button::b));
    trial.tick(Input{}.hold(Button::b), 200);
    CHECK(trial.game.events == "start@0 won@10");
    CHECK(trial.score() == 10);
    CHECK(trial.context().ticks_left() == 110);
}

TEST_CASE("time runs out as the course says, and stands still while it is held") {
    for (const bool wins : {false, true}) {
        Trial<Puppet> trial({.seconds = 1, .timeout_wins = wins});
        trial.tick({}, 119);
        trial.tick(Input{}.hold(Button::x), 30);
        CHECK(trial.context().ticks_left() == 1);
        trial.tick();
        CHECK(trial.game.events == (wins ? "start@0 won@150" : "start@0 lost@150"));
    }
}

TEST_CASE("lines are the same however a text was saved") {
    const std::vector<std::string_view> lines{"one", "", "two"};
    for (const char* text : {"one\n\ntwo", "one\n\ntwo\n", "\xEF\xBB\xBFone\r\n\r\ntwo\r\n", "one\r\rtwo"})
        CHECK(lines_of(text) == lines);
}
