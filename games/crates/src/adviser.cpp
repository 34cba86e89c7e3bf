#include "adviser.hpp"

namespace crates {
namespace {

constexpr Solver::Limits hint_limits{.slices = 10'000, .megabytes = 48};
constexpr Solver::Limits par_limits{.slices = 20'000, .megabytes = 96};

}  // namespace

bool Adviser::think(const Round& round) {
    const bool wants_par = !round.par() && !par_is_settled_;
    if (!round.shows_hint()) enquiry_.reset();
    if (!round.shows_hint() && !wants_par) return false;
    if (!survey_) survey_ = std::make_shared<Survey>(round.board());

    if (round.shows_hint() && !is_current(round)) {
        const std::size_t step = round.history().step();
        enquiry_ = Enquiry{.hint = round.hints(),
                           .first_open = step - round.now().moves,
                           .first_lost = step + 1,
                           .trying = step,
                           .step = step,
                           .snapshot = round.now()};
    }
    if (!enquiry_ || enquiry_->outcome != Advice::Kind::thinking) return wants_par && look_for_par(round);
    enquire(round);
    return true;
}

/// Walking leaves an enquiry standing, and so does undoing as far as the snapshot that it is about.
bool Adviser::is_current(const Round& round) const {
    if (!enquiry_ || enquiry_->hint != round.hints()) return false;
    const History& history = round.history();
    const bool in_this_attempt =
        enquiry_->step <= history.step() && enquiry_->step + round.now().moves >= history.step();
    return in_this_attempt && history.at(enquiry_->step) == enquiry_->snapshot;
}

void Adviser::enquire(const Round& round) {
    Enquiry& enquiry = *enquiry_;
    if (!enquiry.solver) {
        const Position position = round.history().at(enquiry.trying).position;
        if (!stuck_crate(*survey_, position)) {
            enquiry.solver.emplace(survey_, position, hint_limits);
            return;
        }
    }
    const Solver::Verdict verdict = enquiry.solver ? enquiry.solver->think() : Solver::Verdict::lost;
    if (verdict == Solver::Verdict::thinking) return;
    if (verdict == Solver::Verdict::solved) {
        enquiry.push = enquiry.solver->solution().front();
        enquiry.first_open = enquiry.trying + 1;
    } else {
        enquiry.first_lost = enquiry.trying;
    }
    enquiry.solver.reset();
    enquiry.trying = (enquiry.first_open + enquiry.first_lost) / 2;

    if (verdict == Solver::Verdict::gave_up) {
        enquiry.outcome = Advice::Kind::too_hard;
    } else if (enquiry.first_open == enquiry.first_lost && !enquiry.push) {
        enquiry.outcome = Advice::Kind::unwinnable;
    } else if (enquiry.first_open == enquiry.first_lost) {
        enquiry.outcome = Advice::Kind::push;
        enquiry.step = enquiry.first_open - 1;
        enquiry.snapshot = round.history().at(enquiry.step);
    }
}

bool Adviser::look_for_par(const Round& round) {
    if (!par_solver_) par_solver_.emplace(survey_, round.board().start, par_limits);
    const Solver::Verdict verdict = par_solver_->think();
    if (verdict == Solver::Verdict::thinking) return true;
    if (verdict == Solver::Verdict::solved) found_par_ = static_cast<int>(par_solver_->solution().size());
    par_solver_.reset();
    par_is_settled_ = true;
    return false;
}

Advice Adviser::advice(const Round& round) const {
    if (!round.shows_hint()) return {};
    if (!is_current(round)) return {Advice::Kind::thinking};
    if (enquiry_->outcome != Advice::Kind::push) return {enquiry_->outcome};
    if (round.now().pushes == enquiry_->snapshot.pushes) return {Advice::Kind::push, *enquiry_->push};
    return {.kind = Advice::Kind::undo, .undos = static_cast<int>(round.history().step() - enquiry_->step)};
}

}  // namespace crates
