#include "runner/contract.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using Rule = Breach::Rule;

constexpr int outro = ticks(2);
constexpr int ticks_between_frames = 40;

class Checker {
public:
    std::vector<Breach> breaches;

    void check(const RunSpec& spec, int longest) {
        check(spec, "masher", longest);
        if (std::ranges::count(runner_.describe(*spec.game).own_bots, "expert") > 0) check(spec, "expert", longest);
        for (int seats = spec.course->fewest_seats; seats < spec.course->most_seats; ++seats)
            check(spec, "", longest, seats);
    }

    void endure(RunSpec spec, int length) {
        for (; length > 0; spec.seed += 1000) {
            locate(spec, "masher");
            const RunReport run = runner_.run({spec, {.bot = "masher"}, length},
                                              Inspection{.outro = outro, .draws_every = ticks_between_frames});
            if (failed(run)) return;
            length -= std::max(run.status.tick, 1);
        }
    }

    void breach(Rule rule, const std::string& message, const std::optional<Failure>& failure = {}) {
        if (std::ranges::count(breaches, rule, &Breach::rule) == 0)
            breaches.push_back({rule, where_.empty() ? message : fmt::format("{} ({})", message, where_), failure});
    }

private:
    void check(const RunSpec& spec, const std::string& bot, int longest, int seats = 1) {
        locate(spec, bot);
        const RunReport played =
            runner_.run({spec, {.bot = bot}, longest, std::vector<Driver>(seats - 1, {.bot = bot})});
        if (failed(played)) return;
        const Record record = parse_record(write_record(played.record()), "the record");
        const RunOrder replay = RunOrder::for_replay(spec, record);

        // The last picture shows what never reached the score.
        const Inspection undrawn{.outro = outro, .draws_at_end = true};
        const RunReport first = runner_.run(replay, undrawn);
        if (failed(first)) return;
        if (first.result() != record.result)
            breach(Rule::replays, "its record replays to another result; let nothing but the seed and Input reach the "
                                  "rules, and let no bot change the game");

        const RunReport again = other_runner_.run(replay, undrawn);
        if (failed(again)) return;
        if (again.observations.trace != first.observations.trace ||
            again.observations.picture != first.observations.picture)
            return breach(Rule::repeats,
                          "one seed gave two different runs; give every member a value, and use only game.rng()");

        const RunReport drawn = runner_.run(replay, Inspection{.outro = outro, .draws_every = ticks_between_frames});
        if (!failed(drawn) && drawn.observations.trace != first.observations.trace)
            breach(Rule::draws_purely, "drawing changes the run; let draw and on_frame change nothing that tick reads");
    }

    void locate(const RunSpec& spec, std::string_view bot) {
        where_ = fmt::format("course {}, level {}, seed {}, played by {}", spec.course->id, spec.level, spec.seed,
                             bot.empty() ? "its best bot" : bot);
    }

    bool failed(const RunReport& run) {
        if (run.failure)
            breach(Rule::runs, fmt::format("it failed at tick {}: {}", run.status.tick, run.failure->cause),
                   run.failure);
        return run.failure.has_value();
    }

    // Two processes differ in their addresses, and in what is left in their memory.
    JobRunner runner_, other_runner_;
    std::string where_;
};

std::vector<Breach> check_each_spec(const GameRef& game, auto check) {
    Checker checker;
    try {
        std::int64_t seed = 0;
        for (const auto& course : game->courses)
            for (int level = 1; level <= course->levels(); ++level)
                check(checker, RunSpec(game, course, level, ++seed));
    } catch (const Error& error) {
        checker.breach(Rule::runs, error.what());
    }
    return checker.breaches;
}

}  // namespace

std::vector<Breach> check_contract(const GameRef& game, int longest) {
    return check_each_spec(game, [longest](Checker& checker, const RunSpec& spec) { checker.check(spec, longest); });
}

std::vector<Breach> check_endurance(const GameRef& game, int length) {
    return check_each_spec(game, [length](Checker& checker, const RunSpec& spec) { checker.endure(spec, length); });
}

}  // namespace ennichi
