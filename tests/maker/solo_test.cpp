#include "maker/package.hpp"
#include "maker/solo/solo_scene.hpp"

#include <doctest/doctest.h>

#include <thread>

using namespace ennichi;

namespace {

/// The template in ennichi-solo, with no window.
struct Author {
    ScratchFolder game;
    std::unique_ptr<Painter> painter = make_cpu_painter(nullptr, {320, 180});
    Studio studio{*painter, true};
    std::optional<Workbench> workbench;
    App app{studio};
    SoloScene* scene = nullptr;

    Author() {
        fs::copy(program_folder() / "cmake" / "template", game.path, fs::copy_options::recursive);
        fs::remove(game.path / "proofs" / "main-2.json");
        workbench.emplace(game.path);
        auto made = std::make_unique<SoloScene>(app, *workbench, SoloScene::Options{.watch = true}, workbench->build());
        scene = made.get();
        app.push(std::move(made));
    }

    [[nodiscard]] const Run& run() const { return scene->stage()->run(); }
    void wait(double seconds) {
        for (auto frames = std::lround(seconds / 0.05); frames > 0; --frames) app.advance(0.05);
    }
    void press(const char* key) { app.hear({.kind = Event::Kind::key, .text = key}); }
    /// Where seed 1's balloon is a moment after the start, on a stage that has never been drawn smaller.
    void pop() {
        wait(1.6);
        const Controller mouse{Device::pointer};
        app.hear({.kind = Event::Kind::point, .from = mouse, .at = {560, 460}});
        for (const bool down : {true, false}) app.hear({Event::Kind::button, mouse, Button::pointer, down});
        wait(0.2);
    }
    void edit(const char* file, std::string_view old, std::string_view fresh) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));  // A file's time is coarse.
        write_durably(game.path / file, replaced(read_file(game.path / file, megabyte), old, fresh));
        for (wait(0.2); workbench->building(); wait(0.1)) std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    [[nodiscard]] Proof::Kind proof(int level) {
        for (; !scene->proofs().of("main", level); app.advance(0))
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        return *scene->proofs().of("main", level);
    }
    std::vector<std::uint32_t> look() {
        studio.begin_frame();
        app.draw();
        return painter->capture().pixels;
    }
};

}  // namespace

// One story, since each build takes a second.
TEST_CASE("an author plays, edits and proves a game") {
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
    const int tick = author.run().state().tick;
    const int score = author.run().result().score;
    author.edit("game.cpp", "game.ticks_left()", "game.ticks_left() + 1000");
    CHECK(author.run().state().tick == tick);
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
    CHECK(author.run().state().tick > 0);

    INFO("a change of rules shows which levels need winning again");
    author.press("P");
    author.edit("game.cpp", "real(oops)", "real(1100, 1200)");
    CHECK(author.scene->errors().empty());
    CHECK(author.proof(1) == Proof::Kind::stale);

    INFO("a saved sprite is shown");
    const auto pink = author.look();
    author.edit("assets/balloon.svg", "#FF8FB8", "#22C7B0");
    CHECK(author.proof(3) == Proof::Kind::stale);
    CHECK(author.look() != pink);
}
