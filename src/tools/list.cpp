#include "runner/course_file.hpp"
#include "tools/tools.hpp"

namespace ennichi {
namespace {

Json describe(const Game& game, const std::vector<std::string>& bots) {
    Json bot_list = Json::array();
    for (const std::string& bot : bots) bot_list.push(bot);
    Json courses = Json::array();
    for (const auto& course : game.courses) {
        Json one = Json::object({{"id", course->id},
                                 {"kind", course_kind_names[static_cast<int>(course->kind)]},
                                 {"title", course->title.english},
                                 {"seconds", static_cast<double>(course->time_limit) / ticks_per_second},
                                 {"levels", course->has_levels},
                                 {"players", Json::array({course->fewest_seats, course->most_seats})}});
        Json teams = Json::array();
        for (const int size : course->teams) teams.push(size);
        courses.push(course->teams.empty() ? one : one.set("teams", teams));
    }
    return Json::object({{"id", game.id},
                         {"title", game.title.english},
                         {"author", game.author},
                         {"bots", bot_list},
                         {"courses", courses}});
}

void print(const Game& game, const std::vector<std::string>& bots, bool in_full) {
    fmt::print("{:<14} {} by {}: {} course{}; bots: {}\n", game.id, game.title.english, game.author,
               game.courses.size(), game.courses.size() == 1 ? "" : "s", listed(bots));
    if (!in_full) return;
    for (const auto& course : game.courses)
        fmt::print("  {:<14} {:<5} {:>8}  {}\n", course->id, course_kind_names[static_cast<int>(course->kind)],
                   course->time_limit > 0 ? fmt::format("{:g} s", course->time_limit * seconds_per_tick) : "untimed",
                   course->title.english);
}

}  // namespace

GameRef choose_game(JobRunner& runner, const Catalogue& catalogue, const std::string& id,
                    const std::string& courses_file) {
    GameRef game = catalogue.game(id);
    if (courses_file.empty()) return game;
    const ImportedCourses imported = import_courses(runner, *game, path_of(courses_file));
    for (const std::string& fault : imported.faults) fmt::print(stderr, "{}\n", fault);
    return imported.game;
}

int run_list(const Catalogue& catalogue, const ListOptions& options) {
    const bool one = !options.game.empty();
    if (!one && !options.courses_file.empty()) throw Error("--courses needs a game: ennichi list ID --courses FILE");
    JobRunner runner;
    const std::vector<GameRef> games =
        one ? std::vector{choose_game(runner, catalogue, options.game, options.courses_file)} : catalogue.games();
    Json all = Json::array();
    for (const GameRef& game : games) {
        try {
            const std::vector<std::string> bots = bots_of(runner, *game);
            if (options.json)
                all.push(describe(*game, bots));
            else
                print(*game, bots, one);
        } catch (const Error& error) {
            if (one) throw;
            fmt::print(stderr, "{}\n", error.what());
        }
    }
    if (options.json) fmt::print("{}", all.page());
    return status_done;
}

}  // namespace ennichi
