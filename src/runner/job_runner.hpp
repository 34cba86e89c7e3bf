#pragma once

#include "runner/run_report.hpp"
#include "runner/runner.hpp"

namespace ennichi {

/// Does work that needs no picture, and waits for it. It keeps one runner from job to job, and starts another when a
/// game fails. Use it from one thread.
class JobRunner {
public:
    /// A job that is under way or is asked for after `cancel` throws this.
    struct Cancelled {};

    explicit JobRunner(RunnerOptions options = {.patience = RunnerOptions::job_patience})
        : options_(std::move(options)) {}

    RunReport run(const RunOrder& order, const std::optional<Inspection>& inspection = {});
    /// The same for many, in order, with no wait between them.
    void run_all(std::span<const RunOrder> orders, const std::function<void(RunReport)>& take,
                 const std::optional<Inspection>& inspection = {});

    /// The game's bots, and what it finds in a player's file. Throws an Error that names the game if that fails.
    Description describe(const Game& game, std::optional<std::string> course_file = {});

    /// Starts a runner now, so that it is ready by the time it is needed.
    void warm_up();
    /// Ends the runner, so that the next job has a new one.
    void rest();
    /// True if its runner has done one job or none, so that no other can have spoiled that job's memory.
    [[nodiscard]] bool is_untainted() const { return jobs_done_ <= 1; }
    /// From any thread.
    void cancel();

private:
    /// The next reply. If there is none, or it is not of this kind or a failure, it is a failure that says so.
    template <class Expected>
    Reply receive();
    void send(const Request& request);

    RunnerOptions options_;
    int jobs_done_ = 0;
    std::string not_started_because_;
    std::mutex mutex_;  // Guards the next two against `cancel`.
    std::unique_ptr<Runner> runner_;
    bool cancelled_ = false;
};

/// A game's own bots, those that every game has, and `expert` if its proofs stand in for one.
std::vector<std::string> bots_of(JobRunner& runner, const Game& game);
/// Throws an Error that lists the bots if none of the games has one of this name.
void require_bot(JobRunner& runner, const std::vector<GameRef>& games, std::string_view bot);

}  // namespace ennichi
