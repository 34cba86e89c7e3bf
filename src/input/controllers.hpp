#pragma once

#include "input/event.hpp"

#include <algorithm>
#include <map>

namespace ennichi {

/// For each button, what is printed on the key or the pad's button that presses it.
using KeyNames = std::array<std::string, static_cast<int>(Button::menu) + 1>;

/// What is known of the players' devices.
struct Controllers {
    Bindings bindings = default_bindings;
    Controller in_hand;               ///< The last one that anybody used.
    Vec2 pointer = nowhere;           ///< In screen coordinates.
    std::map<int, std::string> pads;  ///< What each pad's `plugged` event said, by id.

    std::map<int, PadModel> models;
    std::map<std::string, std::string> layout;  ///< What is printed on each key, by place, unless it is as in the US.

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
        if (event.model) models[event.from.unit] = *event.model;
        if (event.kind != Kind::unplugged) return;
        pads.erase(event.from.unit);
        models.erase(event.from.unit);
    }

    [[nodiscard]] std::string printed_on(const std::string& place) const {
        if (const auto found = layout.find(place); found != layout.end()) return found->second;
        return place == "Return" ? "Enter" : place;
    }

    [[nodiscard]] KeyNames key_names(Controller hand) const {
        const int half = hand.device == Device::keyboard ? hand.unit : 0;
        KeyNames names;
        names.fill("Esc");
        std::ranges::transform(bindings[half], names.begin(), [this](const auto& place) { return printed_on(place); });
        if (hand.device == Device::pad) {
            const PadModel model = models.contains(hand.unit) ? models.at(hand.unit) : PadModel{};
            std::ranges::copy(model.labels, names.begin() + static_cast<int>(Button::a));
        }

        std::ranges::replace(names, "Backspace", "BS");
        return names;
    }
};

}  // namespace ennichi
