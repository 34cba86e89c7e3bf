#pragma once

#include "runner/live_run.hpp"

namespace ennichi {

/// Starts live runs, sees them out, and shares among them the time for which a frame may wait.
class LiveRuns {
public:
    /// An exact one waits for every reply, as a test or a screenshot should.
    explicit LiveRuns(bool exact) : exact_(exact) {}

    RunnerOptions options;

    /// Its runner ends soon after the last pointer to it has gone.
    std::shared_ptr<LiveRun> start(RunOrder order);
    /// Call it once a frame.
    void advance();

    /// Takes in the replies that have come. An exact one waits for all that are owed.
    void poll(LiveRun& run, const LiveRun::Answerer& answer) const;
    /// Waits for the replies that are owed, as far as this frame can afford.
    void await(LiveRun& run, const LiveRun::Answerer& answer);

    [[nodiscard]] bool exact() const { return exact_; }
    [[nodiscard]] std::size_t count() const { return runs_.size(); }

private:
    using Clock = LiveRun::Clock;
    struct Entry {
        std::shared_ptr<LiveRun> run;
        int frames_closing = 0;
    };
    void see_out();

    bool exact_;
    std::vector<Entry> runs_;
    Clock::duration waited_{};  // In this frame.
};

}  // namespace ennichi
