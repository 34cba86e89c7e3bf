#include "stage/overlay.hpp"

namespace ennichi {
namespace {

using namespace palette;

void draw_dial(Canvas& canvas, Vec2 at, int ticks_left, float share) {
    const int tenths = (ticks_left * 10 + ticks_per_second - 1) / ticks_per_second;
    const bool urgent = tenths <= 50 && share < 0.5F;
    canvas.shape(Circle{at, 63}, shade(mist, 0.45F));
    if (share > 0) canvas.arc({at, 55}, -pi / 2, -pi / 2 + tau * share, 11, urgent ? danger : gold);
    canvas.shape(Circle{at, 47}, paper, 4);
    const int seconds = tenths / 10;
    const float size = seconds >= 100 ? 32 : 44;
    const std::string rest = fmt::format(".{}", tenths % 10);
    // Placed by a digit's width and not by this text's, so that the figures stand still.
    const float joint =
        at.x + (canvas.text_width("0", size) * std::to_string(seconds).size() - canvas.text_width(".0", 22)) / 2;
    const Colour colour = urgent ? vermilion : ink;
    canvas.text(seconds, {joint, at.y}, {.size = size, .colour = colour, .align = Align::right});
    canvas.text(rest, {joint, at.y + (size - 22) * 0.37F}, {.size = 22, .colour = colour, .align = Align::left});
}

void draw_fuse(Canvas& canvas, float share) {
    constexpr Rect rope{100, 650, 1124, 60};
    const float left = share * (rope.width - 20);
    const Vec2 spark{rope.x + 10 + left, rope.centre().y + 8 * sine(pi * left / 138)};
    {
        const auto unburnt = canvas.clip({rope.x, rope.y, spark.x - rope.x, rope.height});
        canvas.sprite("rope", rope);
    }
    const float nerves = share < 0.3F && share > 0 && !canvas.reduced_motion() ? 2 * wave(canvas.seconds(), 11) : 0;
    canvas.sprite("shell", Vec2{66 + nerves, 674}, {.scale = 0.75F});
    if (canvas.won() || canvas.lost()) return canvas.shape(Circle{spark, 9}, shade(mist), 4);
    canvas.glow({spark, 64}, gold.faded(0.6F));
    canvas.sprite("flame", spark, {.scale = 0.75F, .angle = canvas.seconds() * 4});
}

}  // namespace

void draw_timer(Canvas& canvas, const Course& course, int ticks_left) {
    if (course.time_limit == 0) return;
    const float share = static_cast<float>(ticks_left) / course.time_limit;
    if (course.kind == CourseKind::full)
        draw_dial(canvas, course.timer, ticks_left, share);
    else
        draw_fuse(canvas, share);
}

void draw_screen_buttons(Canvas& canvas, const Controls& controls, const Input& input) {
    for (const ScreenButton& button : screen_buttons(controls)) {
        if (button.drawn_by_game) continue;
        const Control control = control_of(button.button);
        const Vec2 at = button.area.centre() + Vec2{0, input.held(button.button) ? 5 : 0};
        kit::card(canvas, Rect::around(at, {112, 112}), input.hovers(button.area) ? gold : paper, 56);
        canvas.label(std::ranges::find(controls.entries, control, &Controls::Entry::control)->label, at - Vec2{0, 4},
                     {.size = 26, .colour = ink, .max_width = 92, .second = vermilion});
    }
}

void draw_cursor(Canvas& canvas, const Input& input, Colour colour) {
    if (!screen.contains(input.pointer())) return;
    const Vec2 before = screen.contains(input.pointer_before) ? input.pointer_before : input.pointer();
    canvas.sprite("hand", canvas.between(before, input.pointer()),
                  {.scale = input.held(Button::pointer) ? 0.85F : 1, .tint = colour});
}

}  // namespace ennichi
