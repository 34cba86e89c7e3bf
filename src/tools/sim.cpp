#include "tools/tools.hpp"

#include <charconv>

namespace ennichi {
namespace {

std::pair<int, int> parse_wait(std::string_view text) {
    if (text.empty()) return {0, 0};
    const auto number = [](std::string_view digits) {
        int value = -1;
        return std::from_chars(digits.data(), digits.data() + digits.size(), value).ptr == digits.data() + digits.size()
                   ? value
                   : -1;
    };
    const std::size_t dots = text.find("..");
    const int first = number(text.substr(0, dots));
    const int last = dots == std::string_view::npos ? first : number(text.substr(dots + 2));
    if (first < 0 || last < first || last > bot_patience)
        throw Error("--wait {} is not a range of ticks up to {}; write it as 0..1079", text, bot_patience);
    return {first, last};
}

Json describe(const Record& record) {
    Json line = Json::object({{"game", record.game},
                              {"course", record.course},
                              {"level", record.level},
                              {"seed", record.seed},
                              {"bot", record.bot}});
    return write_result(record.result, line);
}

}  // namespace

int run_sim(const Catalogue& catalogue, const SimOptions& options) {
    const GameRef game = choose_game(catalogue, options.game, options.courses_file);
    const Courses courses = options.course == "all" ? game->courses
                                                    : Courses{options.course.empty() ? game->courses.front()
                                                                                     : game->course(options.course)};
    const auto [first_wait, last_wait] = parse_wait(options.wait);
    if (!options.record_file.empty() && (courses.size() > 1 || options.runs > 1 || last_wait > first_wait))
        throw Error("--record holds one run; leave out --runs, a range in --wait and --course all");
    if (options.seed > largest_seed - (options.runs - 1))
        throw Error("seeds end at {}; give fewer --runs or a lower --seed", largest_seed);

    const Module module = game->load();
    for (const auto& course : courses) {
        for (int run = 0; run < options.runs; ++run) {
            for (int wait = first_wait; wait <= last_wait; ++wait) {
                const Record record =
                    simulate(module, {game, course, options.level, options.seed + run}, options.bot, {.wait = wait});
                if (!options.record_file.empty()) write_durably(path_of(options.record_file), write_record(record));
                Json line = describe(record);
                if (!options.wait.empty()) line.set("wait", wait);
                fmt::print("{}\n", line.line());
            }
        }
    }
    return status_done;
}

}  // namespace ennichi
