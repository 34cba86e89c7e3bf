#include "system/worker.hpp"

namespace ennichi {

Worker::~Worker() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Worker::post(std::function<void()> job) {
    const std::scoped_lock lock(mutex_);
    jobs_.push_back(std::move(job));
    ++unfinished_;
    changed_.notify_all();
}

bool Worker::idle() const {
    const std::scoped_lock lock(mutex_);
    return unfinished_ == 0;
}

void Worker::wait() const {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return unfinished_ == 0; });
}

void Worker::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return stopping_ || !jobs_.empty(); });
        if (stopping_) return;
        std::function<void()> job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        job();
        job = nullptr;  // What it held is let go before anyone is told.
        lock.lock();
        --unfinished_;
        changed_.notify_all();
    }
}

}  // namespace ennichi
