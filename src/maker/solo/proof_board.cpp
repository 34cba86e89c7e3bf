#include "maker/solo/proof_board.hpp"

#include <algorithm>
#include <fstream>

namespace ennichi {

ProofBoard::ProofBoard(std::shared_ptr<const Edition> edition, fs::path folder)
    : edition_(std::move(edition)), folder_(std::move(folder)), report_(edition_->folder.path / "proven.txt"),
      child_({utf8(sibling_program("ennichi-kit")), "prove", utf8(edition_->folder.path), utf8(folder_), utf8(report_)},
             edition_->folder.path / "printed.txt") {}

void ProofBoard::update() {
    if (complete_) return;
    complete_ = child_.poll().has_value();
    std::ifstream lines(report_);
    std::string course;
    // A win since the child looked stands.
    for (int level = 0, kind = 0; lines >> course >> level >> kind;)
        known_.try_emplace({course, level}, static_cast<Proof::Kind>(kind));
}

std::optional<Proof::Kind> ProofBoard::of(const std::string& course, int level) const {
    const auto found = known_.find({course, level});
    return found != known_.end() ? std::optional(found->second)
           : complete_           ? std::optional(Proof::Kind::none)
                                 : std::nullopt;
}

int ProofBoard::wanting_outside(const std::string& course) const {
    return static_cast<int>(std::ranges::count_if(
        known_, [&](const auto& entry) { return entry.first.first != course && entry.second < Proof::Kind::record; }));
}

void ProofBoard::keep(const RunSpec& spec, const Record& win) {
    write_durably(proof_file(folder_, spec), write_record(win));
    known_[{spec.course->id, spec.level}] = Proof::Kind::record;
}

}  // namespace ennichi
