#include "host/wall/wall.hpp"
#include "system/terminal.hpp"

#include <utility>

namespace ennichi {

void WallProcess::keep_on(int display) {
    if (std::exchange(display_, display) != display) {
        process_.reset();
        frames_until_start_ = 0;
    }
    if (display == 0 || (process_ && !process_->poll()) || frames_until_start_-- > 0) return;
    frames_until_start_ = 300;
    Command command = command_;
    command.insert(command.end(), {"--wall", "--unwatched", "--display", std::to_string(display)});
    try {
        process_.emplace(command);
    } catch (const Error& error) {
        say(error.what());
    }
}

}  // namespace ennichi
