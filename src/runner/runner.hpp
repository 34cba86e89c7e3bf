// The host's handle to a runner: the child process in which a game's code runs.
#pragma once

#include "runner/messages.hpp"
#include "system/process.hpp"

#include <mutex>

namespace ennichi {

struct RunnerOptions {
    /// Seconds after which a call has hung. A player must not wait a second to be told.
    static constexpr double live_patience = 0.8;
    /// More, so that what was played on one machine can be verified on a slower one.
    static constexpr double job_patience = 2;

    double patience = live_patience;  ///< With 0, no call ever hangs.
    /// What a game prints for itself reaches the terminal. Otherwise it is thrown away.
    bool shows_output = false;
    /// A program to start the runner under, such as a debugger, with its arguments.
    Command wrapper{};
};

/// One runner process, and the channel to it. Every call blocks. One thread may receive while another sends or kills.
class Runner {
public:
    /// The process ends with the thread that makes this. Throws an Error if it cannot be started.
    explicit Runner(const RunnerOptions& options) : Runner(options, Channel::open()) {}

    void send(const Request& request);
    /// Nothing once the process has ended, or has sent something that is no reply.
    std::optional<Reply> receive();
    /// After `receive` has given nothing: all that is known of a death that left no last words.
    [[nodiscard]] const std::string& cause_of_death() const { return cause_of_death_; }
    void kill();

private:
    Runner(const RunnerOptions& options, std::pair<Channel, Channel> ends);

    Channel channel_;
    MessageReader reader_{channel_};
    std::string sent_, cause_of_death_;
    std::mutex process_mutex_;
    Process process_;
};

}  // namespace ennichi
