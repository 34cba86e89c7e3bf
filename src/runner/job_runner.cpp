#include "runner/job_runner.hpp"

#include <algorithm>
#include <set>

namespace ennichi {
namespace {

const Failure* failure_in(const Reply& reply) {
    const auto* progress = std::get_if<RunProgress>(&reply);
    return progress != nullptr && progress->failure ? &*progress->failure : nullptr;
}

/// From the front of `orders`, as many as make a message of a modest size.
Jobs batch_of(std::span<const RunOrder> orders, const std::optional<Inspection>& inspection) {
    constexpr std::size_t most_jobs = 256;
    Jobs batch;
    std::size_t bytes = 0;
    for (const RunOrder& order : orders.first(std::min(orders.size(), most_jobs))) {
        batch.jobs.push_back({order.start(), inspection});
        bytes += order.spec.course->bytes.size() + order.driver.script.size();
        if (bytes > megabyte) break;
    }
    return batch;
}

}  // namespace

RunReport JobRunner::run(const RunOrder& order, const std::optional<Inspection>& inspection) {
    std::optional<RunReport> report;
    run_all({&order, 1}, [&](RunReport made) { report = std::move(made); }, inspection);
    return std::move(*report);
}

void JobRunner::run_all(std::span<const RunOrder> orders, const std::function<void(RunReport)>& take,
                        const std::optional<Inspection>& inspection) {
    while (!orders.empty()) {
        Jobs batch = batch_of(orders, inspection);
        std::size_t unanswered = batch.jobs.size();
        send(std::move(batch));
        for (; unanswered > 0; --unanswered) {
            RunReport report(orders.front());
            report.take(std::get<RunProgress>(receive<RunProgress>()));
            const bool failed = report.failure.has_value();
            // An earlier job may be to blame, so only a failure in a new runner counts.
            const bool stands = !failed || is_untainted();
            if (failed) rest();
            if (stands) {
                orders = orders.subspan(1);
                take(std::move(report));
            }
            if (failed) break;
        }
    }
}

Description JobRunner::describe(const Game& game, std::optional<std::string> course_file) {
    const Request request = Describe{module_of(game), std::move(course_file)};
    while (true) {
        send(request);
        Reply reply = receive<Description>();
        const Failure* failure = failure_in(reply);
        if (failure == nullptr) return std::move(std::get<Description>(reply));
        const bool stands = is_untainted();
        rest();
        if (stands)
            throw Error("{} failed in its {}: {}", game.id, call_names[static_cast<int>(failure->call)],
                        failure->cause);
    }
}

void JobRunner::warm_up() {
    const std::scoped_lock lock(mutex_);
    if (cancelled_) throw Cancelled();
    try {
        if (!runner_) runner_ = std::make_unique<Runner>(options_);
    } catch (const Error& error) {
        not_started_because_ = error.what();
    }
}

void JobRunner::rest() {
    const std::scoped_lock lock(mutex_);
    runner_.reset();
    jobs_done_ = 0;
}

void JobRunner::cancel() {
    const std::scoped_lock lock(mutex_);
    cancelled_ = true;
    if (runner_) runner_->kill();
}

void JobRunner::send(const Request& request) {
    // What games leak adds up, and on Windows so do 75 KB for each load of a module.
    constexpr int most_jobs_in_one_runner = 2000;
    if (jobs_done_ >= most_jobs_in_one_runner) rest();
    warm_up();
    if (runner_) runner_->send(request);
}

template <class Expected>
Reply JobRunner::receive() {
    if (!runner_)
        return RunProgress{.failure = Failure{.kind = Failure::Kind::unavailable, .cause = not_started_because_}};
    std::optional<Reply> reply = runner_->receive();
    ++jobs_done_;
    if (const std::scoped_lock lock(mutex_); cancelled_) throw Cancelled();
    if (reply && (std::holds_alternative<Expected>(*reply) || failure_in(*reply) != nullptr)) return std::move(*reply);
    const std::string cause = reply ? "its process sent the wrong reply" : runner_->cause_of_death();
    return RunProgress{.failure = Failure{.call = Call::tick, .cause = cause}};
}

std::vector<std::string> bots_of(JobRunner& runner, const Game& game) {
    std::vector<std::string> names = runner.describe(game).own_bots;
    const bool has_expert = std::ranges::count(names, "expert") > 0;
    if (!has_expert && !entries_of(game.folder / "proofs").empty()) names.insert(names.begin(), "expert");
    if (has_expert && std::ranges::count(names, newcomer_bot) == 0) names.emplace_back(newcomer_bot);
    if (!game.courses_of(CourseKind::party).empty())
        for (const char* made : {"expert", "novice"})
            if (std::ranges::count(names, made) == 0) names.emplace_back(made);
    names.insert(names.end(), common_bots.begin(), common_bots.end());
    return names;
}

void require_bot(JobRunner& runner, const std::vector<GameRef>& games, std::string_view bot) {
    if (std::ranges::count(common_bots, bot) > 0) return;
    std::set<std::string, std::less<>> names;
    for (const GameRef& game : games) {
        try {
            for (const std::string& name : bots_of(runner, *game)) names.insert(name);
        } catch (const Error&) {
            if (games.size() == 1) return;  // Playing it will tell of its failure in the usual way.
        }
        if (names.contains(bot)) return;
    }
    throw Error("there is no bot \"{}\"; the bots are: {}", bot, listed(names));
}

}  // namespace ennichi
