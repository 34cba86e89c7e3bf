// What a person or the window did, with nothing of SDL left in it, so that tests can make these too.
#pragma once

#include <ennichi/abi.hpp>

#include <array>
#include <memory>
#include <string>

namespace ennichi {

/// What one player holds: a half of the keyboard, a pad or the pointer.
struct Controller {
    Device device = Device::keyboard;
    int unit = 0;  ///< The half, or the pad's id, which is new each time it is plugged in.

    auto operator<=>(const Controller&) const = default;
};

/// What kind of pad one is.
struct PadModel {
    std::string name{};
    std::array<std::string, 4> labels{"A", "B", "X", "Y"};  ///< What is printed on those four buttons.
    bool is_guessed = false;                                ///< Nobody has said which of its buttons is which.
};

/// Where the pointer is when it has left the window.
inline constexpr Vec2 nowhere{-10000, -10000};

struct Event {
    enum class Kind : std::uint8_t {
        button,     ///< `button` went `down` or up.
        stick,      ///< To the tilt `at`.
        point,      ///< To `at`, in screen coordinates.
        finger,     ///< A `finger` other than the first, which is the pointer, went `down` or up `at` a place.
        key,        ///< Any key went down, bound or not. Its `button` event follows, with the same `text` and `place`.
        layout,     ///< The keyboard's layout has changed.
        raw,        ///< A part of a pad was pressed, whatever it stands for. `text` is as in a mapping: "b3" or "-a1".
        typed,      ///< `text`. This and the next two come only while a scene has a `text_box`.
        composing,  ///< An input method's `text` so far, which is not yet typed.
        erase,      ///< Backspace, which repeats.
        plugged,    ///< `text` is the same each time that this pad is plugged in, and may be another's too.
        unplugged,
        focus_lost,
        speakers,  ///< A sound device has come or gone.
        file,      ///< `text` was dropped on the window.
        pasted,    ///< `text`, by Ctrl+V.
        quit,
    };
    Kind kind{};
    Controller from{};
    Button button{};
    bool down = false;
    Vec2 at{};
    std::string text{};   ///< Of a key, what is printed on it.
    std::string place{};  ///< Of a key, its name in the Bindings.
    int finger = 0;
    std::shared_ptr<const PadModel> model{};  ///< Of a pad that is `plugged`.

    [[nodiscard]] bool is_press() const { return kind == Kind::button && down; }
    /// Something that only a person does: a stick's drift is not.
    [[nodiscard]] bool is_activity() const {
        return is_press() || kind == Kind::typed || kind == Kind::erase || (kind == Kind::composing && !text.empty()) ||
               (kind == Kind::point && at != nowhere) || (kind == Kind::stick && length(at) > 0.5F);
    }
    /// The controller that prompts should show after this event. Direction keys do not change the keyboard's half,
    /// since a player may use them with either half's buttons.
    [[nodiscard]] Controller in_hand_after(Controller before) const {
        if (!is_activity()) return before;
        const bool is_action_button = button >= Button::a && button <= Button::y;
        if (from.device != Device::keyboard || is_action_button) return from;
        return before.device == Device::keyboard ? before : Controller{};
    }
};

inline constexpr std::array<std::string_view, 8> button_names{"up", "down", "left", "right", "a", "b", "x", "y"};

/// The name of the key for each button, on each half of the keyboard. Names stand for places, as on a US keyboard.
using Bindings = std::array<std::array<std::string, button_names.size()>, 2>;
inline const Bindings default_bindings{
    {{"W", "S", "A", "D", "Space", "X", "C", "V"}, {"Up", "Down", "Left", "Right", "Return", "Backspace", ".", "/"}}};

}  // namespace ennichi
