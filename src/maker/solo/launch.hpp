// From ennichi-solo's command line to its window.
#pragma once

#include "records/record.hpp"

namespace ennichi {

struct SoloLaunchOptions {
    std::string folder, course, replay_file, language, data_folder;
    int level = 1;
    std::optional<std::int64_t> seed;
    std::vector<std::string> breakpoints;
    bool watch = false, mute = false;
};

/// Runs the window until it is closed, and gives the exit status.
int launch_solo(const SoloLaunchOptions& options);

}  // namespace ennichi
