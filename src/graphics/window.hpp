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

/// How many monitors there are; 1 until a window has been opened.
int display_count();

struct WindowOptions {
    bool fullscreen = false;
    const char* title = "Ennichi";
    float scale = 1;  ///< Of its usual size.
    int display = 1;  ///< From 1. One that is not there means the first.
    /// It covers its display, and never takes the keyboard from another window, even when it is clicked.
    bool only_shows = false;
};

class Window {
public:
    /// Throws an Error if there is no display.
    explicit Window(const WindowOptions& options = {});
    ~Window();

    [[nodiscard]] Painter& painter();
    /// In the units of pointer events, which are not pixels on a HiDPI display.
    [[nodiscard]] Size points() const;
    void place(bool fullscreen, int display);
    /// Comes to the front, keeps the pointer, and hears the Windows key and Alt+Tab itself, so that they lead nowhere.
    void take_input();
    [[nodiscard]] bool hidden() const;
    [[nodiscard]] double frames_per_second() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace ennichi
