#include "support/visitor.hpp"

namespace ennichi::test {
namespace {

constexpr double frame = 1.0 / 60;

}  // namespace

const Catalogue& drum_alone() {
    static const Catalogue catalogue({program_folder() / "test-games" / "drum"});
    return catalogue;
}

Visitor::Visitor(const Catalogue& catalogue, const fs::path& data_folder, Size window)
    : painter_(make_cpu_painter(nullptr, window)), services(*painter_, true),
      host(services, catalogue,
           {.data_folder = data_folder,
            .seeds = [this] { return static_cast<std::int64_t>(seeds_.bits() & largest_seed); },
            .now = [this] { return now(); },
            .documents = data_folder / "documents",
            .show_folder = [](const fs::path&) {}}) {
    host.settings.start_in(Language::english);
}

std::string Visitor::now() const {
    const int seconds = frames_ / 60;
    return fmt::format("2027-01-02T{:02}:{:02}:{:02}", 10 + seconds / 3600, seconds / 60 % 60, seconds % 60);
}

void Visitor::wait(double seconds) {
    for (auto frames = std::lround(seconds / frame); frames > 0; --frames) {
        ++frames_;
        app.advance(frame);
        host.scores.store.flush();  // Or the disk would be slow by this clock.
    }
}

void Visitor::open_play(const std::string& game, const std::string& course, bool explain) {
    const GameRef played = host.library.catalogue().game(game);
    if (!app.running()) navigator.open_menu();
    navigator.open_play({.game = played, .course = played->course(course), .explain = explain});
    wait(0.1);
}

bool Visitor::wait_for(std::string_view scene_name, double seconds) {
    for (auto frames = std::lround(seconds / frame); frames > 0 && scene() != scene_name; --frames) wait(frame);
    return scene() == scene_name;
}

void Visitor::tap(Button button, Controller from) {
    app.hear({Event::Kind::button, from, button, true});
    app.hear({Event::Kind::button, from, button, false});
}

void Visitor::press(Button button, Controller from) {
    wait(0.9);
    tap(button, from);
    wait(2 * frame);
}

void Visitor::click(Vec2 at) {
    app.hear({.kind = Event::Kind::point, .from = mouse, .at = at});
    press(Button::pointer, mouse);
}

Image Visitor::look() {
    services.graphics.begin_frame();
    app.draw();
    Image picture = painter_->capture();
    services.graphics.end_frame();
    return picture;
}

}  // namespace ennichi::test
