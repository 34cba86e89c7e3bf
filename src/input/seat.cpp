#include "input/seat.hpp"

#include <algorithm>

namespace ennichi {
namespace {

constexpr Controller the_pointer{Device::pointer};
constexpr std::size_t longest_queue = 512;

}  // namespace

std::vector<ScreenButton> screen_buttons(const Controls& controls) {
    std::vector<ScreenButton> buttons;
    Vec2 place{1196, 636};
    for (const Controls::Entry& entry : controls.entries) {
        if (entry.control < Control::a) continue;
        const auto button = static_cast<Button>(static_cast<int>(Button::a) + static_cast<int>(entry.control) -
                                                static_cast<int>(Control::a));
        // In a game with no direction a click anywhere is A, so that needs no button on the screen.
        if (!entry.area && button == Button::a && !controls.has_direction()) continue;
        buttons.push_back({button, entry.area.value_or(Rect::around(place, {120, 120})), entry.area.has_value()});
        if (!entry.area) place.y -= 130;
    }
    return buttons;
}

void Seat::play(const Controls& controls, double speed, bool shared) {
    speed_ = static_cast<float>(speed);
    for_game_ = true;
    steers_pointer_ = controls.is_pointer_only();
    pointer_steers_ = controls.has_direction() && !controls.has(Control::pointer);
    hovering_steers_ = shared;
    const auto has_axis = [&](Control axis) { return controls.has(Control::direction) || controls.has(axis) ? 1 : 0; };
    axes_ = {has_axis(Control::horizontal), has_axis(Control::vertical)};
    click_is_a_ = controls.has(Control::a) && (shared || !controls.has_direction());
    screen_buttons_ = shared ? std::vector<ScreenButton>() : screen_buttons(controls);
    steered_ = screen.centre();
    settle();
    // A button that is still down from the game before is not meant for this one.
    std::erase_if(down_, [](const auto& entry) { return entry.second > Button::right; });
    clicked_.reset();
}

void Seat::hear(const Event& event) {
    using Kind = Event::Kind;
    if (event.kind != Kind::button && event.kind != Kind::stick && event.kind != Kind::point &&
        event.kind != Kind::finger && event.kind != Kind::unplugged)
        return;
    if (for_game_ && event.kind == Kind::button && event.button == Button::menu) return;
    if (event.kind == Kind::point && !queue_.empty() && queue_.back().kind == Kind::point) queue_.pop_back();
    if (queue_.size() >= longest_queue) settle();
    queue_.push_back(event);
    in_hand_ = event.in_hand_after(in_hand_);
}

Input Seat::next(Vec2 hero) {
    input_ = {};
    // Later events wait for the next tick, or a click would land where the pointer went afterwards.
    while (!queue_.empty() && input_.pressed_buttons == 0 && !input_.released(Button::pointer)) {
        take(queue_.front());
        queue_.pop_front();
    }
    Vec2 stick = stick_;
    if (pointer_steers_ && in_hand_ == the_pointer) {
        constexpr float full_tilt_distance = 40;
        const bool steers = hovering_steers_ ? pointer_ != nowhere : clicked_ == Button::pointer;
        const Vec2 gap = pointer() - hero;
        stick = steers ? limited(Vec2{gap.x * axes_.x, gap.y * axes_.y} / full_tilt_distance, 1) : Vec2{};
        tilt(the_pointer, stick);
    }
    const Input tilted = Input{}.steer(stick);
    input_.stick_x = tilted.stick_x;
    input_.stick_y = tilted.stick_y;
    input_.held_buttons = held();
    if (steers_pointer_ && in_hand_ != the_pointer)
        steer_pointer();
    else
        input_.point(pointer());
    return last_ = input_.following(last_);
}

void Seat::settle() {
    for (const Event& event : queue_) take(event);
    queue_.clear();
    last_ = Input{}.point(pointer());  // A pointer at rest has not moved.
}

void Seat::release_all() {
    settle();
    down_.clear();
    clicked_.reset();
    fingers_.clear();
    tilted_.clear();
    stick_ = {};
}

void Seat::take(const Event& event) {
    switch (event.kind) {
    case Event::Kind::point: pointer_ = event.at; break;
    case Event::Kind::finger: press_with_finger(event); break;
    case Event::Kind::stick: tilt(event.from, stick_ = event.at); break;
    case Event::Kind::unplugged:
        tilt(event.from, stick_ = {});
        std::erase_if(down_, [&](const auto& entry) { return entry.first == event.from; });
        break;
    default:
        if (event.button == Button::pointer) return press_pointer(event.down);
        set(event.from, event.button, event.down);
        if (steers_pointer_ && event.button == Button::a) set(event.from, Button::pointer, event.down);
    }
}

void Seat::set(Controller from, Button button, bool down) {
    if (down) {
        down_.emplace(from, button);
        input_.pressed_buttons |= bit(button);
    } else if (down_.erase({from, button}) > 0 && (held() & bit(button)) == 0) {
        input_.released_buttons |= bit(button);
    }
}

void Seat::tilt(Controller from, Vec2 stick) {
    // It takes more tilt to press an arrow than to keep it held, so a stick near a diagonal does not flip between two.
    constexpr float tilt_to_press = 0.5F, tilt_to_keep = 0.35F, share_to_keep = 0.6F;
    std::optional<Button>& arrow = tilted_[from];
    const float along_arrow = arrow ? dot(stick, Input{}.hold(*arrow).direction()) : 0;
    if (along_arrow > std::max(tilt_to_keep, share_to_keep * length(stick))) return;
    if (arrow) set(from, *arrow, false);
    arrow = length(stick) > tilt_to_press ? std::optional(arrow_toward(stick)) : std::nullopt;
    if (arrow) set(from, *arrow, true);
}

void Seat::press_pointer(bool down) {
    if (down) clicked_ = screen_button_at(pointer()).value_or(Button::pointer);
    if (!clicked_) return;
    set(the_pointer, *clicked_, down);
    if (click_is_a_ && clicked_ == Button::pointer) set(the_pointer, Button::a, down);
    if (!down) clicked_.reset();
}

void Seat::press_with_finger(const Event& event) {
    if (const auto button = screen_button_at(in_game(event.at)); button && event.down) fingers_[event.finger] = *button;
    if (!fingers_.contains(event.finger)) return;
    constexpr Controller later_fingers{Device::pointer, 1};
    set(later_fingers, fingers_.at(event.finger), event.down);
    if (!event.down) fingers_.erase(event.finger);
}

std::optional<Button> Seat::screen_button_at(Vec2 at) const {
    std::optional<Button> topmost;
    for (const ScreenButton& button : screen_buttons_)
        if (button.area.contains(at)) topmost = button.button;
    return topmost;
}

void Seat::steer_pointer() {
    // Keys start slowly, so that a tap is a fine adjustment.
    const Vec2 direction = input_.direction();
    steering_ticks_ = direction == Vec2{} ? 0 : steering_ticks_ + 1;
    const float pace_of_keys = mix(0.3F, 1.0F, progress(steering_ticks_, 0, ticks(0.18)));
    const float pace = stick_ != Vec2{} ? length(direction) : pace_of_keys;
    const float step = pace * steered_pointer_speed * seconds_per_tick / speed_;
    steered_ = screen.shrunk(1).nearest(steered_ + direction * step);
    input_.point(steered_);
}

Vec2 Seat::in_game(Vec2 on_screen) const {
    return screen.at((on_screen.x - shown_.x) / shown_.width, (on_screen.y - shown_.y) / shown_.height);
}

Buttons Seat::held() const {
    Buttons buttons = 0;
    for (const auto& [from, button] : down_) buttons |= bit(button);
    return buttons;
}

}  // namespace ennichi
