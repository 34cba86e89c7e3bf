// What a player does during one tick. A person, a record and a bot all give the same thing.
#pragma once

#include <ennichi/geometry.hpp>

#include <cstdint>
#include <iterator>

namespace ennichi {

/// `pointer` is the mouse's button or a finger. `menu` belongs to the host: no game hears it.
enum class Button : std::uint8_t { up, down, left, right, a, b, x, y, pointer, menu };

using Buttons = std::uint16_t;
constexpr Buttons bit(Button button) { return static_cast<Buttons>(1U << static_cast<unsigned>(button)); }

struct Input {
    static constexpr int full_tilt = 100;

    // What a record stores: whole numbers, so that it replays exactly. A tap shorter than a tick is pressed and
    // released but not held.
    Buttons held_buttons = 0, pressed_buttons = 0, released_buttons = 0;
    std::int16_t stick_x = 0, stick_y = 0;
    std::int16_t pointer_x = -1, pointer_y = -1;  // Off the screen until something points.

    // Not stored in a record: `following` works these out from the previous tick's input.
    Vec2 pointer_before{-1, -1};
    Vec2 drag_start{-1, -1};  ///< Where the pointer was last pressed.

    constexpr bool operator==(const Input&) const = default;

    [[nodiscard]] constexpr bool held(Button button) const { return (held_buttons & bit(button)) != 0; }
    [[nodiscard]] constexpr bool pressed(Button button) const { return (pressed_buttons & bit(button)) != 0; }
    [[nodiscard]] constexpr bool released(Button button) const { return (released_buttons & bit(button)) != 0; }
    /// Of length 1 at most, from a stick or from keys.
    [[nodiscard]] Vec2 direction() const;
    /// The arrow pressed in this tick, such as (-1, 0); zero if none was.
    [[nodiscard]] Vec2 step() const;

    /// In the game's coordinates. It may be off the screen, above all during a drag.
    [[nodiscard]] constexpr Vec2 pointer() const { return {pointer_x, pointer_y}; }
    [[nodiscard]] constexpr bool pointer_moved() const { return pointer() != pointer_before; }
    // A target is anything with `contains(Vec2)`: a Circle, a Rect or a shape of your own.
    [[nodiscard]] constexpr bool hovers(const auto& target) const {
        return screen.contains(pointer()) && target.contains(pointer());
    }
    [[nodiscard]] constexpr bool entered(const auto& target) const { return hovers(target) && !hovered(target); }
    [[nodiscard]] constexpr bool left(const auto& target) const { return hovered(target) && !hovers(target); }
    /// True in the tick of the press. It does not wait for the release, which would feel slow in a game.
    [[nodiscard]] constexpr bool clicked(const auto& target) const {
        return pressed(Button::pointer) && hovers(target);
    }
    /// From a press on the target until the release, wherever the pointer goes.
    [[nodiscard]] constexpr bool drags(const auto& target) const {
        return held(Button::pointer) && target.contains(drag_start);
    }
    /// The index of the target under the pointer. The last one wins, as it is drawn on top.
    [[nodiscard]] constexpr std::optional<int> topmost(const auto& targets) const {
        for (int index = static_cast<int>(std::size(targets)) - 1; index >= 0; --index)
            if (hovers(targets[index])) return index;
        return std::nullopt;
    }

    // Bots and tests make input with these: `Input{}.point(at).hold(Button::pointer)`.
    Input& hold(Button button);
    Input& tap(Button button);
    /// Tilts the stick. Past half way, that holds the arrow too.
    Input& steer(Vec2 direction);
    Input& point(Vec2 at);
    Input& click(Vec2 at) { return point(at).tap(Button::pointer); }

    /// This input as the tick after `before`, with the presses and releases that its held buttons imply.
    [[nodiscard]] Input following(const Input& before) const;

private:
    [[nodiscard]] constexpr bool hovered(const auto& target) const {
        return screen.contains(pointer_before) && target.contains(pointer_before);
    }
};

/// The arrow that is nearest to a direction.
Button arrow_toward(Vec2 direction);

}  // namespace ennichi
