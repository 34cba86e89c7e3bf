#include "catalogue/run_spec.hpp"

#include "runner/proof.hpp"
#include "system/platform.hpp"

#include <random>

namespace ennichi {

RunSpec::RunSpec(GameRef played, std::shared_ptr<const Course> chosen, int wanted_level, std::int64_t from_seed)
    : game(std::move(played)), course(std::move(chosen)), level(course->has_levels ? wanted_level : 1),
      seed(from_seed) {}

RunSpec RunSpec::of(const Record& record, const Catalogue& catalogue) {
    const GameRef game = catalogue.game(record.game);
    return {game, record.carried ? game->adopt(record.course, *record.carried) : game->course(record.course),
            record.level, record.seed};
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

Record RunSpec::record(const Run& run) const {
    Record made = record();
    made.result = run.result();
    made.ending = run.ending();
    if (made.ending == Ending::crashed) made.failure = run.fault().value_or("");
    made.medal = made.ending == Ending::finished ? course->medal(made.result) : 0;
    made.inputs = run.inputs();
    return made;
}

std::int64_t fresh_seed() {
    std::random_device entropy;
    return std::uniform_int_distribution<std::int64_t>(0, largest_seed)(entropy);
}

Record simulate(const Module& module, RunSpec spec, const std::string& bot, BotOptions options) {
    const std::optional<Record> proof = stand_in(module, spec, bot);
    if (proof && options.wait > 0) throw Error("{}'s expert is a record, which cannot wait", spec.game->id);
    if (proof) spec.seed = proof->seed;
    Run run(module, spec.course, spec.level, spec.seed);
    play_out(run, *(proof ? make_replay(proof->inputs) : make_bot(module, *spec.course, bot, spec.seed, options)),
             bot_patience);
    if (run.fault())
        throw Error("{} failed on course {}, level {}, seed {}, at tick {}: {}", spec.game->id, spec.course->id,
                    spec.level, spec.seed, run.state().tick, *run.fault());
    Record record = spec.record(run);
    record.bot = bot;
    record.mode = "sim";
    return record;
}

}  // namespace ennichi
