// Turns SDL's events into ours, and keeps pads open as they come and go.
#pragma once

#include "graphics/window.hpp"
#include "input/event.hpp"
#include "system/handle.hpp"

#include <SDL_events.h>

#include <map>

namespace ennichi {

/// The key's name as bindings spell it; empty if there is no such key.
std::string known_key(const std::string& name);

class Devices {
public:
    explicit Devices(const Window& window) : window_(window) {}
    Devices(const Devices&) = delete;
    Devices& operator=(const Devices&) = delete;
    ~Devices();

    /// Starts listening to pads, which takes a while: call it after the first picture.
    static void open_pads();
    /// All that has happened since the last time.
    std::vector<Event> poll(const Bindings& bindings);
    /// While there is a box, in screen coordinates, keys type text and an input method shows its choices below it.
    void set_text_box(std::optional<Rect> box);

private:
    struct Pad {
        Handle<SDL_GameController, SDL_GameControllerClose> handle;
        Vec2 raw{}, tilt{};
    };

    void translate(const SDL_Event& event, const Bindings& bindings, std::vector<Event>& events);
    void translate_pad(const SDL_Event& event, std::vector<Event>& events);

    const Window& window_;
    bool typing_ = false;
    std::map<SDL_JoystickID, Pad> pads_;
};

}  // namespace ennichi
