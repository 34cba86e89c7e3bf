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

std::vector<std::string> split_at_commas(const std::string& text) {
    std::vector<std::string> parts(1);
    for (const char letter : text)
        if (letter == ',')
            parts.emplace_back();
        else if (letter != ' ')
            parts.back() += letter;
    return parts;
}

/// The seats that make up the numbers, as CPUs would, go to `expert` unless one bot is named for all.
RunOrder order_for(const RunSpec& spec, std::vector<std::string> bots, std::optional<int> players) {
    const Course& course = *spec.course;
    const int named = static_cast<int>(bots.size()), wanted = players.value_or(named > 1 ? named : course.most_seats);
    if (wanted > course.most_seats)
        throw Error("course {} takes at most {} player{}", course.id, course.most_seats, course.is_shared() ? "s" : "");
    if (named > 1 && named != wanted)
        throw Error("--bot names {} bots for {} players; name one, or one for each", named, wanted);
    bots.resize(std::max(wanted, course.fewest_seats), named > 1 ? "expert" : std::string(bots[0]));
    RunOrder order = RunOrder::for_bot(spec, bots[0]);
    for (const std::string& bot : std::span(bots).subspan(1)) order.others.push_back({.bot = bot});
    return order;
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
                                  {"bot", spec.course->is_shared() ? options_.bot : run.bot()}});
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
    const std::vector<std::string> bots = split_at_commas(options.bot);
    for (const std::string& bot : bots) require_bot(runner, {game}, bot);
    if (last_wait > 0 && options.bot == "expert" && std::ranges::count(runner.describe(*game).own_bots, "expert") == 0)
        throw Error("{}'s expert is a record, which cannot wait", game->id);

    Simulator simulator(runner, options);
    for (const auto& course : courses) {
        RunOrder order = order_for({game, course, options.level, options.seed}, bots, options.players);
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
