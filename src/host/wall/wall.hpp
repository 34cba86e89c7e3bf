// The spectators' screen.
#pragma once

#include "host/club.hpp"
#include "host/game_library.hpp"
#include "host/scenes.hpp"
#include "system/process.hpp"

namespace ennichi {

/// It takes no input but the pointer's. If it `has_buttons`, moving that shows one that closes it.
SceneRef wall_scene(StageServices& services, GameLibrary& library, ScoreBook& scores, Club& club, bool has_buttons);

/// A wall on another monitor, in a process of its own, for as long as this lives.
class WallProcess {
public:
    /// `command` starts Ennichi on the right folders.
    explicit WallProcess(Command command) : command_(std::move(command)) {}

    /// Call it every frame, with 0 for no wall. One that has stopped is started again after a while.
    void keep_on(int display);

private:
    Command command_;
    int display_ = 0, frames_until_start_ = 0;
    std::optional<Process> process_;
};

}  // namespace ennichi
