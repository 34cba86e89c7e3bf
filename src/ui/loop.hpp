#pragma once

#include "media/window.hpp"
#include "ui/app.hpp"

namespace ennichi {

/// Shows the App in the window, a frame at a time, until its last scene has closed.
void run_loop(App& app, Window& window, bool mute);

}  // namespace ennichi
