#include "graphics/window.hpp"

#include "system/error.hpp"
#include "system/files.hpp"
#include "system/handle.hpp"
#include "system/platform.hpp"

#include <SDL.h>

#include <utility>

namespace ennichi {
namespace {

/// Xlib parses its table of accents whenever a window opens, which is a third of a start, unless it may keep a copy.
void keep_compose_table() {
#ifdef __linux__
    const char* home = SDL_getenv("HOME");
    if (home == nullptr) return;
    const fs::path folder = path_of(home) / ".cache" / "ennichi";
    std::error_code unwritable;
    fs::create_directories(folder, unwritable);
    SDL_setenv("XCOMPOSECACHE", folder.c_str(), SDL_FALSE);
#endif
}

void start_video() {
    keep_compose_table();
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");  // Or what is being composed is cut at ten kana.
    // With no display SDL quietly picks a driver that shows nothing. That is right only when it was asked for.
    const auto blind = [](std::string_view driver) { return driver == "offscreen" || driver == "dummy"; };
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0 ||
        (blind(SDL_GetCurrentVideoDriver()) && SDL_getenv("SDL_VIDEODRIVER") == nullptr))
        throw Error("there is no display to open a window on. Without one, `ennichi sim` plays a game and "
                    "`--screenshot FILE.png` draws one.");
}

int index_of(int display) { return display <= display_count() ? display - 1 : 0; }

bool wants_gpu() {
    const char* named = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    return named != nullptr ? std::string_view(named) != "software" : has_gpu();
}

}  // namespace

int display_count() { return SDL_WasInit(SDL_INIT_VIDEO) != 0 ? std::max(SDL_GetNumVideoDisplays(), 1) : 1; }

Box letterbox(Size window) {
    const float scale = std::min(window.width / screen.width, window.height / screen.height);
    const Size size = Size::of(screen.size() * scale);
    return {(window.width - size.width) / 2, (window.height - size.height) / 2, size.width, size.height};
}

Vec2 screen_point(Vec2 share, Size window) {
    const Box box = letterbox(window);
    return screen.at((share.x * window.width - box.x) / box.width, (share.y * window.height - box.y) / box.height);
}

struct Window::Parts {
    Handle<SDL_Window, SDL_DestroyWindow> window;
    std::unique_ptr<Painter> painter;
    bool gpu = false, only_shows = false;
    int display_index = 0;
};

Window::Window(const WindowOptions& options) : parts_(std::make_unique<Parts>()) {
    start_video();
    SDL_Rect room{0, 0, 1280, 720};
    parts_->only_shows = options.only_shows;
    parts_->display_index = index_of(options.display);
    SDL_GetDisplayUsableBounds(parts_->display_index, &room);
    // Four fifths of a large display, so that it does not open as a stamp on a 4K one.
    const Box box = letterbox(room.w > 1920 ? Size{room.w * 4 / 5, room.h * 4 / 5}
                                            : Size{std::min(room.w, 1280), std::min(room.h, 720)});
    const Size size = Size::of(box.size().vec() * options.scale);
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    const auto centred = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(parts_->display_index));
    SDL_Rect where{centred, centred, size.width, size.height};
    Uint32 flags = SDL_WINDOW_RESIZABLE | (options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (options.only_shows) {
        SDL_SetHint(SDL_HINT_X11_FORCE_OVERRIDE_REDIRECT, "1");
        SDL_SetHint(SDL_HINT_WINDOW_NO_ACTIVATION_WHEN_SHOWN, "1");
        SDL_GetDisplayBounds(parts_->display_index, &where);
        flags = SDL_WINDOW_BORDERLESS | SDL_WINDOW_ALWAYS_ON_TOP | SDL_WINDOW_HIDDEN;
    }
    parts_->window.reset(
        SDL_CreateWindow(options.title, where.x, where.y, where.w, where.h, flags | SDL_WINDOW_ALLOW_HIGHDPI));
    if (!parts_->window) throw Error("the window cannot be opened: {}", SDL_GetError());
    SDL_SetWindowMinimumSize(parts_->window.get(), 320, 180);
    if (wants_gpu()) parts_->painter = make_gpu_painter(parts_->window.get());
    parts_->gpu = parts_->painter != nullptr;
    if (!parts_->gpu) parts_->painter = make_cpu_painter(parts_->window.get());
    if (!options.only_shows) return;
    refuse_focus(parts_->window.get());
    SDL_ShowWindow(parts_->window.get());
}

Window::~Window() {
    parts_.reset();
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}

Painter& Window::painter() { return *parts_->painter; }

Size Window::points() const {
    Size size;
    SDL_GetWindowSize(parts_->window.get(), &size.width, &size.height);
    return size;
}

void Window::place(bool fullscreen, int display) {
    SDL_Window* window = parts_->window.get();
    if (const int index = index_of(display); std::exchange(parts_->display_index, index) != index) {
        SDL_SetWindowFullscreen(window, 0);
        if (SDL_Rect whole; parts_->only_shows && SDL_GetDisplayBounds(index, &whole) == 0)
            SDL_SetWindowSize(window, whole.w, whole.h);
        const auto centred = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(index));
        SDL_SetWindowPosition(window, centred, centred);
    }
    SDL_SetWindowFullscreen(window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::take_input() {
    SDL_SetHint(SDL_HINT_ALLOW_ALT_TAB_WHILE_GRABBED, "0");
    SDL_SetHint(SDL_HINT_FORCE_RAISEWINDOW, "1");  // Windows gives no focus to a window that opens after a crash.
    SDL_RaiseWindow(parts_->window.get());
    SDL_SetWindowKeyboardGrab(parts_->window.get(), SDL_TRUE);
    SDL_SetWindowMouseGrab(parts_->window.get(), SDL_TRUE);
}

bool Window::hidden() const {
    return (SDL_GetWindowFlags(parts_->window.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

double Window::frames_per_second() const {
    SDL_DisplayMode mode;
    if (!parts_->gpu || SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(parts_->window.get()), &mode) != 0 ||
        mode.refresh_rate < 30)
        return 60;
    return mode.refresh_rate * 1.03;  // A little over, so that the display sets the pace whenever it does.
}

}  // namespace ennichi
