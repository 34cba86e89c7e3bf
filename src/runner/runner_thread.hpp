#pragma once

#include "runner/runner.hpp"

#include <condition_variable>
#include <deque>
#include <thread>

namespace ennichi {

/// A runner that never makes its owner wait. A thread starts the process, sends the first request, and gathers replies.
class RunnerThread {
public:
    using Clock = std::chrono::steady_clock;

    /// The last thing that is received: the process has ended, or could not be started.
    struct Ended {
        bool had_started;
        std::string cause;
    };
    using News = std::variant<Reply, Ended>;

    RunnerThread(RunnerOptions options, Request first);
    RunnerThread(const RunnerThread&) = delete;
    RunnerThread& operator=(const RunnerThread&) = delete;
    /// Kills the process.
    ~RunnerThread();

    /// Only after the first reply, and only a few small requests before the next: then the channel has room for them.
    void send(const Request& request);
    /// Nothing if there is none by the deadline.
    std::optional<News> receive(Clock::time_point deadline);
    /// Never blocks. `Ended` follows.
    void kill();

private:
    void converse(const RunnerOptions& options, const Request& first);
    void deliver(News news);

    std::mutex mutex_;  // Guards the next three.
    std::unique_ptr<Runner> runner_;
    std::deque<News> news_;
    bool killed_ = false;
    std::condition_variable arrived_;
    std::thread thread_;
};

}  // namespace ennichi
