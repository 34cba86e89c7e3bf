#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace ennichi {

/// Does jobs off the frame, one at a time and in order. Those not begun when it is destroyed are dropped.
class Worker {
public:
    Worker() = default;
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    /// A job catches its own exceptions.
    void post(std::function<void()> job);
    [[nodiscard]] bool idle() const;
    void wait() const;

private:
    void work();

    mutable std::mutex mutex_;
    mutable std::condition_variable changed_;
    std::deque<std::function<void()>> jobs_;
    int unfinished_ = 0;
    bool stopping_ = false;
    std::thread thread_{&Worker::work, this};
};

}  // namespace ennichi
