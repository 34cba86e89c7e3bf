#include "runner/run_report.hpp"

#include "runner/proof.hpp"

#include <algorithm>

namespace ennichi {

namespace {

RunOrder replay_of_shared(RunSpec spec, const Record& run) {
    const bool bots_play = run.failed_in == Call::bot;
    RunOrder order{std::move(spec)};
    order.last_tick = run.result.ticks + (bots_play ? 1 : 0);
    order.others.resize(run.seats.size() - 1);
    for (int seat = 0; const Record::SeatLog& log : run.seats) {
        Driver& driver = seat == 0 ? order.driver : order.others[seat - 1];
        driver = {.script = log.inputs, .options = {.skill = static_cast<float>(log.skill)}};
        if (bots_play && !log.bot.empty()) driver.bot = log.bot;
        order.cast[seat++] = {.number = log.number, .character = log.character, .is_cpu = !log.bot.empty()};
    }
    return order;
}

}  // namespace

RunOrder RunOrder::for_bot(RunSpec spec, std::string bot, BotOptions options) {
    Driver driver{.bot = std::move(bot), .options = options};
    const bool wants_expert = driver.bot == "" || driver.bot == "expert";
    if (wants_expert && !spec.course->is_shared() && options.wait == 0 && options.lapses == 0) {
        if (const std::optional<Record> proof = read_proof(spec.game->folder, spec)) {
            driver.script = proof->inputs;
            driver.proof_seed = proof->seed;
        }
    }
    return {std::move(spec), std::move(driver), bot_patience};
}

RunOrder RunOrder::for_replay(RunSpec spec, const Record& run) {
    if (!run.seats.empty() && spec.course->is_shared()) return replay_of_shared(std::move(spec), run);
    // A bot fails while it is asked for the tick after the record's last.
    if (run.failed_in == Call::bot && !run.bot.empty()) {
        const BotOptions options{.lapses = static_cast<float>(run.bot_lapses),
                                 .variety = run.bot_variety,
                                 .skill = static_cast<float>(run.bot_skill)};
        return {std::move(spec), {.bot = run.bot, .options = options}, run.result.ticks + 1};
    }
    return {std::move(spec), {.script = run.inputs}, run.result.ticks};
}

std::vector<Driver> RunOrder::drivers() const {
    std::vector<Driver> all = others;
    if (all.empty()) all.resize(spec.course->most_seats - 1, {.bot = driver.bot, .options = driver.options});
    all.insert(all.begin(), driver);
    return all;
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
            .drivers = drivers(),
            .teams = course.teams,
            .last_tick = std::min(last_tick, longest_run)};
}

ModuleRef module_of(const Game& game) {
    ModuleRef module{{utf8(game.folder)}, game.source};
    if (!game.retired_folder.empty()) module.folders.push_back(utf8(game.retired_folder));
    return module;
}

void RunReport::take(const RunProgress& progress) {
    status = progress.status;
    for (int seat = 0; seat < most_players; ++seat) inputs[seat] += progress.inputs[seat];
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
    if (!order.spec.course->is_shared()) made.inputs = inputs[0];
    for (const Driver& driver : order.spec.course->is_shared() ? order.drivers() : std::vector<Driver>()) {
        const abi::Figure& who = order.cast[made.seats.size()];
        const std::string name = driver.bot == "" ? "expert" : driver.bot.value_or("");
        made.seats.push_back({inputs[made.seats.size()], name, driver.options.skill, who.number, who.character});
        if (name.empty()) made.bot.clear();
    }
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
        made.bot_skill = order.driver.options.skill;
        made.bot_variety = static_cast<int>(order.driver.options.variety);
    }
    const auto check = [&made](std::string& log) {
        try {
            InputReader::check(log, made.result.ticks);
        } catch (const Error&) {
            log.clear();  // The game has written over its runner's log, and the record must still be readable.
        }
    };
    check(made.inputs);
    for (Record::SeatLog& seat : made.seats) check(seat.inputs);
    return made;
}

std::string describe_failure(const Record& failed) {
    const std::string call =
        failed.failed_in ? fmt::format(" in its {},", call_names[static_cast<int>(*failed.failed_in)]) : "";
    return fmt::format("{} (course {}, level {}, seed {}) failed{} at tick {}: {}", failed.game, failed.course,
                       failed.level, failed.seed, call, failed.result.ticks, failed.failure);
}

}  // namespace ennichi
