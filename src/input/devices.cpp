#include "input/devices.hpp"

#include <SDL.h>

#include <utility>

namespace ennichi {
namespace {

using Kind = Event::Kind;
constexpr Controller pointer{Device::pointer};

/// A keyboard with another alphabet has the Latin letters printed on it too, where a US one has them.
std::string printed_on(SDL_Scancode place) {
    const SDL_Keycode key = SDL_GetKeyFromScancode(place);
    constexpr SDL_Keycode end_of_latin = 0x250;
    const bool is_letter_or_sign = key > ' ' && key < end_of_latin && key != SDLK_DELETE;
    return is_letter_or_sign ? SDL_GetKeyName(key) : SDL_GetScancodeName(place);
}

void translate_key(const SDL_KeyboardEvent& key, const Bindings& bindings, std::vector<Event>& events) {
    if (key.repeat != 0) return;
    const bool down = key.state == SDL_PRESSED;
    const std::string place = SDL_GetScancodeName(key.keysym.scancode), name = printed_on(key.keysym.scancode);
    const bool chord = (key.keysym.mod & KMOD_CTRL) != 0 && (key.keysym.mod & KMOD_SHIFT) != 0;
    if (down) events.push_back({.kind = Kind::key, .text = chord ? "Ctrl+Shift+" + name : name, .place = place});
    if (key.keysym.scancode == SDL_SCANCODE_ESCAPE)
        events.push_back({.kind = Kind::button, .button = Button::menu, .down = down});
    for (int half = 0; half < 2; ++half)
        for (std::size_t button = 0; button < button_names.size(); ++button)
            if (bindings[half][button] == place)
                events.push_back(
                    {Kind::button, {Device::keyboard, half}, static_cast<Button>(button), down, {}, name, place});
}

}  // namespace

std::string known_key(const std::string& name) { return SDL_GetScancodeName(SDL_GetScancodeFromName(name.c_str())); }

std::map<std::string, std::string> keyboard_layout() {
    std::map<std::string, std::string> layout;
    for (int number = SDL_SCANCODE_A; number <= SDL_SCANCODE_SLASH; ++number) {
        const auto place = static_cast<SDL_Scancode>(number);
        if (printed_on(place) != SDL_GetScancodeName(place)) layout[SDL_GetScancodeName(place)] = printed_on(place);
    }
    return layout;
}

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
    // The first finger arrives as these mouse events too.
    const auto point = [&](int x, int y) {
        events.push_back({.kind = Kind::point,
                          .from = pointer,
                          .at = screen_point({x / window.vec().x, y / window.vec().y}, window)});
    };
    switch (event.type) {
    case SDL_QUIT: events.push_back({.kind = Kind::quit}); break;
    case SDL_KEYMAPCHANGED: events.push_back({.kind = Kind::layout}); break;
    case SDL_FINGERDOWN:
    case SDL_FINGERUP: translate_finger(event.tfinger, events); break;
    case SDL_AUDIODEVICEADDED:
    case SDL_AUDIODEVICEREMOVED: events.push_back({.kind = Kind::speakers}); break;
    case SDL_KEYDOWN:
        if (event.key.keysym.sym == SDLK_v && (event.key.keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0) {
            if (event.key.repeat == 0) events.push_back({.kind = Kind::pasted, .text = clipboard_text()});
            break;
        }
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
    default:
        if (pads_) pads_->translate(event, events);
    }
}

void Devices::translate_finger(const SDL_TouchFingerEvent& touch, std::vector<Event>& events) {
    if (SDL_GetTouchDeviceType(touch.touchId) > SDL_TOUCH_DEVICE_DIRECT) return;  // A trackpad.
    const bool down = touch.type == SDL_FINGERDOWN;
    if (down && !first_finger_)
        first_finger_ = touch.fingerId;
    else if (touch.fingerId == first_finger_)
        first_finger_.reset();
    else
        events.push_back({.kind = Kind::finger,
                          .from = pointer,
                          .down = down,
                          .at = screen_point({touch.x, touch.y}, window_.points()),
                          .finger = static_cast<int>(touch.fingerId)});
}

std::string clipboard_text() { return Handle<char, SDL_free>(SDL_GetClipboardText()).get(); }

}  // namespace ennichi
