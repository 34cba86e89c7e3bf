// The real window, with its keyboard, pointer and pads.
#pragma once

#include "graphics/painter.hpp"
#include "input/event.hpp"

#include <optional>
#include <vector>

namespace ennichi {

/// Where the 1280x720 screen lies in a window of any shape: as large as fits, on whole pixels.
Box letterbox(Size window);
/// The screen coordinates of a point that is given as shares, 0 to 1, of the window's width and height.
Vec2 screen_point(Vec2 share, Size window);

Language system_language();
/// The key's name as bindings spell it; empty if there is no such key.
std::string known_key(const std::string& name);

class Window {
public:
    /// Throws an Error if there is no display.
    explicit Window(bool fullscreen);
    ~Window();

    [[nodiscard]] Painter& painter();
    std::vector<Event> poll(const Bindings& bindings);
    void set_fullscreen(bool fullscreen);
    /// Comes to the front, and hears the Windows key and Alt+Tab itself, so that they lead nowhere.
    void take_keyboard();
    /// While there is a box, in screen coordinates, keys type text and an input method shows its choices below it.
    void set_text_box(std::optional<Rect> box);
    /// Starts listening to pads, which takes a while: call it after the first picture.
    void open_pads();
    [[nodiscard]] bool hidden() const;
    [[nodiscard]] double frames_per_second() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace ennichi
