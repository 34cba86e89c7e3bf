#pragma once

#include "input/event.hpp"

#include <algorithm>
#include <map>

namespace ennichi {

/// For each button, the name to show of the key that presses it.
using KeyNames = std::array<std::string, static_cast<int>(Button::menu) + 1>;

/// What is known of the players' devices.
struct Controllers {
    Bindings bindings = default_bindings;
    Controller in_hand;               ///< The last one that anybody used.
    Vec2 pointer = nowhere;           ///< In screen coordinates.
    std::map<int, std::string> pads;  ///< What each pad's `plugged` event said, by id.

    double idle_seconds = 0;  ///< Since anybody last pressed, tilted or pointed.

    void hear(const Event& event) {
        using Kind = Event::Kind;
        // A window that opens under a resting mouse is told where it is, though nobody has touched it.
        const bool by_a_person = event.is_activity() && (event.kind != Kind::point || pointer != nowhere);
        if (by_a_person) {
            in_hand = event.in_hand_after(in_hand);
            idle_seconds = 0;
        }
        if (event.kind == Kind::point) pointer = event.at;
        if (event.kind == Kind::plugged) pads[event.from.unit] = event.text;
        if (event.kind == Kind::unplugged) pads.erase(event.from.unit);
    }

    [[nodiscard]] KeyNames key_names(Controller hand) const {
        const int half = hand.device == Device::keyboard ? hand.unit : 0;
        KeyNames names;
        names.fill("Esc");
        std::ranges::copy(bindings[half], names.begin());
        std::ranges::replace(names, "Return", "Enter");
        std::ranges::replace(names, "Backspace", "BS");
        return names;
    }
};

}  // namespace ennichi
