#include "maker/package.hpp"
#include "maker/solo/solo_scene.hpp"
#include "support/games.hpp"

#include <thread>

using namespace ennichi;

namespace {

/// The template in ennichi-solo, with no window.
struct Author {
    ScratchFolder game;
    std::unique_ptr<Painter> painter = make_cpu_painter(nullptr, {320, 180});
    StageServices services{*painter, true};
    std::optional<Workbench> workbench;
    App app{services};
    SoloScene* scene = nullptr;

    explicit Author(const char* pattern = "balloon") {
        test::copy_folder(program_folder() / "templates" / pattern, game.path);
        fs::remove(game.path / "proofs" / "main-2.json");
        workbench.emplace(game.path);
        auto made = std::make_unique<SoloScene>(app, *workbench, SoloScene::Options{.watch = true}, workbench->build());
        scene = made.get();
        app.push(std::move(made));
    }

    [[nodiscard]] const RunReport& run() const { return scene->stage()->report(); }
    void wait(double seconds) {
        for (auto frames = std::lround(seconds / 0.05); frames > 0; --frames) app.advance(0.05);
    }
    void press(const char* key) { app.hear({.kind = Event::Kind::key, .text = key, .place = key}); }
    /// Where seed 1's balloon is a moment after the start, on a stage that has never been drawn smaller.
    void pop() {
        wait(1.6);
        const Controller mouse{Device::pointer};
        app.hear({.kind = Event::Kind::point, .from = mouse, .at = {560, 460}});
        for (const bool down : {true, false}) app.hear({Event::Kind::button, mouse, Button::pointer, down});
        wait(0.2);
    }
    void edit(const char* file, std::string_view old, std::string_view fresh) {
        const auto saved_before = fs::last_write_time(game.path / file);
        write_durably(game.path / file, replaced(read_file(game.path / file, megabyte), old, fresh));
        fs::last_write_time(game.path / file, saved_before + std::chrono::hours(1));  // A file's own time is coarse.
        for (wait(0.2); workbench->building(); wait(0.1)) std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    [[nodiscard]] Proof::Kind proof(int level) {
        scene->proofs().catch_up();
        return *scene->proofs().of("main", level);
    }
    std::vector<std::uint32_t> look() {
        services.graphics.begin_frame();
        app.draw();
        return painter->capture().pixels;
    }
};

}  // namespace

// One story, since each build takes a second.
TEST_CASE("an author plays, edits and proves a game" * doctest::test_suite("compiler")) {
    Author author;
    REQUIRE(author.scene->stage() != nullptr);
    CHECK(author.proof(1) == Proof::Kind::record);
    CHECK(author.proof(2) == Proof::Kind::none);

    INFO("a win in slow motion is no proof, and one at full speed is");
    author.press("2");
    author.press("-");
    author.pop();
    CHECK(author.run().result().success);
    CHECK(author.proof(2) == Proof::Kind::none);
    author.press("=");
    author.press("R");
    author.pop();
    CHECK(author.proof(2) == Proof::Kind::record);
    CHECK(read_record(author.game.path / "proofs" / "main-2.json").result == author.run().result());

    INFO("a saved source goes on from the same moment, with the same inputs");
    author.press("P");
    const int tick = author.run().status.tick;
    const int score = author.run().result().score;
    author.edit("game.cpp", "game.ticks_left()", "game.ticks_left() + 1000");
    CHECK(author.run().status.tick == tick);
    CHECK(author.run().result().score == score + 1000);

    INFO("an error is shown, and the old game goes on");
    const auto before = author.look();
    author.edit("game.cpp", "real(300, 1000)", "real(oops)");
    REQUIRE(!author.scene->errors().empty());
    CHECK(author.scene->errors().all[0].place == Place{"game.cpp", 11});
    CHECK(author.scene->errors().all[0].words.english.find("oops") != std::string::npos);
    CHECK(author.look() != before);
    author.press("N");
    author.wait(1.5);
    CHECK(author.scene->stage()->spec().seed == 2);
    CHECK(author.run().status.tick > 0);

    INFO("a crash or a loop is shown, and the mend goes on from the same inputs");
    author.edit("game.cpp", "real(oops)", "real(300, 1000)");
    const std::string tick_begins = "void tick(const Input& input, Context& game) {";
    for (const auto& [fault, kind] : {std::pair("*static_cast<volatile int*>(nullptr) = 1;", Failure::Kind::crash),
                                      std::pair("for (volatile bool on = true; on;) {}", Failure::Kind::hang)}) {
        const std::string broken = fmt::format("{} if (input.pressed(Button::pointer)) {}", tick_begins, fault);
        author.edit("game.cpp", tick_begins, broken);
        author.press("R");
        author.pop();
        REQUIRE(author.run().failure.has_value());
        CHECK(author.run().failure->kind == kind);
        CHECK(author.scene->failure().all.at(0).place == Place{"game.cpp", 16});
        const Record failed = author.run().record();
        author.edit("game.cpp", broken, tick_begins);
        CHECK_FALSE(author.run().failure.has_value());
        CHECK(author.run().status.tick == failed.result.ticks);
        CHECK(author.run().inputs[0] == failed.inputs);
    }

    INFO("what will fail the check is said at once, and the game goes on");
    author.edit("game.cpp", "real(300, 1000)", "real(300, 1000 + clock() * 0)");
    CHECK(author.scene->warnings().rules() == std::vector<std::string>{"clock"});
    CHECK(author.scene->warnings().all.at(0).place == Place{"game.cpp", 11});
    author.edit("game.cpp", " + clock() * 0", "");
    CHECK(author.scene->warnings().empty());

    INFO("a change of rules shows which levels need winning again");
    author.edit("game.cpp", "real(300, 1000)", "real(1100, 1200)");
    CHECK(author.scene->errors().empty());
    CHECK(author.proof(1) == Proof::Kind::stale);

    INFO("a saved sprite is shown");
    const auto pink = author.look();
    author.edit("assets/balloon.svg", "#FF8FB8", "#22C7B0");
    CHECK(author.proof(3) == Proof::Kind::stale);
    CHECK(author.look() != pink);
}

TEST_CASE("an author plays one seat or two of a party course, against bots or idlers" *
          doctest::test_suite("compiler")) {
    Author author("versus");
    const auto seats_that_move = [&] {
        author.wait(1);
        for (const int half : {0, 1})
            author.app.hear({Event::Kind::button, {Device::keyboard, half}, Button::down, true});
        author.wait(0.5);
        std::string moved;
        for (int seat = 0; seat < author.run().status.seating.count; ++seat)
            moved += author.run().inputs[seat].empty() ? '-' : 'x';
        return moved;
    };
    CHECK(seats_that_move() == "xxxx");
    for (const char* key : {"B", "B", "B"}) author.press(key);
    CHECK(seats_that_move() == "x---");
    for (const char* key : {"K", "J", "J"}) author.press(key);
    CHECK(seats_that_move() == "xx-");
    author.look();

    const RunStatus before = author.run().status;
    author.edit("game.cpp", "\"night\"", "\"street\"");
    CHECK(author.run().status.seating.seats[1].hero.y >= before.seating.seats[1].hero.y);
    CHECK(author.run().status.tick >= before.tick);
}
