#include "scores/verifier.hpp"

#include "match/party.hpp"
#include "match/rush.hpp"

#include <algorithm>
#include <atomic>
#include <future>

namespace ennichi {
namespace {

using Kind = Verdict::Kind;

/// A game's failure costs the player no life, so each one that a match claims is replayed. One that does not happen
/// again is still accepted, since a game that spoils its memory, or is ended by the system, may not fail twice.
constexpr int most_unconfirmed_failures = 1;

std::string summary(const Result& result) {
    std::string text =
        fmt::format("{} with score {} at tick {}", result.success ? "a win" : "no win", result.score, result.ticks);
    for (const SeatResult& seat : result.seats) text += fmt::format(", place {} with {}", seat.place, seat.score);
    for (const auto& [name, value] : result.stats) text += fmt::format(", {} {}", name, value);
    return text;
}

Verdict mismatch(const Result& claimed, const Result& replayed) {
    return {Kind::forged, fmt::format("it claims {}, and the replay gives {}", summary(claimed), summary(replayed))};
}

Verdict judge_failure(const Record& claimed, const RunReport& replayed) {
    // A record that names the call may have failed on its deciding tick, or after it, in the outro or the destructor.
    const bool may_have_result = claimed.failed_in && (!replayed.failure || claimed.result == replayed.result());
    if (replayed.status.has_result() && !may_have_result)
        return {Kind::forged, "it claims that its game failed, and the replay gives " + summary(replayed.result())};
    if (!replayed.failure) return {Kind::unconfirmed, "its game does not fail when it is replayed"};
    return {};
}

Verdict judge(const Record& claimed, const RunReport& replayed) {
    if (const auto& failure = replayed.failure) {
        const bool unloadable = failure->kind == Failure::Kind::unloadable && claimed.failed_in != Call::load;
        if (unloadable) return {Kind::absent, failure->cause};
        if (failure->kind == Failure::Kind::unavailable) return {Kind::untried, failure->cause};
    }
    if (claimed.ending == Ending::crashed) return judge_failure(claimed, replayed);

    const bool reached_its_end = replayed.status.has_result() || replayed.status.abandoned;
    if (!reached_its_end) return {Kind::fails, describe_failure(replayed.failure_record())};
    if (replayed.status.has_result() != (claimed.ending == Ending::finished))
        return {Kind::forged, fmt::format("it claims to be {} at tick {}, and the replay is not",
                                          ending_names[static_cast<int>(claimed.ending)], claimed.result.ticks)};
    if (replayed.result() != claimed.result) return mismatch(claimed.result, replayed.result());
    return {};
}

/// The rules that a record says it was played under, with nothing played yet.
std::unique_ptr<Match> rules_of(const Record& record) {
    const int players = std::max<int>(record.players.size(), 1);
    const auto& formats = Party::format_names;
    if (const auto* format = std::ranges::find(formats, record.course); record.is_party() && format != formats.end())
        return std::make_unique<Party>(std::vector<GameRef>(), players, record.seed,
                                       static_cast<Party::Format>(format - formats.begin()));
    const bool is_known = record.course == Rush::showcase_id || Rush::has_board(record.course);
    return std::make_unique<Rush>(std::vector<GameRef>(), players, record.seed,
                                  is_known ? record.course : Rush::endless_id);
}

/// Failing that, the game as it is now.
GameRef build_that_played(const Record& run, const Catalogue& catalogue) {
    const GameRef build = catalogue.build_of(run);
    return build ? build : catalogue.find(run.game);
}

/// Compares a match's record with the one that its own rounds add up to.
Verdict judge_totals(const Record& claimed, const Record& due) {
    if (claimed.result != due.result)
        return {Kind::forged,
                fmt::format("it claims {}, and its rounds give {}", summary(claimed.result), summary(due.result))};
    if (claimed.ending == Ending::finished && due.ending != Ending::finished)
        return {Kind::forged, "it claims to be finished, and its rounds do not end it"};
    if (claimed.game != due.game || claimed.course != due.course || claimed.level != due.level ||
        claimed.players.size() != due.players.size() || claimed.bot != due.bot)
        return {Kind::forged, "it is not the kind of match that its rounds are"};
    for (std::size_t player = 0; player < claimed.players.size(); ++player)
        if (Verdict verdict = judge_totals(claimed.players[player], due.players[player]); !verdict) return verdict;
    return {};
}

}  // namespace

std::string_view Verdict::name() const {
    constexpr std::array<std::string_view, 7> names{"verified",    "older", "absent", "untried",
                                                    "unconfirmed", "fails", "forged"};
    return names[static_cast<int>(kind)];
}

Verdict Verifier::verify(const Record& record) {
    return record.is_match() ? verify_match(record) : verify_run(record, catalogue_.find(record.game));
}

Verdict Verifier::verify_match(const Record& record) {
    const std::unique_ptr<Match> match = rules_of(record);
    Verdict whole;
    // Every run is replayed, even after one is refused, since each also counts for its own game. The match gets the
    // worst verdict, which is the last in Kind's order.
    const auto object = [&whole](Kind kind, const std::string& reason) {
        if (kind <= whole.kind) return;
        whole.kind = kind;
        whole.reason = reason;
    };
    const Record unplayed = match->record();
    if (record.rules != unplayed.rules || (record.is_party() && record.course != unplayed.course))
        object(Kind::older, "it was made under other rules of its mode");

    int unconfirmed = 0;
    for (int number = 1; const RoundRuns& runs : rounds_of(record)) {
        const std::string place = fmt::format("round {}: ", number++);
        std::shared_ptr<const Course> course;
        for (const std::optional<Record>& run : runs) {
            if (!run) continue;
            const GameRef game = build_that_played(*run, catalogue_);
            const Verdict verdict = run->is_match() || run->carried ? Verdict{Kind::forged, "it is no installed course"}
                                                                    : verify_run(*run, game);
            whole.runs.push_back(verdict.kind);
            const bool trusted = verdict.kind == Kind::unconfirmed && ++unconfirmed <= most_unconfirmed_failures;
            if (!trusted) object(verdict.kind, place + verdict.reason);
            if (game) course = game->find_course(run->course);
        }
        if (!whole) continue;
        if (course && match->expects(*course, runs))
            match->count(*course, runs);
        else
            object(Kind::forged, place + "it does not belong in this match");
    }
    if (whole) {
        const Verdict totals = judge_totals(record, match->record());
        object(totals.kind, totals.reason);
    }
    return whole;
}

Verdict Verifier::verify_run(const Record& run, const GameRef& game) {
    if (!game) return {Kind::absent, fmt::format("there is no game \"{}\"", run.game)};
    if (run.rules != game->version)
        return {Kind::older,
                fmt::format("it was made under version {} of the rules, and this is {}", run.rules, game->version)};
    if (!run.carried && !game->find_course(run.course))
        return {Kind::older, fmt::format("{} no longer has the course {}", game->id, run.course)};
    const RunSpec spec = RunSpec::of(run, game);
    if (run.layout != spec.course->layout()) return {Kind::older, "it was made on another layout of the course"};

    const Course& course = *spec.course;
    const auto seats = std::ssize(run.seats);
    if (course.is_shared() ? seats < course.fewest_seats || seats > course.most_seats : seats > 0)
        return {Kind::forged, fmt::format("its course is not for {} players", std::max<int>(seats, 1))};

    Verdict verdict = replay(run, spec);
    if (verdict && spec.level != run.level) verdict = {Kind::forged, "its course has no levels"};
    const bool differs = verdict.kind == Kind::forged || verdict.kind == Kind::fails;
    if (differs && run.source != game->source)
        return {Kind::older, "it was made with other code, and " + verdict.reason};
    return verdict;
}

Verdict Verifier::replay(const Record& run, const RunSpec& spec) {
    const RunOrder order = RunOrder::for_replay(spec, run);
    std::optional<Inspection> as_on_a_stage;
    if (run.ending == Ending::crashed) as_on_a_stage = Inspection{.outro = ticks(3), .draws_every = 1};

    Verdict verdict = judge(run, runner.run(order, as_on_a_stage));
    if (verdict.kind == Kind::forged && !runner.is_untainted()) {
        runner.rest();  // An earlier record may have spoiled that runner's memory.
        verdict = judge(run, runner.run(order, as_on_a_stage));
    }
    return verdict;
}

void verify_in_parallel(const Catalogue& catalogue, std::size_t count,
                        const std::function<void(Verifier&, std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    const auto take_turns = [&] {
        Verifier verifier(catalogue);
        if (count > 0) verifier.runner.warm_up();
        for (std::size_t index = next++; index < count; index = next++) work(verifier, index);
    };
    const std::size_t threads = std::min<std::size_t>(count, std::thread::hardware_concurrency());
    std::vector<std::future<void>> helpers;
    for (std::size_t started = 1; started < threads; ++started)
        helpers.push_back(std::async(std::launch::async, take_turns));
    take_turns();
    for (std::future<void>& helper : helpers) helper.get();
}

}  // namespace ennichi
