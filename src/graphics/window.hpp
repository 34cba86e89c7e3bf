// The real window.
#pragma once

#include "graphics/painter.hpp"

#include <optional>
#include <vector>

namespace ennichi {

/// Where the 1280x720 screen lies in a window of any shape: as large as fits, on whole pixels.
Box letterbox(Size window);
/// The screen coordinates of a point that is given as shares, 0 to 1, of the window's width and height.
Vec2 screen_point(Vec2 share, Size window);

struct WindowOptions {
    bool fullscreen = false;
    const char* title = "Ennichi";
    float scale = 1;  ///< Of its usual size.
};

class Window {
public:
    /// Throws an Error if there is no display.
    explicit Window(const WindowOptions& options = {});
    ~Window();

    [[nodiscard]] Painter& painter();
    /// In the units of pointer events, which are not pixels on a HiDPI display.
    [[nodiscard]] Size points() const;
    void set_fullscreen(bool fullscreen);
    /// Comes to the front, and hears the Windows key and Alt+Tab itself, so that they lead nowhere.
    void take_keyboard();
    [[nodiscard]] bool hidden() const;
    [[nodiscard]] double frames_per_second() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace ennichi
