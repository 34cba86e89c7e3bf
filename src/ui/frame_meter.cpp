#include "ui/frame_meter.hpp"

#include "stage/stage.hpp"

namespace ennichi {
namespace {

using namespace palette;

constexpr std::size_t frames_shown = 120;
constexpr float frame_budget = 1000.0F / 60;
constexpr Rect panel{16, 116, 396, 254}, graph{34, 188, 360, 56};

void draw_row(Canvas& canvas, float y, const Words& name, const std::string& value) {
    canvas.text(name, {graph.x, y}, {.size = 22, .colour = gold, .align = Align::left, .max_width = 92});
    canvas.text(value, {graph.right(), y}, {.size = 22, .align = Align::right, .max_width = 262});
}

}  // namespace

std::string describe(const Input& input) {
    std::string text;
    for (std::size_t index = 0; index <= button_names.size(); ++index)
        if (const auto button = static_cast<Button>(index); input.held(button) || input.pressed(button))
            text += fmt::format(" {}", button == Button::pointer ? "click" : button_names[index]);
    if (input.stick_x != 0 || input.stick_y != 0) text += fmt::format(" ({},{})", input.stick_x, input.stick_y);
    if (screen.contains(input.pointer())) text += fmt::format(" at {},{}", input.pointer_x, input.pointer_y);
    return text.empty() ? "-" : text.substr(1);
}

void FrameMeter::begin_frame(double seconds) {
    began_ = Clock::now();
    length_ = static_cast<float>(seconds * 1000);
}

void FrameMeter::draw(Canvas& canvas, const Stage* stage) {
    frames_.push_back({length_, std::chrono::duration<float, std::milli>(Clock::now() - began_).count()});
    if (frames_.size() > frames_shown) frames_.pop_front();
    kit::dark_card(canvas, panel, 18);
    draw_times(canvas);
    draw_row(canvas, 272, "@meter-tick", stage != nullptr ? std::to_string(stage->status().tick) : "-");
    draw_row(canvas, 304, "@meter-seed", stage != nullptr ? std::to_string(stage->report().seed()) : "-");
    draw_row(canvas, 336, "@meter-input", stage != nullptr ? describe(stage->status().input) : "-");
}

void FrameMeter::draw_times(Canvas& canvas) const {
    Frame mean{}, worst{};
    canvas.fill(graph, ink);
    const float pitch = graph.width / frames_shown;
    const auto bar = [&](float x, float time, Colour colour) {
        const float height = std::ceil(graph.height * progress(time, 0, 2 * frame_budget));
        canvas.fill(Rect{x, graph.bottom() - height, pitch, height}, colour);
    };
    for (float x = graph.x; const Frame& frame : frames_) {
        mean = {mean.length + frame.length / frames_.size(), mean.work + frame.work / frames_.size()};
        worst = {std::max(worst.length, frame.length), std::max(worst.work, frame.work)};
        bar(x, frame.length, frame.length > 1.5F * frame_budget ? danger : indigo);
        bar(x, frame.work, matcha);
        x += pitch;
    }
    canvas.line(graph.at(0, 0.5F), graph.at(1, 0.5F), 2, mist);
    draw_row(canvas, 140, "@meter-frame", fmt::format("{:.1f} ms, max {:.1f}", mean.length, worst.length));
    draw_row(canvas, 168, "@meter-work", fmt::format("{:.1f} ms, max {:.1f}", mean.work, worst.work));
}

}  // namespace ennichi
