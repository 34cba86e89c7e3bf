#include "runner/run_report.hpp"

#include "runner/proof.hpp"

#include <algorithm>

namespace ennichi {

RunOrder RunOrder::for_bot(RunSpec spec, std::string bot, BotOptions options) {
    Driver driver{.bot = std::move(bot), .options = options};
    const bool wants_expert = driver.bot == "" || driver.bot == "expert";
    if (wants_expert && options.wait == 0 && options.lapses == 0) {
        if (const std::optional<Record> proof = read_proof(spec.game->folder, spec)) {
            driver.script = proof->inputs;
            driver.proof_seed = proof->seed;
        }
    }
    return {std::move(spec), std::move(driver), bot_patience};
}

RunOrder RunOrder::for_replay(RunSpec spec, const Record& run) {
    // A bot fails while it is asked for the tick after the record's last.
    if (run.failed_in == Call::bot && !run.bot.empty()) {
        const BotOptions options{.lapses = static_cast<float>(run.bot_lapses), .variety = run.bot_variety};
        return {std::move(spec), {.bot = run.bot, .options = options}, run.result.ticks + 1};
    }
    return {std::move(spec), {.script = run.inputs}, run.result.ticks};
}

Start RunOrder::start() const {
    const Course& course = *spec.course;
    return {.module = module_of(*spec.game),
            .course_id = course.id,
            .course = course.bytes,
            .time_limit = course.time_limit,
            .timeout_wins = course.timeout_wins,
            .bots_have_rush_hand = course.kind == CourseKind::rush,
            .level = spec.level,
            .seed = spec.seed,
            .driver = driver,
            .last_tick = std::min(last_tick, longest_run)};
}

ModuleRef module_of(const Game& game) {
    ModuleRef module{{utf8(game.folder)}, game.source};
    if (!game.retired_folder.empty()) module.folders.push_back(utf8(game.retired_folder));
    return module;
}

void RunReport::take(const RunProgress& progress) {
    status = progress.status;
    inputs += progress.inputs;
    failure = progress.failure;
    if (progress.observations) observations = *progress.observations;
}

std::int64_t RunReport::seed() const {
    return status.stand_in == RunStatus::StandIn::proof ? order.driver.proof_seed.value_or(0) : order.spec.seed;
}

std::string RunReport::bot() const {
    if (order.driver.bot != "") return order.driver.bot.value_or("");
    return status.stand_in == RunStatus::StandIn::masher ? "masher" : "expert";
}

Record RunReport::record() const {
    if (failure && !status.has_result()) return failure_record();
    Record made = order.spec.record();
    made.seed = seed();
    made.bot = bot();
    made.result = result();
    made.inputs = inputs;
    made.ending = status.has_result() ? Ending::finished : Ending::abandoned;
    if (status.has_result()) made.medal = order.spec.course->medal(made.result);
    return made;
}

Record RunReport::failure_record() const {
    RunReport unharmed = *this;
    unharmed.failure.reset();
    Record made = unharmed.record();
    made.ending = Ending::crashed;
    made.medal = 0;
    made.failure = failure->cause;
    made.failed_in = failure->call;
    if (failure->call == Call::bot) {
        made.bot_lapses = order.driver.options.lapses;
        made.bot_variety = static_cast<int>(order.driver.options.variety);
    }
    try {
        InputReader::check(made.inputs, made.result.ticks);
    } catch (const Error&) {
        made.inputs.clear();  // The game has written over its runner's log, and the record must still be readable.
    }
    return made;
}

std::string describe_failure(const Record& failed) {
    const std::string call =
        failed.failed_in ? fmt::format(" in its {},", call_names[static_cast<int>(*failed.failed_in)]) : "";
    return fmt::format("{} (course {}, level {}, seed {}) failed{} at tick {}: {}", failed.game, failed.course,
                       failed.level, failed.seed, call, failed.result.ticks, failed.failure);
}

}  // namespace ennichi
