// Making and importing with no terminal.
#include "maker/editor_files.hpp"
#include "maker/import_scene.hpp"
#include "maker/package.hpp"
#include "maker/workshop/workshop.hpp"
#include "stage/canvas_backend.hpp"
#include "support/games.hpp"

#include <thread>

using namespace ennichi;
using namespace ennichi::test;

namespace {

/// Somebody at a window, with a mouse and a keyboard.
struct Desk {
    TestFolder home;
    std::unique_ptr<Painter> painter = make_cpu_painter(nullptr, {320, 180});
    StageServices services{*painter, true};
    App app{services};
    std::vector<fs::path> folders_shown;

    void wait() {
        for (int frame = 0; frame < 4; ++frame) app.advance(0.1);
    }
    /// Every line on the screen, with where it is.
    std::map<std::string, Vec2> read() {
        std::map<std::string, Vec2> lines;
        CanvasBackend::on_lettering = [&](const abi::Lettering& line, float) {
            lines[std::string(line.words.view())] = line.place.origin;
        };
        services.graphics.begin_frame();
        app.draw();
        CanvasBackend::on_lettering = nullptr;
        return lines;
    }
    bool sees(std::string_view words) {
        return std::ranges::any_of(read(), [&](const auto& line) { return has(line.first, words); });
    }
    void click(const std::string& words) {
        wait();
        const Controller mouse{Device::pointer};
        app.hear({.kind = Event::Kind::point, .from = mouse, .at = read().at(words)});
        for (const bool down : {true, false}) app.hear({Event::Kind::button, mouse, Button::pointer, down});
        wait();
    }
    void type_and_enter(const std::string& text) {
        app.hear({.kind = Event::Kind::typed, .text = text});
        app.hear({.kind = Event::Kind::key, .text = "Return"});
        wait();
    }
    void drop(const fs::path& path) { app.hear({.kind = Event::Kind::file, .text = utf8(path)}); }
    void wait_while(const std::function<bool()>& busy) {
        for (wait(); busy(); wait()) std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
};

struct Student : Desk {
    Workshop workshop{app, home.path / "games", home.path / "data"};

    Student() {
        workshop.show = [this](const fs::path& folder) { folders_shown.push_back(folder); };
        workshop.open_home();
    }
};

}  // namespace

TEST_CASE("a student starts a game, mends it and hands it in, and an organiser bundles it" *
          doctest::test_suite("compiler")) {
    Student student;
    student.click("Rhythm");
    student.type_and_enter("what?");
    CHECK(student.sees("cannot be called that"));
    student.app.hear({.kind = Event::Kind::erase});
    student.type_and_enter(" たいこ [1] ");
    student.type_and_enter("部員");
    const fs::path game = student.home.path / "games" / path_of("what たいこ [1]");
    REQUIRE(read_game(game).author == "部員");
    CHECK(has(read_file(game / ".vscode/c_cpp_properties.json", megabyte), "sdk/include"));

    const std::string code = read_file(game / "game.cpp", megabyte);
    write_file(game / "game.cpp", replaced(code, "\"star\"", "\"moon\""));
    student.click("Hand it in");
    student.wait_while([&] { return student.sees("Building it"); });
    CHECK(student.sees("there is no \"moon\""));
    CHECK(student.folders_shown.empty());

    write_file(game / "game.cpp", code);
    student.click("Hand it in");
    student.wait_while([&] { return student.sees("Building it"); });
    CHECK(student.sees("It passes"));
    CHECK(student.folders_shown == std::vector{game});

    Desk organiser;
    auto made = std::make_unique<ImportScene>(
        Ui{organiser.services.sounds, organiser.services.controllers},
        GameFolders{{program_folder() / "test-games/drum", organiser.home.path / "games"}}, organiser.home.path);
    ImportScene& scene = *made;
    scene.bundle_file = organiser.home.path / "out" / "booth.zip";
    scene.show = [&](const fs::path& folder) { organiser.folders_shown.push_back(folder); };
    organiser.app.push(std::move(made));
    organiser.drop(game / "what-1.zip");
    organiser.wait();
    organiser.drop(game / "game.cpp");
    organiser.wait_while([&] { return scene.is_busy(); });
    CHECK(organiser.sees("1 of 2 imported"));
    CHECK(organiser.sees("cannot be opened as a zip"));
    CHECK(fs::exists(organiser.home.path / "games/what-1/package.zip"));

    organiser.click("Write a zip for the booths");
    organiser.wait_while([&] { return scene.is_busy(); });
    CHECK(has(read_file(scene.bundle_file, SIZE_MAX), "ennichi/added/what-1/assets/song.notes"));
    CHECK(organiser.folders_shown == std::vector{organiser.home.path / "out"});
}

TEST_CASE("the workshop finds a game, opens one that is dropped on it, and remembers both") {
    Student student;
    for (const char* name : {"games/club/found", "elsewhere/dropped"})
        write_file(student.home.path / name / "game.json", "{}");
    student.click("Find a folder…");
    student.click("club");
    student.click("★ found");
    CHECK(student.app.top()->name == "project");
    student.click("Back");
    student.drop(student.home.path / "elsewhere");
    CHECK(student.app.depth() == 1);
    for (int frame = 0; frame < 70; ++frame) student.app.advance(0.1);  // Until its notice has gone.
    student.drop(student.home.path / "elsewhere/dropped/game.json");
    student.click("Open its folder");
    CHECK(student.folders_shown == std::vector{student.home.path / "elsewhere" / "dropped"});

    const Workshop next_day(student.app, student.workshop.games_folder, student.workshop.data_folder);
    CHECK(next_day.recent_games() ==
          std::vector{student.home.path / "elsewhere" / "dropped", student.home.path / "games" / "club" / "found"});
}

TEST_CASE("an editor's file is kept up to date until its author takes it over") {
    const TestFolder folder;
    make_game({folder.path}, built_games());
    const fs::path file = folder.path / ".clangd";
    const std::string fresh = read_file(file, megabyte);
    write_file(file, replaced(fresh, "sdk/include", "moved"));
    write_editor_files(folder.path);
    CHECK(read_file(file, megabyte) == fresh);
    write_file(file, "mine");
    write_editor_files(folder.path);
    CHECK(read_file(file, megabyte) == "mine");
}
