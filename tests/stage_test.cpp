#include "graphics/window.hpp"
#include "support/visitor.hpp"
#include "system/heap.hpp"

#include <utility>

using namespace ennichi;
using namespace ennichi::test;

namespace {

constexpr Controller third_pad{Device::pad, 3};

Event button(Button which, bool down, Controller from = left_keys) { return {Event::Kind::button, from, which, down}; }
Event point(Vec2 at) { return {.kind = Event::Kind::point, .from = mouse, .at = at}; }

Seat seat_for(std::initializer_list<Control> used) {
    Controls controls;
    for (const Control control : used) controls.entries.push_back({control});
    Seat seat;
    seat.play(controls);
    return seat;
}

RunSpec drum_spec() { return {drum_alone().game("drum"), drum_alone().game("drum")->course("main"), 1, 9}; }

}  // namespace

TEST_CASE("the clock gives 120 ticks a second at any frame rate, and catches up a tenth of a second at most") {
    for (const int rate : {30, 60, 120, 144}) {
        StepClock clock;
        int total = 0;
        for (int frame = 1; frame <= rate * 10; ++frame) {
            total += clock.advance(1.0 / rate);
            // Smooth: what is drawn is at the frame's own time.
            REQUIRE(total + clock.fraction() == doctest::Approx(frame * 120.0 / rate));
        }
        CHECK(total == 1200);
        CHECK(clock.advance(5) == 12);
    }
}

TEST_CASE("a run is the same at 30, 60, 120 and 144 frames a second") {
    const TestFolder data;
    Visitor visitor(built_games(), data.path);
    const GameRef snake = built_games().game("snake");
    const RunSpec spec(snake, snake->courses.front(), 2, 4);
    const Record expected = simulate(spec, "expert");
    for (const int rate : {30, 60, 120, 144}) {
        Stage stage(visitor.services, RunOrder::for_bot(spec));
        while (!stage.done()) stage.advance(1.0 / rate);
        CHECK(stage.record().result == expected.result);
        CHECK(stage.record().inputs == expected.inputs);
    }
}

TEST_CASE("every press reaches exactly one tick, in order, however the frames fall") {
    for (int seed = 0; seed < 50; ++seed) {
        Rng rng(seed);
        Seat seat = seat_for({Control::direction, Control::pointer});
        std::vector<Buttons> made, seen;
        for (int frame = 0; frame < 60; ++frame) {
            for (int taps = frame < 30 ? rng.below(3) : 0; taps > 0; --taps) {
                const auto which = static_cast<Button>(rng.below(8));
                seat.hear(button(which, true));
                seat.hear(button(which, false));
                made.push_back(bit(which));
            }
            for (int due = rng.whole(frame < 30 ? 0 : 2, 4); due > 0; --due)
                if (const Input input = seat.next(); input.pressed_buttons != 0) seen.push_back(input.pressed_buttons);
        }
        REQUIRE(seen == made);
        REQUIRE(seat.next().held_buttons == 0);
    }
}

TEST_CASE("the pointer reaches the game through any window and any zoom") {
    Rng rng(3);
    for (int round = 0; round < 300; ++round) {
        const Size window = Size::of(rng.point_in({320, 200, 3600, 2000}));
        const Vec2 middle = rng.point_in(screen.shrunk(300));
        const Rect shown = Rect::around(middle, screen.size() * rng.real(0.3F, 1));
        const Vec2 aim = rng.point_in(screen);
        // Where that point of the game is in the window, as shares of its sides: HiDPI changes neither.
        const Vec2 on_screen = shown.at(aim.x / screen.width, aim.y / screen.height);
        const Vec2 pixel = letterbox(window).rect().at(on_screen.x / screen.width, on_screen.y / screen.height);
        Seat seat = seat_for({Control::pointer});
        seat.show_at(shown);
        seat.hear(point(screen_point({pixel.x / window.width, pixel.y / window.height}, window)));
        REQUIRE(distance(seat.next().pointer(), aim) < 0.75F);
    }
}

TEST_CASE("a click lands where it was made, though the pointer has moved on") {
    Seat seat = seat_for({Control::pointer});
    for (const Event& event : {point({100, 100}), button(Button::pointer, true, mouse), point({-50, 300}),
                               button(Button::pointer, false, mouse), point({900, 9})})
        seat.hear(event);
    CHECK(seat.next().clicked(Circle{{100, 100}, 1}));
    const Input release = seat.next();
    CHECK((release.released(Button::pointer) && release.pointer() == Vec2{-50, 300}));
    seat.hear(point(nowhere));
    CHECK_FALSE(seat.next().hovers(screen));
}

TEST_CASE("a stick steers a pointer, and A presses it") {
    Seat seat = seat_for({Control::pointer});
    seat.hear({.kind = Event::Kind::stick, .from = third_pad, .at = {1, 0}});
    for (int tick = 0; tick < 29; ++tick) seat.next();
    CHECK(seat.next().pointer() == screen.centre() + Vec2{steered_pointer_speed / 4, 0});
    seat.hear(button(Button::a, true, third_pad));
    CHECK(seat.next().pressed(Button::pointer));
    seat.hear({Event::Kind::unplugged, third_pad});
    const Input after = seat.next();
    CHECK((after.held_buttons == 0 && !after.pointer_moved()));
}

TEST_CASE("a pointer gives a direction and buttons") {
    Seat seat = seat_for({Control::direction, Control::a});
    seat.hear(point({300, 100}));
    CHECK(seat.next({300, 500}).direction() == Vec2{});
    seat.hear(button(Button::pointer, true, mouse));
    const Input held = seat.next({300, 500});
    CHECK((held.direction() == Vec2{0, -1} && held.pressed(Button::up)));

    for (const Event& event :
         {button(Button::pointer, false, mouse), point({1196, 636}), button(Button::pointer, true, mouse)})
        seat.hear(event);
    seat.next();
    const Input on_button = seat.next();
    CHECK((on_button.pressed(Button::a) && on_button.direction() == Vec2{}));

    Seat one_button = seat_for({Control::a});
    one_button.hear(button(Button::pointer, true, mouse));
    CHECK(one_button.next().pressed(Button::a));
}

TEST_CASE("a button held through a count-in is held in the game, but not one left over from the game before") {
    Seat seat = seat_for({Control::a});
    seat.hear(button(Button::a, true));
    seat.settle();
    CHECK(seat.next().held(Button::a));
    seat.play({{{Control::a}}});
    CHECK(seat.next().held_buttons == 0);
}

TEST_CASE("the result stands through the outro") {
    const TestFolder data;
    Visitor visitor(drum_alone(), data.path);
    Stage stage(visitor.services, RunOrder::for_bot(drum_spec(), "expert", {.wait = 4}));
    for (int frame = 0; frame < 200; ++frame) stage.advance(0.1);
    CHECK(stage.status().tick == 2400);
    CHECK(stage.record().result == Result{true, 1195, 5});
}

TEST_CASE("a bot on a rush course has only a hand") {
    const GameRef drum = drum_alone().game("drum");
    const Record run = simulate({drum, drum->course("rush"), 3, 2});
    InputReader inputs(run.inputs);
    Vec2 last = screen.centre();
    for (int tick = 1; tick <= run.result.ticks; ++tick) {
        const Input input = inputs.next();
        if (tick <= rush_hand.reaction) {
            REQUIRE(input == Input{});
            continue;
        }
        REQUIRE(distance(last, input.pointer()) < rush_hand.reach + 1.5F);
        last = input.pointer();
    }
    CHECK(run.result.success);
}

TEST_CASE("floating text is never too small to read") {
    struct Smallest {
        float size = 1000;
    } smallest;
    abi::Surface surface = blank_surface();
    surface.host = &smallest;
    surface.lettering = [](void* host, const abi::Lettering* line) {
        float& size = static_cast<Smallest*>(host)->size;
        size = std::min(size, line->size * line->place.scale());
    };
    for (const float size : {10, 22, 36, 90}) {
        Effects effects;
        effects.float_text(screen.centre(), "+180", palette::gold, size);
        for (int tick = 0; tick < ticks(1); ++tick, effects.advance(seconds_per_tick)) {
            Canvas canvas(surface);
            effects.draw(canvas);
        }
    }
    CHECK(smallest.size == doctest::Approx(22));
}

TEST_CASE("a thousand loads leave no memory, picture, texture or runner behind") {
    const TestFolder data;
    Visitor visitor(built_games(), data.path, {128, 72});
    const GameRef game = built_games().game("taiko");
    const auto load = [&](int times) {
        for (int load_number = 0; load_number < times; ++load_number) {
            Stage stage(visitor.services, RunOrder::for_bot({game, game->courses.front(), 1, 1}));
            stage.advance(0.1);
            visitor.services.graphics.begin_frame();
            if (load_number % 50 == 0) stage.draw();
            visitor.services.graphics.end_frame();
        }
        visitor.services.graphics.art.finish();
        for (; visitor.services.runs.count() > 0; std::this_thread::yield()) visitor.services.runs.advance();
        return std::tuple(heap_in_use(), visitor.services.graphics.art.pictures(), Layer::alive.load());
    };
    const auto [bytes, pictures, layers] = load(200);
    const auto [later_bytes, later_pictures, later_layers] = load(1000);
    CHECK(later_bytes < bytes + 100'000);
    CHECK(later_pictures == pictures);
    CHECK(later_layers + layers == 0);
}
