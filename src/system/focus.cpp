#include "system/platform.hpp"

#ifdef _WIN32
#include <SDL_syswm.h>
#endif

namespace ennichi {

void refuse_focus([[maybe_unused]] SDL_Window* window) {
#ifdef _WIN32
    SDL_SysWMinfo system{};
    SDL_VERSION(&system.version);
    if (SDL_GetWindowWMInfo(window, &system) == SDL_FALSE) return;
    const HWND handle = system.info.win.window;
    SetWindowLongW(handle, GWL_EXSTYLE, GetWindowLongW(handle, GWL_EXSTYLE) | WS_EX_NOACTIVATE);
#endif
}

}  // namespace ennichi
