#include "ui/form.hpp"

#include "ui/note_scene.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using namespace palette;

/// A dial's value takes its right half.
Rect value_box(Rect dial) { return {dial.centre().x - 10, dial.y, dial.width / 2, dial.height - 6}; }

}  // namespace

Vec2 Repeater::step(const Input& input) {
    if (input.step() != Vec2{}) {
        held_for_ = 0;
        return way_ = input.step();
    }
    if (way_ == Vec2{} || !input.held(arrow_toward(way_))) return way_ = {};
    ++held_for_;
    constexpr int first_repeat = ticks(0.4), between_repeats = ticks(0.1);
    const bool repeats = held_for_ >= first_repeat && held_for_ % between_repeats == 0;
    return repeats ? way_ : Vec2{};
}

void Form::clear() {
    items_.clear();
    shortcuts_.clear();
}

void Form::button(Rect box, const Words& label, Action choose) {
    const auto draw = [label](Canvas& canvas, Rect at, bool focused) {
        kit::card(canvas, at, focused ? gold : paper, std::min(at.height / 2, 40.0F));
        const float inset = focused && at.width >= 280 ? 34 : 0;
        if (inset > 0) kit::control(canvas, Control::a, {at.x + 56, at.centre().y - 4}, 44);
        const TextStyle style{
            .size = 30, .colour = ink, .max_width = at.width - 40 - 2 * inset, .second = focused ? ink : vermilion};
        const Vec2 middle = at.centre() + Vec2{inset, -4};
        if (at.height >= 76)
            canvas.label(label, middle, style);
        else
            canvas.text(label, middle, style);
    };
    add({box, draw, std::move(choose)});
}

void Form::dial(Rect box, const Words& label, std::function<Words()> value, std::function<void(int)> adjust) {
    const auto draw = [label, value = std::move(value)](Canvas& canvas, Rect at, bool focused) {
        kit::card(canvas, at, focused ? gold : paper, 22);
        const Rect slot = value_box(at);
        const TextStyle style{.size = 28,
                              .colour = ink,
                              .align = Align::left,
                              .max_width = at.width / 2 - 44,
                              .second = focused ? ink : vermilion};
        if (at.height >= 76)
            canvas.label(label, {at.x + 24, slot.centre().y}, style);
        else
            canvas.text(label, {at.x + 24, slot.centre().y}, style);
        canvas.text(value(), slot.centre(), {.size = 28, .colour = ink, .max_width = slot.width - 90});
        for (const int side : {-1, 1})
            canvas.sprite("arrow", slot.centre() + Vec2{side * (slot.width / 2 - 22), 0},
                          {.scale = 0.75F, .stretch = {side, 1}, .tint = focused ? white : mist});
    };
    add({.box = box, .draw = draw, .adjust = std::move(adjust)});
}

void Form::shortcut(Button button, Rect box, const Words& label, Action act) {
    shortcuts_.push_back({button, box, label, std::move(act)});
}

void Form::tick(const Input& input) {
    ++focused_for_;
    const bool escape_is_free = std::ranges::count(shortcuts_, Button::menu, &Shortcut::button) == 0;
    for (const Shortcut& shortcut : shortcuts_) {
        const bool escapes = shortcut.button == Button::b && escape_is_free && input.pressed(Button::menu);
        if (!input.pressed(shortcut.button) && !input.clicked(shortcut.box) && !escapes) continue;
        ui_.sounds.effect(shortcut.button == Button::b ? "back" : "confirm");
        return Action(shortcut.act)();  // A copy, since it may rebuild the form.
    }
    if (items_.empty()) return;
    focus = std::clamp(focus, 0, size() - 1);
    const bool is_pointing = input.pointer_moved() && ui_.controllers.in_hand.device == Device::pointer;
    if (is_pointing || input.pressed(Button::pointer))
        for (int index = 0; index < size(); ++index)
            if (input.hovers(items_[index].box)) focus_on(index);
    use(input, arrows_.step(input));
}

void Form::use(const Input& input, Vec2 step) {
    const bool clicked = input.clicked(items_[focus].box);
    const bool chosen = clicked || input.pressed(Button::a);
    if (!chosen && step == Vec2{}) return;
    const Item item = items_[focus];
    if (chosen && item.choose) {
        ui_.sounds.effect("confirm");
        item.choose();
    } else if (item.adjust && (chosen || (step.x != 0 && alone_in_row()))) {
        const Rect slot = value_box(item.box);
        const bool on_left_arrow = slot.contains(input.pointer()) && input.pointer().x < slot.centre().x;
        const bool down = clicked ? on_left_arrow : step.x < 0;
        item.adjust(down ? -1 : 1);
        ui_.sounds.effect("move");
    } else {
        move_focus(step);
    }
}

bool Form::alone_in_row() const {
    const float middle = items_[focus].box.centre().y;
    const auto is_in_row = [middle](const Item& item) { return item.box.y <= middle && middle < item.box.bottom(); };
    return std::ranges::count_if(items_, is_in_row) == 1;
}

void Form::move_focus(Vec2 way) {
    // The nearest item that way, where being out of line counts far more than being far.
    const Rect from = items_[focus].box;
    float nearest = 1e9F;
    int found = focus;
    for (int index = 0; index < size(); ++index) {
        const Rect to = items_[index].box;
        const Vec2 gap = to.nearest(from.centre()) - from.centre();
        const float cost = dot(gap, way) + 4 * std::abs(cross(gap, way));
        const bool lies_that_way = dot(to.centre() - from.nearest(to.centre()), way) > 0;
        if (lies_that_way && cost < nearest) {
            nearest = cost;
            found = index;
        }
    }
    focus_on(found);
}

void Form::focus_on(int index) {
    if (index == focus) return;
    focus = index;
    focused_for_ = 0;
    ui_.sounds.effect("move");
}

void Form::draw(Canvas& canvas) const {
    for (int index = 0; index < size(); ++index) {
        const Item& item = items_[index];
        const float lift =
            index == focus && !canvas.reduced_motion() ? std::round(4 * kit::pop(focused_for_ * seconds_per_tick)) : 0;
        item.draw(canvas, item.box.moved({0, -lift}), index == focus);
    }
    for (const Shortcut& shortcut : shortcuts_) {
        const bool pointing = canvas.device() == Device::pointer;
        kit::dark_card(canvas, shortcut.box, shortcut.box.height / 2,
                       pointing && shortcut.box.contains(ui_.controllers.pointer) ? gold : mist);
        const float inset = pointing ? 0 : 28;
        const Vec2 at = shortcut.box.at(0, 0.5F) + Vec2{44, 0};
        if (shortcut.key != nullptr && canvas.device() == Device::keyboard)
            draw_key(canvas, shortcut.key, Rect::around(at + Vec2{4, 0}, {62, 34}));
        else if (!pointing && shortcut.button == Button::menu)
            draw_key(canvas, canvas.device() == Device::pad ? "Start" : "Esc", Rect::around(at + Vec2{8, 0}, {72, 34}));
        else if (!pointing)
            kit::control(canvas, control_of(shortcut.button), at, 38);
        canvas.text(shortcut.label, shortcut.box.centre() + Vec2{inset, 0},
                    {.size = 26, .max_width = shortcut.box.width - 2 * inset - 36});
    }
}

void dim(Canvas& canvas, float share) { canvas.fill(screen, night.faded(0.86F * share)); }

Canvas::Scope enter(Canvas& canvas, float age) {
    const float lift = canvas.reduced_motion() ? 0 : std::round(60 * (1 - kit::pop(age)));
    return canvas.view({.at = {0, lift}, .alpha = progress(age, 0, 0.1F)});
}

void heading(Canvas& canvas, const Words& words, Colour colour) {
    canvas.label(words, {640, 68}, {.size = 54, .colour = colour, .max_width = 760, .second = paper});
}

void command(Canvas& canvas, const Words& words, Vec2 at, float age, float size) {
    const float slam = canvas.reduced_motion() ? 1 : mix(1.6F, 1, ease_in(progress(age, 0, 0.12F)));
    {
        const auto view = canvas.view({.at = at, .scale = slam, .angle = -0.06F, .alpha = progress(age, 0, 0.06F)});
        canvas.text(words, {}, {.size = size, .colour = white, .max_width = 660, .rim = paper, .lower = gold});
    }
    const std::string other = canvas.second_language(words);
    if (other.empty() || age < 0.1F) return;
    const Rect pill = Rect::around(at + Vec2{0, size * 0.62F + 34}, {canvas.text_width(other, 34) + 64, 58});
    kit::dark_card(canvas, pill, 29, paper);
    canvas.text(other, pill.centre(), {.size = 34, .colour = gold});
}

}  // namespace ennichi
