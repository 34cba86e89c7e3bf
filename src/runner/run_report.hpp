// A run as the host sees it: what it orders from a runner, and what it is told.
#pragma once

#include "catalogue/run_spec.hpp"
#include "runner/protocol.hpp"

namespace ennichi {

/// A bot is stopped after an hour and a minute, as `idle` would sit at a puzzle for ever.
inline constexpr int bot_patience = ticks(3660);

/// What to play, and who plays it.
struct RunOrder {
    RunSpec spec;
    Driver driver{};
    int last_tick = longest_run;  ///< A run that has no result by then is abandoned.

    /// On a party course, the seats after the first.
    std::vector<Driver> others{};
    BySeat<abi::Figure> cast = usual_cast();

    /// With no name, the best bot there is. The author's proof stands in for a missing `expert`, on its own seed,
    /// unless the bot must wait or lapse.
    static RunOrder for_bot(RunSpec spec, std::string bot = "", BotOptions options = {});
    /// A run's record, as far as it goes. A failure of its bot is reproduced by letting that bot play.
    static RunOrder for_replay(RunSpec spec, const Record& run);

    /// One for each seat. With no `others`, every seat that a party course can have gets the first one's bot, or idles.
    [[nodiscard]] std::vector<Driver> drivers() const;
    /// Of the `cast`, those who have a seat.
    [[nodiscard]] std::vector<abi::Figure> figures() const {
        return {cast.begin(), cast.begin() + std::ssize(drivers())};
    }
    [[nodiscard]] Start start() const;
};

ModuleRef module_of(const Game& game);

/// What a runner has told of one run so far.
struct RunReport {
    explicit RunReport(RunOrder ordered) : order(std::move(ordered)) {}

    RunOrder order;
    RunStatus status;
    BySeat<std::string> inputs;
    /// The game may fail even in its outro or its destructor, and then its result stands.
    std::optional<Failure> failure;
    Observations observations;

    void take(const RunProgress& progress);

    [[nodiscard]] bool over() const { return status.has_result() || status.abandoned || failure; }
    [[nodiscard]] Result result() const { return status.result(); }
    /// That of the order, unless a proof plays on its own.
    [[nodiscard]] std::int64_t seed() const;
    /// Empty for a person or a record.
    [[nodiscard]] std::string bot() const;
    /// A run that is not over counts as abandoned, as it would be if it stopped here.
    [[nodiscard]] Record record() const;
    /// The record that reproduces its failure, even of a run whose result stands.
    [[nodiscard]] Record failure_record() const;
};

/// As "taiko (course rush, level 1, seed 5) failed in its tick, at tick 60: Segmentation fault".
std::string describe_failure(const Record& failed);

}  // namespace ennichi
