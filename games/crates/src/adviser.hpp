// The searches that are only for show: hints, and par for a player's own board. The rules never read them.
#pragma once

#include "round.hpp"
#include "solver/solver.hpp"

namespace crates {

struct Advice {
    enum class Kind { none, thinking, push, undo, unwinnable, too_hard };
    Kind kind = Kind::none;
    Push push{};
    int undos = 0;
};

/// For one round.
class Adviser {
public:
    /// Works for one slice, and says whether there is more to do.
    bool think(const Round& round);

    [[nodiscard]] Advice advice(const Round& round) const;
    [[nodiscard]] std::optional<int> par(const Round& round) const { return round.par() ? round.par() : found_par_; }

private:
    /// A hint's search for the latest snapshot that can still be won. Those before it can all be won too, back to the
    /// last restart, so it tries the present one and then bisects.
    struct Enquiry {
        int hint = 0;                // which of the round's hints this answers, from 1
        std::size_t first_open = 0;  // the snapshots from here up to `first_lost` are still in question
        std::size_t first_lost = 0;
        std::size_t trying = 0;
        std::optional<Solver> solver{};

        Advice::Kind outcome = Advice::Kind::thinking;
        std::size_t step = 0;  // the snapshot that the outcome is about
        Snapshot snapshot{};
        std::optional<Push> push{};
    };

    [[nodiscard]] bool is_current(const Round& round) const;
    void enquire(const Round& round);
    bool look_for_par(const Round& round);

    std::shared_ptr<Survey> survey_;
    std::optional<Enquiry> enquiry_;
    std::optional<Solver> par_solver_;
    std::optional<int> found_par_;
    bool par_is_settled_ = false;
};

}  // namespace crates
