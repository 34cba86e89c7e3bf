#include "tools/tools.hpp"

#include <algorithm>
#include <charconv>

namespace ennichi {
namespace {

std::pair<int, int> parse_wait(std::string_view text) {
    if (text.empty()) return {0, 0};
    const auto number = [](std::string_view digits) {
        int value = -1;
        const char* stop = std::from_chars(digits.data(), digits.data() + digits.size(), value).ptr;
        return stop == digits.data() + digits.size() ? value : -1;
    };
    const std::size_t dots = text.find("..");
    const int first = number(text.substr(0, dots));
    const int last = dots == std::string_view::npos ? first : number(text.substr(dots + 2));
    if (first < 0 || last < first || last > bot_patience)
        throw Error("--wait {} is not a range of ticks up to {}; write it as 0..1079", text, bot_patience);
    return {first, last};
}

Courses courses_for(const Game& game, const std::string& wanted) {
    if (wanted == "all") return game.courses;
    return {wanted.empty() ? game.courses.front() : game.course(wanted)};
}

/// Gathers runs into batches for the runner, and prints a line for each.
class Simulator {
public:
    Simulator(JobRunner& runner, const SimOptions& options) : runner_(runner), options_(options) {}

    bool any_failed = false;

    void add(RunOrder order) {
        constexpr std::size_t batch = 1000;
        orders_.push_back(std::move(order));
        if (orders_.size() == batch) play();
    }

    void play() {
        runner_.run_all(orders_, [this](const RunReport& run) { print(run); });
        orders_.clear();
    }

private:
    void print(const RunReport& run) {
        const RunSpec& spec = run.order.spec;
        Json line = Json::object({{"game", spec.game->id},
                                  {"course", spec.course->id},
                                  {"level", spec.level},
                                  {"seed", run.seed()},
                                  {"bot", run.bot()}});
        write_result(run.result(), line);
        if (!options_.wait.empty()) line.set("wait", run.order.driver.options.wait);
        if (run.failure) {
            if (run.failure->kind == Failure::Kind::unloadable || run.failure->kind == Failure::Kind::unavailable)
                throw Error("{}: {}", spec.game->id, run.failure->cause);
            any_failed = true;
            line.set("failure", run.failure->cause);
            fmt::print(stderr, "{}\n", describe_failure(run.failure_record()));
        }
        if (!options_.record_file.empty()) {
            Record record = run.failure ? run.failure_record() : run.record();
            record.mode = "sim";
            write_durably(path_of(options_.record_file), write_record(record));
        }
        fmt::print("{}\n", line.line());
    }

    JobRunner& runner_;
    const SimOptions& options_;
    std::vector<RunOrder> orders_;
};

}  // namespace

int run_sim(const Catalogue& catalogue, const SimOptions& options) {
    JobRunner runner;
    const GameRef game = choose_game(runner, catalogue, options.game, options.courses_file);
    const Courses courses = courses_for(*game, options.course);
    const auto [first_wait, last_wait] = parse_wait(options.wait);
    if (!options.record_file.empty() && (courses.size() > 1 || options.runs > 1 || last_wait > first_wait))
        throw Error("--record holds one run; leave out --runs, a range in --wait and --course all");
    if (options.seed > largest_seed - (options.runs - 1))
        throw Error("seeds end at {}; give fewer --runs or a lower --seed", largest_seed);
    require_bot(runner, {game}, options.bot);
    if (last_wait > 0 && options.bot == "expert" && std::ranges::count(runner.describe(*game).own_bots, "expert") == 0)
        throw Error("{}'s expert is a record, which cannot wait", game->id);

    Simulator simulator(runner, options);
    for (const auto& course : courses) {
        RunOrder order = RunOrder::for_bot({game, course, options.level, options.seed}, options.bot);
        for (int run = 0; run < options.runs; ++run) {
            order.spec.seed = options.seed + run;
            for (int wait = first_wait; wait <= last_wait; ++wait) {
                order.driver.options.wait = wait;
                simulator.add(order);
            }
        }
    }
    simulator.play();
    return simulator.any_failed ? status_wrong : status_done;
}

}  // namespace ennichi
