#include "graphics/window.hpp"

#include "system/error.hpp"
#include "system/handle.hpp"
#include "system/platform.hpp"

#include <SDL.h>

#include <utility>

namespace ennichi {
namespace {

void start_video() {
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");  // A is the bottom button on every make of pad.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");  // Or a release is lost along with the focus.
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");  // Or what is being composed is cut at ten kana.
    // With no display SDL quietly picks a driver that shows nothing. That is right only when it was asked for.
    const auto blind = [](std::string_view driver) { return driver == "offscreen" || driver == "dummy"; };
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0 ||
        (blind(SDL_GetCurrentVideoDriver()) && SDL_getenv("SDL_VIDEODRIVER") == nullptr))
        throw Error("there is no display to open a window on. Without one, `ennichi sim` plays a game and "
                    "`--screenshot FILE.png` draws one.");
}

bool wants_gpu() {
    const char* named = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    return named != nullptr ? std::string_view(named) != "software" : has_gpu();
}

}  // namespace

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
    bool gpu = false;
};

Window::Window(const WindowOptions& options) : parts_(std::make_unique<Parts>()) {
    start_video();
    SDL_Rect room{0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(0, &room);
    // Four fifths of a large display, so that it does not open as a stamp on a 4K one.
    const Box box = letterbox(room.w > 1920 ? Size{room.w * 4 / 5, room.h * 4 / 5}
                                            : Size{std::min(room.w, 1280), std::min(room.h, 720)});
    const Size size = Size::of(box.size().vec() * options.scale);
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    parts_->window.reset(SDL_CreateWindow(
        options.title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width, size.height,
        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | (options.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0)));
    if (!parts_->window) throw Error("the window cannot be opened: {}", SDL_GetError());
    SDL_SetWindowMinimumSize(parts_->window.get(), 320, 180);
    if (wants_gpu()) parts_->painter = make_gpu_painter(parts_->window.get());
    parts_->gpu = parts_->painter != nullptr;
    if (!parts_->gpu) parts_->painter = make_cpu_painter(parts_->window.get());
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

void Window::set_fullscreen(bool fullscreen) {
    SDL_SetWindowFullscreen(parts_->window.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::take_keyboard() {
    SDL_SetHint(SDL_HINT_ALLOW_ALT_TAB_WHILE_GRABBED, "0");
    SDL_SetHint(SDL_HINT_FORCE_RAISEWINDOW, "1");  // Windows gives no focus to a window that opens after a crash.
    SDL_RaiseWindow(parts_->window.get());
    SDL_SetWindowKeyboardGrab(parts_->window.get(), SDL_TRUE);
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
