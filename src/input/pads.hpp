// Keeps pads open as they come and go, and turns their events into ours.
#pragma once

#include "input/event.hpp"
#include "system/files.hpp"
#include "system/handle.hpp"

#include <SDL_events.h>

#include <map>

namespace ennichi {

class Pads {
public:
    /// This takes a while, so make it after the first picture. The folder may hold mappings.
    explicit Pads(const fs::path& data_folder);
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;
    ~Pads();

    /// It passes over an event that is not a pad's.
    void translate(const SDL_Event& event, std::vector<Event>& events);

private:
    struct Pad {
        Handle<SDL_GameController, SDL_GameControllerClose> handle;
        Vec2 raw{}, tilt{};
        std::map<int, int> pushed{};  ///< The way that each axis is pushed: -1, 0 or 1.
    };

    void open(int index, std::vector<Event>& events);
    void tilt(const SDL_ControllerAxisEvent& moved, std::vector<Event>& events);
    void push(const SDL_JoyAxisEvent& moved, std::vector<Event>& events);

    std::map<SDL_JoystickID, Pad> pads_;
};

}  // namespace ennichi
