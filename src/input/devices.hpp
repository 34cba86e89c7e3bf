// Turns SDL's events into ours, and keeps pads open as they come and go.
#pragma once

#include "graphics/image.hpp"
#include "input/event.hpp"
#include "system/handle.hpp"

#include <SDL_events.h>

#include <map>
#include <vector>

namespace ennichi {

class Devices {
public:
    bool typing = false;  ///< Text is wanted.

    /// `window` is its size in the units of SDL's pointer events.
    void translate(const SDL_Event& event, const Bindings& bindings, Size window, std::vector<Event>& events);

private:
    struct Pad {
        Handle<SDL_GameController, SDL_GameControllerClose> handle;
        Vec2 raw{}, tilt{};
    };

    void translate_pad(const SDL_Event& event, std::vector<Event>& events);

    std::map<SDL_JoystickID, Pad> pads_;
};

}  // namespace ennichi
