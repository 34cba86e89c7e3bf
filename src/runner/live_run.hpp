#pragma once

#include "runner/run_report.hpp"
#include "runner/runner_thread.hpp"

namespace ennichi {

/// A run that is played and drawn a frame at a time, in a runner of its own. Requests return at once, and `hear` takes
/// in whatever has come back. LiveRuns makes these.
class LiveRun {
public:
    using Clock = RunnerThread::Clock;
    using Answerer = std::function<Answer(const Question&)>;

    LiveRun(const RunnerOptions& options, RunOrder order);

    /// Called once if the game fails, even after its owner has let go of it.
    std::function<void(const RunReport&)> on_failure;

    /// Takes in replies, and waits until the deadline for those that are owed.
    void hear(Clock::time_point deadline, const Answerer& answer);
    /// The runner has constructed the game, or has failed to.
    [[nodiscard]] bool started() const { return state_ != State::starting; }
    [[nodiscard]] Clock::time_point began() const { return began_; }
    [[nodiscard]] bool can_play() const { return can_draw() && !play_owed_; }
    /// A Draw may wait in line behind a PlayTicks. Nothing may wait behind a Draw, which may stop to ask a Question.
    [[nodiscard]] bool can_draw() const { return state_ == State::running && !drawing_owed_; }
    void play(const PlayTicks& request);
    void draw(const Draw& request);

    [[nodiscard]] const RunReport& report() const { return report_; }
    /// The latest that has come, if any has.
    [[nodiscard]] const std::optional<Drawing>& drawing() const { return drawing_; }
    /// Those since the last time.
    std::vector<Cue> take_cues() { return std::exchange(cues_, {}); }

    /// Has the game destroyed, and the runner end. Call `hear` until it is `gone`.
    void close();
    /// For a runner that takes too long over that. It is no failure of the game's.
    void kill();
    [[nodiscard]] bool gone() const { return gone_; }

private:
    enum class State : std::uint8_t {
        starting,
        running,
        closing,   ///< The game is being destroyed, and may yet fail.
        finished,  ///< It has failed, or has been destroyed. Nothing more is expected.
    };

    [[nodiscard]] bool is_owed_a_reply() const;
    void take(Reply reply, const Answerer& answer);
    void take_end(const RunnerThread::Ended& end);
    void fail(Failure failure);

    RunReport report_;
    Clock::time_point began_ = Clock::now();
    State state_ = State::starting;
    bool play_owed_ = false, drawing_owed_ = false, gone_ = false;
    BySeat<InputWriter> inputs_sent_;  // A person's, for the record of a runner that dies with no last words.
    std::vector<Cue> cues_;
    std::optional<Drawing> drawing_;
    RunnerThread runner_;
};

}  // namespace ennichi
