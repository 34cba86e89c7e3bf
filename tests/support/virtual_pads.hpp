#pragma once

#include "input/devices.hpp"
#include "support/visitor.hpp"

#include <SDL.h>

namespace ennichi::test {

/// SDL's virtual pads, heard through the real window's event handling.
class VirtualPads {
public:
    explicit VirtualPads(Visitor& visitor) : visitor_(visitor) { devices_.open_pads(visitor.host.data_folder); }

    SDL_Joystick* plug(const char* name) {
        return plug_as({.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                        .naxes = 2,
                        .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                        .name = name});
    }

    SDL_Joystick* plug_as(SDL_VirtualJoystickDesc pad) {
        pad.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        SDL_Joystick* plugged = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&pad));
        pass_on();
        return plugged;
    }

    void unplug(SDL_Joystick* pad) {
        for (int index = 0; index < SDL_NumJoysticks(); ++index)
            if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad)) SDL_JoystickDetachVirtual(index);
        pass_on();
    }

    void press(SDL_Joystick* pad, int button) {
        visitor_.wait(0.9);
        for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
            SDL_JoystickSetVirtualButton(pad, button, state);
            pass_on();
        }
    }

    void push(SDL_Joystick* pad, int axis, int way) {
        visitor_.wait(0.9);
        for (const int value : {0, way * SDL_JOYSTICK_AXIS_MAX, 0}) {
            SDL_JoystickSetVirtualAxis(pad, axis, static_cast<Sint16>(value));
            pass_on();
        }
    }

    void pass_on() {
        for (const Event& event : devices_.poll(default_bindings)) {
            if (event.is_press()) pressed.push_back(event.button);
            if (event.kind == Event::Kind::stick && event.at != Vec2{}) pressed.push_back(arrow_toward(event.at));
            visitor_.app.hear(event);
        }
        visitor_.wait(0.05);
    }

    std::vector<Button> pressed;  ///< Tilts too, as arrows.

private:
    Visitor& visitor_;
    int driver_ = SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    Window window_;
    Devices devices_{window_};
};

}  // namespace ennichi::test
