#include <ennichi/kit.hpp>

namespace ennichi::kit {
namespace {

using namespace palette;

// Controls are drawn 100 high around the origin, and scaled by a view.

void arrows(Canvas& canvas, Control which) {
    const bool keys = canvas.device() == Device::keyboard;
    if (!keys) {
        canvas.fill(Rounded{{-20, -52, 40, 104}, 9}, ink);
        canvas.fill(Rounded{{-52, -20, 104, 40}, 9}, ink);
    }
    for (const Vec2 way : {Vec2{0, -1}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{1, 0}}) {
        const Control axis = way.y == 0 ? Control::horizontal : Control::vertical;
        const bool live = which == Control::direction || which == axis;
        const Vec2 key_at{way.x * 48, way.y < 0 ? -24 : 24};  // Arrow keys form an upside-down T.
        const Vec2 at = keys ? key_at : way * 32;
        const float side = keys ? 44 : 33;
        canvas.shape(Rounded{Rect::around(at, {side, side}), 8}, live ? gold : shade(mist, 0.5F), 4);
        const Vec2 wing = perpendicular(way) * 10;
        if (live) canvas.fill(std::array{at + way * 9, at - way * 7 + wing, at - way * 7 - wing}, ink);
    }
}

/// `scale` is that of the view. The name is lettered outside it, so that it stays legible on a small button.
void face_button(Canvas& canvas, Control which, float scale) {
    const auto write = [&](std::string_view name, float room) {
        const auto unscaled = canvas.view({.at = {0, -4}, .scale = 1 / scale});
        canvas.text(name, {}, {.size = std::max(54 * scale, 22.0F), .colour = ink, .max_width = room * scale});
    };
    const int index = static_cast<int>(which) - static_cast<int>(Control::a);
    const std::string_view name = canvas.key_name(static_cast<Button>(static_cast<int>(Button::a) + index));
    if (canvas.device() == Device::keyboard) {
        const float width = name.size() > 1 ? 150 : 88;
        card(canvas, Rect::around({}, {width, 84}), gold, 18);
        return write(name, width - 16);
    }
    const Colour colour = std::array{gold, sakura, matcha, sky}[index];
    canvas.shape(Circle{{}, 45}, shade(colour), 8);
    canvas.fill(Circle{{0, -4}, 36}, colour);
    write(canvas.device() == Device::pad ? name : std::string_view("ABXY").substr(index, 1), 72);
}

void pointing(Canvas& canvas, Control which) {
    const float swing = 14 * wave(canvas.seconds(), 0.7F);
    const Vec2 way = which == Control::vertical ? Vec2{0, 1} : Vec2{1, 0};
    const Vec2 tip = Vec2{-14, -30} + (which == Control::a ? Vec2{} : way * swing);
    const float ripple = wrap(canvas.seconds(), 1.0F);
    canvas.stroke(Circle{tip, 10 + 22 * ripple}, 7, fox.faded(1 - ripple));
    canvas.sprite("hand", tip, {.scale = 1.4F});
}

void counter(Canvas& canvas, Rect box, std::string_view icon, const Words& name, const std::string& value, bool dark) {
    const Vec2 middle = box.at(0, 0.5F) - Vec2{0, dark ? 0 : 3};
    canvas.sprite(icon, Circle{middle + Vec2{44, 0}, 26});
    canvas.label(name, middle + Vec2{78, 0},
                 {.size = 24,
                  .colour = dark ? gold : vermilion,
                  .align = Align::left,
                  .max_width = 80,
                  .second = dark ? paper : ink});
    canvas.text(value, middle + Vec2{box.width - 22, 0},
                {.size = 54, .colour = dark ? paper : ink, .align = Align::right, .max_width = box.width - 186});
}

}  // namespace

void card(Canvas& canvas, Rect box, Colour colour, float corner) {
    const Colour lip = colour == paper ? mix(paper, wood, 0.55F) : shade(colour);
    const float lip_top = box.bottom() - std::min(corner, box.height / 2) - 9;
    {
        const auto bottom = canvas.clip({box.x, lip_top, box.width, box.bottom() - lip_top});
        canvas.fill(Rounded{box, corner}, lip);
    }
    canvas.fill(Rounded{{box.x, box.y, box.width, box.height - 9}, std::min(corner, box.height / 2)}, colour);
    canvas.stroke(Rounded{box, corner}, 5, ink);
}

void dark_card(Canvas& canvas, Rect box, float corner, Colour rim) {
    canvas.shape(Rounded{box, corner}, night);
    canvas.stroke(Rounded{box.shrunk(3), corner - 3}, 3, rim);
}

void shadow(Canvas& canvas, Vec2 at, float width) { canvas.fill(Ellipse{at, {width / 2, width / 9}}, ink.faded(0.3F)); }

void control(Canvas& canvas, Control which, Vec2 at, float size) {
    const auto view = canvas.view({.at = at, .scale = size / 100});
    const bool is_button = which >= Control::a;
    const bool pointer_can_do_it = !is_button || which == Control::a;
    if (canvas.device() == Device::pointer && pointer_can_do_it) return pointing(canvas, which);
    if (is_button) return face_button(canvas, which, size / 100);
    if (which != Control::pointer) return arrows(canvas, which);
    // With keys or a pad, the pointer is steered by the arrows and clicked with A, so both are shown.
    {
        const auto upper = canvas.view({.at = {-22, -18}, .scale = 0.68F});
        arrows(canvas, Control::direction);
    }
    constexpr float share = 0.5F;
    const auto lower = canvas.view({.at = {38, 36}, .scale = share});
    face_button(canvas, Control::a, share * size / 100);
}

void prompt(Canvas& canvas, Control which, const Words& words, Vec2 at) {
    const std::string other = canvas.second_language(words);
    const float first = canvas.text_width(words, 32);
    const float second = other.empty() ? 0 : canvas.text_width(other, 24) + 12;
    // A steered pointer's arrows and button stand side by side, or the button's name would be too small to read.
    const bool is_steered = which == Control::pointer && canvas.device() != Device::pointer;
    const Rect box = Rect::around(at, {first + second + (is_steered ? 218 : 138), 68});
    const float left = box.x + (is_steered ? 80 : 0);
    card(canvas, box, paper, 34);
    if (is_steered) control(canvas, Control::direction, {box.x + 58, at.y - 3}, 50);
    control(canvas, is_steered ? Control::a : which, {left + 58, at.y - 3}, 50);
    canvas.text(words, {left + 108, at.y - 3}, {.size = 32, .colour = ink, .align = Align::left});
    canvas.text(other, {left + 120 + first, at.y}, {.size = 24, .colour = vermilion, .align = Align::left});
}

void control_card(Canvas& canvas, Control which, const Words& words, Vec2 at) {
    card(canvas, Rect::around(at, {150, 180}), paper, 18);
    control(canvas, which, at - Vec2{0, 36}, 82);
    canvas.label(words, at + Vec2{0, 46}, {.size = 28, .colour = ink, .max_width = 134, .second = vermilion});
}

void score(Canvas& canvas, Rect box) {
    card(canvas, box, paper, box.height / 2);
    counter(canvas, box, "star", "@score", grouped(canvas.score()), false);
}

void best(Canvas& canvas, Rect box) {
    const std::optional<int> value = canvas.best();
    if (!value) return;
    dark_card(canvas, box, box.height / 2);
    counter(canvas, box, "crown", "@best", grouped(*value), true);
}

void lives(Canvas& canvas, int left, int total, Vec2 at, float scale) {
    for (int index = 0; index < total; ++index) {
        const Vec2 place = at + Vec2{(index - (total - 1) / 2.0F) * 84 * scale, 0};
        const float sway = 0.07F * sine(canvas.seconds() * 2.7F + index);
        if (index < left) canvas.glow({place, 72 * scale}, gold.faded(0.45F));
        canvas.sprite(index < left ? "life" : "life-lost", place, {.scale = scale, .angle = sway});
    }
}

void mascot(Canvas& canvas, Vec2 at, float scale, Mood mood) {
    const float now = canvas.seconds();
    const float hop = mood == Mood::joy ? -16 * std::abs(wave(now, 1.3F)) : 0;
    const auto view = canvas.view({.at = at + Vec2{0, hop * scale}, .scale = scale});
    const auto swing = [&](std::string_view part, Vec2 joint, float angle) {
        const auto turned = canvas.view({.angle = angle, .pivot = joint});
        canvas.sprite(part, Vec2{});
    };
    swing("tomoshi-tail", {42, 72}, 0.08F * wave(now, 0.43F));
    swing("tomoshi-fan", {-26, 52}, 0.14F * wave(now, mood == Mood::joy ? 2.6F : 0.87F));
    canvas.sprite("tomoshi-body", Vec2{});
    const Vec2 head{0, 2 + 2.5F * wave(now, 0.87F)};
    const char* calm = wrap(now, 3.7F) > 3.55F ? "tomoshi-blink" : "tomoshi-smile";
    canvas.sprite("tomoshi-head", head);
    canvas.sprite(std::array{calm, "tomoshi-joy", "tomoshi-alarm", "tomoshi-alarm"}[static_cast<int>(mood)], head);
    if (mood == Mood::alarm) canvas.sprite("sweat", Vec2{100, -72 + 14 * wrap(now, 0.8F)});
}

Mood mood(const Canvas& canvas) {
    if (canvas.won()) return Mood::joy;
    if (canvas.lost()) return Mood::alarm;
    return Mood::smile;
}

void lantern(Canvas& canvas, Vec2 top, Colour colour, float scale) {
    const float sway = 0.07F * sine(canvas.seconds() * 2.7F + top.x * 0.031F);
    const Vec2 middle = top + rotated({0, 28 * scale}, sway);
    canvas.glow({middle, 52 * scale}, fox.faded(0.4F));
    canvas.sprite("lantern", middle, {.scale = scale, .angle = sway, .tint = colour});
}

void firework(Canvas& canvas, Circle where, Colour colour) {
    if (canvas.reduced_motion()) return canvas.sprite("firework", where, {.alpha = 0.8F, .tint = colour});
    // Its position shifts its timing, so that several fireworks do not open together.
    const float age = wrap(canvas.seconds() + where.centre.x * 0.013F + where.centre.y * 0.007F, 4.6F);
    const float open = ease_out(progress(age, 0, 0.9F));
    canvas.sprite("firework", where,
                  {.scale = mix(0.3F, 1, open), .alpha = open * (1 - progress(age, 3.7F, 4.6F)), .tint = colour});
}

Vec2 squash(float seconds_since, float amount) {
    const float wide = 1 + amount * (1 - ease_out(progress(seconds_since, 0, 0.16F)));
    return {wide, 1 / wide};
}

float pop(float seconds_since) { return seconds_since <= 0 ? 0 : ease_back(progress(seconds_since, 0, 0.22F)); }

std::string grouped(int number) {
    std::string digits = std::to_string(number);
    const int first_digit = number < 0 ? 1 : 0;
    for (int at = static_cast<int>(digits.size()) - 3; at > first_digit; at -= 3) digits.insert(at, ",");
    return digits;
}

}  // namespace ennichi::kit
