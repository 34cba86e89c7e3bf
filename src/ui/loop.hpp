#pragma once

#include "graphics/window.hpp"
#include "ui/app.hpp"

namespace ennichi {

/// Shows the App in the window, a frame at a time, until its last scene has closed. `after_frame` is called even
/// while the window is hidden.
void run_loop(App& app, Window& window, bool mute, const std::function<void()>& after_frame = {});

}  // namespace ennichi
