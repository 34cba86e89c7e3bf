#include "records/input_log.hpp"

#include "system/error.hpp"

#include <charconv>

namespace ennichi {
namespace {

constexpr int all_buttons = bit(Button::menu) - 1;
constexpr int farthest = 4096;

/// An input without its presses and releases: the part that lasts into the next tick.
Input steady_part(Input input) {
    input.pressed_buttons = input.released_buttons = 0;
    return input;
}

}  // namespace

const Input& InputWriter::add(Input input) {
    input.held_buttons &= ~bit(Button::menu);
    input.released_buttons &= ~bit(Button::menu);
    const Input before = last_;
    last_ = input.following(before);
    ++ticks_;
    write_change(last_, before);
    return last_;
}

void InputWriter::write_change(const Input& input, const Input& before) {
    const Input implied = steady_part(input).following(before);
    const bool held = input.held_buttons != before.held_buttons;
    const bool pressed = input.pressed_buttons != implied.pressed_buttons;
    const bool released = input.released_buttons != implied.released_buttons;
    const bool tilted = input.stick_x != before.stick_x || input.stick_y != before.stick_y;
    if (!held && !pressed && !released && !tilted && !input.pointer_moved()) return;

    if (!text_.empty()) text_ += ' ';
    if (ticks_ - last_change_ > 1) text_ += fmt::format("{}", ticks_ - last_change_);
    if (input.pointer_moved())
        text_ += fmt::format("{:+}{:+}", input.pointer_x - before.pointer_x, input.pointer_y - before.pointer_y);
    if (held) text_ += fmt::format("h{}", input.held_buttons);
    if (pressed) text_ += fmt::format("p{}", input.pressed_buttons);
    if (released) text_ += fmt::format("r{}", input.released_buttons);
    if (tilted) text_ += fmt::format("s{:+}{:+}", input.stick_x, input.stick_y);
    last_change_ = ticks_;
}

InputReader::InputReader(std::string_view text) : rest_(text) { read_gap(); }

Input InputReader::next() { return ++tick_ == change_tick_ ? read_change() : steady_; }

void InputReader::check(std::string_view text, int ticks) {
    for (InputReader reader(text); reader.change_tick_ >= 0; reader.read_change())
        if (reader.change_tick_ > ticks) reader.refuse(fmt::format("goes past the run's end at tick {}", ticks));
}

void InputReader::read_gap() {
    if (rest_.empty()) {
        change_tick_ = -1;
        return;
    }
    const int gap = rest_[0] >= '0' && rest_[0] <= '9' ? read_number(INT32_MAX) : 1;
    if (gap == 0) refuse("has ticks out of order");
    change_tick_ += gap;
}

Input InputReader::read_change() {
    const std::size_t before = rest_.size();
    Input input = steady_;
    if (rest_.starts_with('+') || rest_.starts_with('-')) {
        const int across = read_signed(2 * farthest);
        input.point(input.pointer() + Vec2{across, read_signed(2 * farthest)});
    }
    if (accept('h')) input.held_buttons = read_number(all_buttons);
    if (accept('p')) input.pressed_buttons = read_number(all_buttons);
    if (accept('r')) input.released_buttons = read_number(all_buttons);
    if (accept('s')) {
        input.stick_x = read_signed(Input::full_tilt);
        input.stick_y = read_signed(Input::full_tilt);
    }
    if (rest_.size() == before || (!rest_.empty() && !accept(' '))) refuse("has something that is no input");
    steady_ = steady_part(input);
    read_gap();
    return input;
}

bool InputReader::accept(char letter) {
    if (!rest_.starts_with(letter)) return false;
    rest_.remove_prefix(1);
    return true;
}

int InputReader::read_number(int limit) {
    int number = -1;
    const char* end = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number).ptr;
    if (number < 0 || number > limit) refuse("has a number that is missing or out of range");
    rest_.remove_prefix(end - rest_.data());
    return number;
}

int InputReader::read_signed(int limit) {
    if (accept('-')) return -read_number(limit);
    if (!accept('+')) refuse("lacks a sign");
    return read_number(limit);
}

void InputReader::refuse(std::string_view why) const { throw Error("{} (near tick {})", why, change_tick_); }

}  // namespace ennichi
