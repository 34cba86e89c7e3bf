#include "runner/runner_thread.hpp"

namespace ennichi {

RunnerThread::RunnerThread(RunnerOptions options, Request first)
    : thread_(&RunnerThread::converse, this, std::move(options), std::move(first)) {}

RunnerThread::~RunnerThread() {
    kill();
    thread_.join();
}

void RunnerThread::send(const Request& request) { runner_->send(request); }

std::optional<RunnerThread::News> RunnerThread::receive(Clock::time_point deadline) {
    std::unique_lock lock(mutex_);
    if (news_.empty() && deadline > Clock::now())
        arrived_.wait_until(lock, deadline, [this] { return !news_.empty(); });
    if (news_.empty()) return std::nullopt;
    News first = std::move(news_.front());
    news_.pop_front();
    return first;
}

void RunnerThread::kill() {
    const std::scoped_lock lock(mutex_);
    killed_ = true;
    if (runner_) runner_->kill();
}

void RunnerThread::converse(const RunnerOptions& options, const Request& first) {
    try {
        auto started = std::make_unique<Runner>(options);
        const std::scoped_lock lock(mutex_);
        runner_ = std::move(started);
        if (killed_) runner_->kill();
    } catch (const Error& error) {
        return deliver(Ended{false, error.what()});
    }
    runner_->send(first);
    while (std::optional<Reply> reply = runner_->receive()) deliver(std::move(*reply));
    deliver(Ended{true, runner_->cause_of_death()});
}

void RunnerThread::deliver(News news) {
    constexpr std::size_t most_waiting = 16;  // A sound runner sends three before it waits for the host.
    {
        const std::scoped_lock lock(mutex_);
        if (news_.size() >= most_waiting && std::holds_alternative<Reply>(news)) return runner_->kill();
        news_.push_back(std::move(news));
    }
    arrived_.notify_one();
}

}  // namespace ennichi
