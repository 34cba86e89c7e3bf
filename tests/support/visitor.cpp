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
    : painter_(make_cpu_painter(nullptr, window)), studio(*painter_, true), host(app, catalogue, data_folder) {}

void Visitor::wait(double seconds) {
    for (auto frames = std::lround(seconds / frame); frames > 0; --frames) {
        app.advance(frame);
        if (host.scores.saving()) host.report(host.scores.catch_up());  // Or the disk would be slow by this clock.
    }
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
    studio.begin_frame();
    app.draw();
    Image picture = painter_->capture();
    studio.end_frame();
    return picture;
}

}  // namespace ennichi::test
