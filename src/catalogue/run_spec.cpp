#include "catalogue/run_spec.hpp"

#include "system/platform.hpp"

#include <random>

namespace ennichi {

RunSpec::RunSpec(GameRef played, std::shared_ptr<const Course> chosen, int wanted_level, std::int64_t from_seed)
    : game(std::move(played)), course(std::move(chosen)), level(course->has_levels ? wanted_level : 1),
      seed(from_seed) {}

RunSpec RunSpec::of(const Record& run, const GameRef& game) {
    return {game, run.carried ? game->adopt(run.course, *run.carried) : game->course(run.course), run.level, run.seed};
}

RunSpec RunSpec::of(const Record& run, const Catalogue& catalogue) {
    const GameRef build = catalogue.build_of(run);
    return of(run, build ? build : catalogue.game(run.game));
}

Record RunSpec::record() const {
    Record made;
    made.game = game->id;
    made.course = course->id;
    made.level = level;
    made.seed = seed;
    made.played_at = local_time();
    made.rules = game->version;
    made.source = game->source;
    made.layout = course->layout();
    if (course->imported) made.carried = {course->title.english, course->bytes, course->time_limit};
    return made;
}

std::int64_t fresh_seed() {
    std::random_device entropy;
    return std::uniform_int_distribution<std::int64_t>(0, largest_seed)(entropy);
}

}  // namespace ennichi
