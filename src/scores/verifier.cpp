#include "scores/verifier.hpp"

#include "match/rush.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using Kind = Verdict::Kind;

std::string summary(const Result& result) {
    std::string text =
        fmt::format("{} with score {} at tick {}", result.success ? "a win" : "no win", result.score, result.ticks);
    for (const auto& [name, value] : result.stats) text += fmt::format(", {} {}", name, value);
    return text;
}

/// How the replay differs from the record; nothing if it does not.
std::optional<std::string> replay(const Record& record, const RunSpec& spec) {
    Run run(spec.game->load(), spec.course, spec.level, spec.seed);
    play_out(run, *make_replay(record.inputs), record.result.ticks);
    // A game that threw while drawing gets through its ticks here.
    if (run.ending() != record.ending && (record.ending != Ending::crashed || run.over()))
        return run.fault() ? "the game fails: " + *run.fault()
                           : fmt::format("it claims to be {} at tick {}, and the replay is not",
                                         ending_names[static_cast<int>(record.ending)], record.result.ticks);
    if (run.result() != record.result)
        return fmt::format("it claims {}, and the replay gives {}", summary(record.result), summary(run.result()));
    if (spec.level != record.level) return "its course has no levels";
    return std::nullopt;
}

Verdict verify_rush(const Record& record, const Catalogue& catalogue) {
    if (record.rules != rush::version) return {Kind::older, "it was made under other rules of the Rush"};
    rush::Tally tally(record.seed, record.course == rush::showcase);
    for (const Record& round : record.rounds) {
        const std::string place = fmt::format("round {}: ", tally.round().number);
        if (round.game == rush_id || round.carried) return {Kind::forged, place + "it is no installed course"};
        if (const Verdict verdict = verify(round, catalogue); !verdict) return {verdict.kind, place + verdict.reason};
        if (!tally.expects(round, *RunSpec::of(round, catalogue).course))
            return {Kind::forged, place + "it does not belong in this Rush"};
        tally.count(round);
    }
    const Record due = tally.record();
    if (due.result != record.result || (record.ending == Ending::finished && due.ending != Ending::finished) ||
        record.level != 1)
        return {Kind::forged,
                fmt::format("it claims {}, and its rounds give {}", summary(record.result), summary(due.result))};
    return {};
}

}  // namespace

Verdict verify(const Record& record, const Catalogue& catalogue) {
    if (record.game == rush_id) return verify_rush(record, catalogue);
    try {
        const GameRef game = catalogue.game(record.game);
        if (record.rules != game->version)
            return {Kind::older, fmt::format("it was made under version {} of the rules, and this is {}", record.rules,
                                             game->version)};
        const auto is_its_course = [&](const auto& course) { return course->id == record.course; };
        if (!record.carried && std::ranges::none_of(game->courses, is_its_course))
            return {Kind::older, fmt::format("{} no longer has the course {}", game->id, record.course)};
        const RunSpec spec = RunSpec::of(record, catalogue);
        if (record.layout != spec.course->layout()) return {Kind::older, "it was made on another layout of the course"};

        const std::optional<std::string> difference = replay(record, spec);
        if (!difference) return {};
        if (record.source != game->source) return {Kind::older, "it was made with other code, and " + *difference};
        return {Kind::forged, *difference};
    } catch (const Error& error) {
        return {Kind::absent, error.what()};
    }
}

}  // namespace ennichi
