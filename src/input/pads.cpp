#include "input/pads.hpp"

#include "input/pad_mappings.hpp"
#include "system/terminal.hpp"

#include <SDL.h>

#include <bit>
#include <utility>

namespace ennichi {
namespace {

using Kind = Event::Kind;

std::optional<Button> pad_button(int button) {
    switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP: return Button::up;
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return Button::down;
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Button::left;
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Button::right;
    case SDL_CONTROLLER_BUTTON_A: return Button::a;
    case SDL_CONTROLLER_BUTTON_B: return Button::b;
    case SDL_CONTROLLER_BUTTON_X: return Button::x;
    case SDL_CONTROLLER_BUTTON_Y: return Button::y;
    case SDL_CONTROLLER_BUTTON_START:
    case SDL_CONTROLLER_BUTTON_BACK: return Button::menu;
    default: return std::nullopt;
    }
}

/// A worn stick drifts near its centre, and few reach their rim, so both ends of its travel are ignored.
Vec2 tilt_of(Vec2 raw) {
    constexpr float dead_zone = 0.25F, full_tilt = 0.9F;
    return normalised(raw) * progress(length(raw), dead_zone, full_tilt);
}

Event raw(SDL_JoystickID id, std::string part) {
    return {.kind = Kind::raw, .from = {Device::pad, id}, .text = std::move(part)};
}

}  // namespace

Pads::Pads(const fs::path& data_folder) {
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");  // A is the bottom button on every make of pad.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");  // Or a release is lost along with the focus.
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_COMBINE_JOY_CONS, "0");  // Each is a player.
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    for (const std::string& fault : load_pad_mappings(data_folder)) say(fault);
}

Pads::~Pads() {
    pads_.clear();
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Pads::translate(const SDL_Event& event, std::vector<Event>& events) {
    switch (event.type) {
    case SDL_JOYDEVICEADDED: return open(event.jdevice.which, events);  // It alone carries an index and not an id.
    case SDL_CONTROLLERDEVICEREMAPPED:
        for (int index = 0; index < SDL_NumJoysticks(); ++index)
            if (SDL_JoystickGetDeviceInstanceID(index) == event.cdevice.which) open(index, events);
        break;
    case SDL_JOYDEVICEREMOVED:
        if (pads_.erase(event.jdevice.which) > 0)
            events.push_back({Kind::unplugged, {Device::pad, event.jdevice.which}});
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (const std::optional<Button> button = pad_button(event.cbutton.button))
            events.push_back(
                {Kind::button, {Device::pad, event.cbutton.which}, *button, event.cbutton.state == SDL_PRESSED});
        break;
    case SDL_CONTROLLERAXISMOTION: return tilt(event.caxis, events);
    case SDL_JOYAXISMOTION: return push(event.jaxis, events);
    case SDL_JOYBUTTONDOWN: return events.push_back(raw(event.jbutton.which, fmt::format("b{}", event.jbutton.button)));
    case SDL_JOYHATMOTION:
        if (std::has_single_bit(event.jhat.value))
            events.push_back(raw(event.jhat.which, fmt::format("h{}.{}", event.jhat.hat, event.jhat.value)));
        break;
    default: break;
    }
}

/// One that is open already is opened again, with its newest mapping.
void Pads::open(int index, std::vector<Event>& events) {
    const Handle<SDL_Joystick, SDL_JoystickClose> joystick(SDL_JoystickOpen(index));
    if (!joystick || (SDL_IsGameController(index) == SDL_FALSE && !guess_mapping(joystick.get()))) return;
    const SDL_JoystickID id = SDL_JoystickInstanceID(joystick.get());
    pads_.erase(id);
    SDL_GameController* opened = SDL_GameControllerOpen(index);
    if (opened == nullptr) return;
    pads_[id].handle.reset(opened);
    // Its path would not tell it from its twin: a pad that comes back is given the first one that is free.
    const char* serial = SDL_GameControllerGetSerial(opened);
    const auto model = std::make_shared<const PadModel>(model_of(opened));
    events.push_back({.kind = Kind::plugged,
                      .from = {Device::pad, id},
                      .text = model->name + (serial != nullptr ? serial : ""),
                      .model = model});
}

void Pads::tilt(const SDL_ControllerAxisEvent& moved, std::vector<Event>& events) {
    if (!pads_.contains(moved.which) || moved.axis > SDL_CONTROLLER_AXIS_LEFTY) return;
    Pad& pad = pads_.at(moved.which);
    (moved.axis == SDL_CONTROLLER_AXIS_LEFTX ? pad.raw.x : pad.raw.y) = moved.value / float{SDL_JOYSTICK_AXIS_MAX};
    const Vec2 now = tilt_of(pad.raw);
    if (now != pad.tilt) events.push_back({.kind = Kind::stick, .from = {Device::pad, moved.which}, .at = now});
    pad.tilt = now;
}

void Pads::push(const SDL_JoyAxisEvent& moved, std::vector<Event>& events) {
    if (!pads_.contains(moved.which)) return;
    constexpr int pressed = 22000, let_go = 12000;
    Sint16 at_rest = 0;  // A trigger rests at one end.
    SDL_JoystickGetAxisInitialState(SDL_JoystickFromInstanceID(moved.which), moved.axis, &at_rest);
    int& pushed = pads_.at(moved.which).pushed[moved.axis];
    const int way = moved.value < 0 ? -1 : 1;
    if (std::abs(moved.value) < let_go) pushed = 0;
    if (std::abs(moved.value) < pressed || std::exchange(pushed, way) == way ||
        std::abs(moved.value - at_rest) < pressed)
        return;
    events.push_back(raw(moved.which, fmt::format("{}a{}", way < 0 ? '-' : '+', moved.axis)));
}

}  // namespace ennichi
