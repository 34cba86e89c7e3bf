// Turns SDL's events into ours.
#pragma once

#include "graphics/window.hpp"
#include "input/pads.hpp"

#include <map>

namespace ennichi {

/// The key's name as bindings spell it; empty if there is no such key.
std::string known_key(const std::string& name);

/// What is printed on each key that is not as on a US keyboard, by its place.
std::map<std::string, std::string> keyboard_layout();

class Devices {
public:
    explicit Devices(const Window& window) : window_(window) {}

    /// It takes a while: call it after the first picture.
    void open_pads(const fs::path& data_folder) { pads_.emplace(data_folder); }
    /// All that has happened since the last time.
    std::vector<Event> poll(const Bindings& bindings);
    /// While there is a box, in screen coordinates, keys type text and an input method shows its choices below it.
    void set_text_box(std::optional<Rect> box);

private:
    void translate(const SDL_Event& event, const Bindings& bindings, std::vector<Event>& events);
    void translate_finger(const SDL_TouchFingerEvent& touch, std::vector<Event>& events);

    const Window& window_;
    bool typing_ = false;
    std::optional<SDL_FingerID> first_finger_;
    std::optional<Pads> pads_;
};

std::string clipboard_text();

}  // namespace ennichi
