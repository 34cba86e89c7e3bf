#pragma once

#include "graphics/window.hpp"
#include "ui/app.hpp"

namespace ennichi {

struct LoopOptions {
    fs::path data_folder;  ///< It may hold mappings for pads.
    bool mute = false;
    bool hears_pads = true;
    std::function<void()> after_frame{};  ///< It is called even while the window is hidden.
};

/// Shows the App in the window, a frame at a time, until its last scene has closed.
void run_loop(App& app, Window& window, const LoopOptions& options);

}  // namespace ennichi
