#include "input/devices.hpp"

#include <SDL.h>

#include <utility>

namespace ennichi {
namespace {

using Kind = Event::Kind;
constexpr Controller pointer{Device::pointer};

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

/// Its make, and its serial number or else the socket that it is in.
std::string identity_of(SDL_GameController* pad) {
    const char* serial = SDL_GameControllerGetSerial(pad);
    const char* place = serial != nullptr ? serial : SDL_GameControllerPath(pad);
    const char* name = SDL_GameControllerName(pad);
    return std::string(name != nullptr ? name : "") + (place != nullptr ? place : "");
}

void translate_key(const SDL_KeyboardEvent& key, const Bindings& bindings, std::vector<Event>& events) {
    if (key.repeat != 0) return;
    const bool down = key.state == SDL_PRESSED;
    const std::string name = SDL_GetScancodeName(key.keysym.scancode);
    const bool chord = (key.keysym.mod & KMOD_CTRL) != 0 && (key.keysym.mod & KMOD_SHIFT) != 0;
    if (down) events.push_back({.kind = Kind::key, .text = chord ? "Ctrl+Shift+" + name : name});
    if (key.keysym.scancode == SDL_SCANCODE_ESCAPE)
        events.push_back({.kind = Kind::button, .button = Button::menu, .down = down});
    for (int half = 0; half < 2; ++half)
        for (std::size_t button = 0; button < button_names.size(); ++button)
            if (bindings[half][button] == name)
                events.push_back({Kind::button, {Device::keyboard, half}, static_cast<Button>(button), down});
}

}  // namespace

std::string known_key(const std::string& name) { return SDL_GetScancodeName(SDL_GetScancodeFromName(name.c_str())); }

Devices::~Devices() {
    pads_.clear();
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Devices::open_pads() { SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER); }

std::vector<Event> Devices::poll(const Bindings& bindings) {
    std::vector<Event> events;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) translate(event, bindings, events);
    return events;
}

void Devices::set_text_box(std::optional<Rect> box) {
    if (typing_ == box.has_value()) return;
    typing_ = box.has_value();
    if (!box) return SDL_StopTextInput();
    const Rect shown = letterbox(window_.points()).rect();
    const float scale = shown.width / screen.width;
    const Box where = Box::nearest(Transform::of(shown.at(0, 0), {scale, scale}).bounds(*box));
    const SDL_Rect rect{where.x, where.y, where.width, where.height};
    SDL_StartTextInput();
    SDL_SetTextInputRect(&rect);
}

void Devices::translate(const SDL_Event& event, const Bindings& bindings, std::vector<Event>& events) {
    const Size window = window_.points();
    // Touch arrives as these mouse events too.
    const auto point = [&](int x, int y) {
        events.push_back({.kind = Kind::point,
                          .from = pointer,
                          .at = screen_point({x / window.vec().x, y / window.vec().y}, window)});
    };
    switch (event.type) {
    case SDL_QUIT: events.push_back({.kind = Kind::quit}); break;
    case SDL_AUDIODEVICEREMOVED: events.push_back({.kind = Kind::speakers}); break;
    case SDL_KEYDOWN:
        if (typing_ && event.key.keysym.sym == SDLK_BACKSPACE) events.push_back({.kind = Kind::erase});
        [[fallthrough]];
    case SDL_KEYUP: translate_key(event.key, bindings, events); break;
    case SDL_TEXTINPUT:
        if (typing_) events.push_back({.kind = Kind::typed, .text = event.text.text});
        break;
    case SDL_TEXTEDITING: events.push_back({.kind = Kind::composing, .text = event.edit.text}); break;
    case SDL_TEXTEDITING_EXT:
        events.push_back({.kind = Kind::composing, .text = Handle<char, SDL_free>(event.editExt.text).get()});
        break;
    case SDL_MOUSEMOTION: point(event.motion.x, event.motion.y); break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        point(event.button.x, event.button.y);
        if (event.button.button == SDL_BUTTON_LEFT || event.button.button == SDL_BUTTON_RIGHT)
            events.push_back({Kind::button, pointer,
                              event.button.button == SDL_BUTTON_LEFT ? Button::pointer : Button::b,
                              event.button.state == SDL_PRESSED});
        break;
    case SDL_DROPFILE:
        events.push_back({.kind = Kind::file, .text = Handle<char, SDL_free>(event.drop.file).get()});
        break;
    case SDL_WINDOWEVENT:
        // Text input starts on, and lets a Japanese IME swallow keys. Only a window with the focus can stop it.
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED && !typing_) SDL_StopTextInput();
        if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) events.push_back({.kind = Kind::focus_lost});
        if (event.window.event == SDL_WINDOWEVENT_LEAVE && SDL_GetMouseState(nullptr, nullptr) == 0)
            events.push_back({.kind = Kind::point, .from = pointer, .at = nowhere});
        break;
    default: translate_pad(event, events);
    }
}

void Devices::translate_pad(const SDL_Event& event, std::vector<Event>& events) {
    switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
        // This event alone carries an index and not an id.
        if (SDL_GameController* opened = SDL_GameControllerOpen(event.cdevice.which)) {
            const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(event.cdevice.which);
            pads_[id].handle.reset(opened);
            events.push_back({.kind = Kind::plugged, .from = {Device::pad, id}, .text = identity_of(opened)});
        }
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        if (pads_.erase(event.cdevice.which) > 0)
            events.push_back({Kind::unplugged, {Device::pad, event.cdevice.which}});
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        if (const std::optional<Button> button = pad_button(event.cbutton.button))
            events.push_back(
                {Kind::button, {Device::pad, event.cbutton.which}, *button, event.cbutton.state == SDL_PRESSED});
        break;
    case SDL_CONTROLLERAXISMOTION:
        if (const auto pad = pads_.find(event.caxis.which);
            pad != pads_.end() && event.caxis.axis <= SDL_CONTROLLER_AXIS_LEFTY) {
            Vec2& raw = pad->second.raw;
            float& moved_axis = event.caxis.axis == SDL_CONTROLLER_AXIS_LEFTX ? raw.x : raw.y;
            moved_axis = event.caxis.value / float{SDL_JOYSTICK_AXIS_MAX};
            const Vec2 tilt = tilt_of(raw);
            if (tilt != pad->second.tilt)
                events.push_back({.kind = Kind::stick, .from = {Device::pad, pad->first}, .at = tilt});
            pad->second.tilt = tilt;
        }
        break;
    default: break;
    }
}

}  // namespace ennichi
