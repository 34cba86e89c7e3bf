#pragma once

#include "crates.hpp"

#include <utility>

namespace crates {

/// Plays a win with the fewest pushes, ten moves a second, or gives up after a bounded search.
class Expert {
public:
    std::optional<Input> play(const Crates& game, ennichi::Hand& hand) {
        const Round& round = game.round();
        if (round.is_solved() || !hand.can_press || hand.tick < next_press_) return Input{};
        if (presses_.empty()) {
            plan(round);
            return ennichi::thinking;
        }
        const Button button = presses_.front();
        presses_.pop_front();
        // Before planning again it waits to see what came of its last press.
        next_press_ = hand.tick + ennichi::ticks(0.1) + (presses_.empty() ? hand.limits.reaction : 0);
        return button == Button::menu ? ennichi::Hand::give_up() : Input{}.tap(button);
    }

private:
    static constexpr Solver::Limits limits{.slices = 100'000, .megabytes = 600};

    /// Does a slice of the work. The last one fills `presses_`.
    void plan(const Round& round) {
        if (!solver_) {
            solver_.emplace(std::make_shared<Survey>(round.board()), round.position(), limits);
            planned_ = {.position = round.position()};
            steps_.clear();
            return;
        }
        if (solver_->think() == Solver::Verdict::thinking) return;
        if (std::cmp_less(planned_.pushes, solver_->solution().size())) {
            add_steps(round.board(), planned_.position, solver_->solution()[planned_.pushes++], steps_);
            return;
        }
        solver_.reset();
        for (const Way way : steps_) presses_.push_back(arrows[way]);
        // No win was found. If moves have been made they may be the cause, so it restarts; otherwise it gives up.
        if (steps_.empty()) presses_.push_back(round.now().moves > 0 ? Button::x : Button::menu);
    }

    std::optional<Solver> solver_;
    Snapshot planned_;
    std::vector<Way> steps_;
    std::deque<Button> presses_;
    int next_press_ = 0;
};

}  // namespace crates
