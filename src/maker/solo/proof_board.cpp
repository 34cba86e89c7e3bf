#include "maker/solo/proof_board.hpp"

namespace ennichi {

ProofBoard::ProofBoard(std::shared_ptr<const Edition> edition, fs::path folder, Command runner_wrapper)
    : edition_(std::move(edition)), folder_(std::move(folder)),
      runner_({.patience = RunnerOptions::job_patience, .wrapper = std::move(runner_wrapper)}) {
    for (const auto& course : edition_->game->courses)
        for (int level = 1; level <= course->levels(); ++level)
            prover_.post([this, spec = RunSpec(edition_->game, course, level, 1)] { prove_one(spec); });
    prover_.post([this] { runner_.rest(); });
}

void ProofBoard::prove_one(const RunSpec& spec) {
    Proof::Kind kind = Proof::Kind::none;
    try {
        kind = prove(runner_, spec, folder_).kind;
    } catch (const Error&) {
        kind = Proof::Kind::none;  // It fails as it loads, which the stage shows.
    } catch (const JobRunner::Cancelled&) {
        return;
    }
    const std::scoped_lock lock(mutex_);
    known_.try_emplace({spec.course->id, spec.level}, kind);  // A win that the author has had meanwhile stands.
}

std::optional<Proof::Kind> ProofBoard::of(const std::string& course, int level) const {
    const std::scoped_lock lock(mutex_);
    const auto found = known_.find({course, level});
    return found != known_.end() ? std::optional(found->second) : std::nullopt;
}

int ProofBoard::wanting_outside(const std::string& course) const {
    const std::scoped_lock lock(mutex_);
    int wanting = 0;
    for (const auto& [place, kind] : known_)
        if (place.first != course && !Proof::suffices(kind)) ++wanting;
    return wanting;
}

void ProofBoard::keep(const RunSpec& spec, const Record& win) {
    write_durably(proof_file(folder_, spec), write_record(win));
    const std::scoped_lock lock(mutex_);
    known_[{spec.course->id, spec.level}] = Proof::Kind::record;
}

}  // namespace ennichi
