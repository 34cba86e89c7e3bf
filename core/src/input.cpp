#include <ennichi/input.hpp>

namespace ennichi {
namespace {

Vec2 arrows(Buttons buttons) {
    const auto has = [buttons](Button button) { return (buttons & bit(button)) != 0 ? 1 : 0; };
    return {has(Button::right) - has(Button::left), has(Button::down) - has(Button::up)};
}

std::int16_t whole(float value) {
    constexpr float farthest = 4096;
    if (std::isnan(value)) return 0;
    return static_cast<std::int16_t>(std::round(std::clamp(value, -farthest, farthest)));
}

}  // namespace

Vec2 Input::direction() const {
    const Vec2 stick = Vec2{stick_x, stick_y} / full_tilt;
    return limited(stick != Vec2{} ? stick : arrows(held_buttons | pressed_buttons), 1);
}

Vec2 Input::step() const { return arrows(pressed_buttons); }

Input& Input::hold(Button button) {
    held_buttons |= bit(button);
    return *this;
}

Input& Input::tap(Button button) {
    pressed_buttons |= bit(button);
    released_buttons |= bit(button);
    return *this;
}

Input& Input::steer(Vec2 direction) {
    const Vec2 tilt = limited(direction, 1) * full_tilt;
    stick_x = whole(tilt.x);
    stick_y = whole(tilt.y);
    return length(direction) > 0.5F ? hold(arrow_toward(direction)) : *this;
}

Input& Input::point(Vec2 at) {
    pointer_x = whole(at.x);
    pointer_y = whole(at.y);
    return *this;
}

Input Input::following(const Input& before) const {
    Input next = *this;
    next.pressed_buttons |= held_buttons & ~before.held_buttons;
    next.released_buttons |= (before.held_buttons | pressed_buttons) & ~held_buttons;
    next.pointer_before = before.pointer();
    next.drag_start = next.pressed(Button::pointer) ? pointer() : before.drag_start;
    return next;
}

Button arrow_toward(Vec2 direction) {
    if (std::abs(direction.x) >= std::abs(direction.y)) return direction.x < 0 ? Button::left : Button::right;
    return direction.y < 0 ? Button::up : Button::down;
}

}  // namespace ennichi
