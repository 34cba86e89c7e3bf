// A process that does nothing but keep a booth on screen. No game can take the host down, so this is for a fault of the
// host's own, or of a driver.
#pragma once

#include "system/process.hpp"

#include <atomic>
#include <memory>

namespace ennichi {

/// Runs `command`, with "--supervisor CHANNEL" added, until it is quit on purpose, and again whenever it crashes or
/// draws no frame for ten seconds, and then with "--unwatched" too. Throws an Error if it cannot get as far as the
/// screen.
void supervise(Command command);

/// The booth's end of that channel. It answers from a thread of its own, so the supervisor can never hold up a frame.
class SupervisorLink {
public:
    explicit SupervisorLink(std::string_view channel_name);

    void count_frame() { ++shared_->frames; }
    /// The supervisor has been interrupted, or has gone.
    [[nodiscard]] bool asked_to_stop() const { return shared_->asked_to_stop; }

private:
    /// The thread may outlive the link, blocked in a read.
    struct Shared {
        std::atomic<std::uint32_t> frames = 0;
        std::atomic<bool> asked_to_stop = false;
    };
    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace ennichi
