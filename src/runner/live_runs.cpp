#include "runner/live_runs.hpp"

namespace ennichi {
namespace {

using namespace std::chrono_literals;

/// A frame waits this long for all of its stages together. One that is later leaves its last picture up.
constexpr auto longest_wait = 8ms;
/// A stage with no picture yet has none to leave up.
constexpr auto longest_first_wait = 25ms;
constexpr int most_frames_to_close = 300;

}  // namespace

std::shared_ptr<LiveRun> LiveRuns::start(RunOrder order) {
    see_out();
    return runs_.emplace_back(Entry{std::make_shared<LiveRun>(options, std::move(order))}).run;
}

void LiveRuns::advance() {
    waited_ = {};
    see_out();
}

void LiveRuns::poll(LiveRun& run, const LiveRun::Answerer& answer) const {
    run.hear(exact_ ? Clock::now() + 24h : Clock::time_point(), answer);
}

void LiveRuns::await(LiveRun& run, const LiveRun::Answerer& answer) {
    if (exact_) return poll(run, answer);
    const Clock::time_point began = Clock::now();
    const bool has_just_begun = !run.drawing() && began - run.began() < 4 * longest_first_wait;
    run.hear(began + (has_just_begun ? longest_first_wait : longest_wait) - waited_, answer);
    waited_ += Clock::now() - began;
}

/// Closes the runs that nobody else holds, and forgets those whose runners have gone.
void LiveRuns::see_out() {
    for (Entry& entry : runs_) {
        if (entry.run.use_count() > 1) continue;
        entry.run->close();
        poll(*entry.run, {});
        if (++entry.frames_closing > most_frames_to_close) entry.run->kill();
    }
    std::erase_if(runs_, [](const Entry& entry) { return entry.run.use_count() == 1 && entry.run->gone(); });
}

}  // namespace ennichi
