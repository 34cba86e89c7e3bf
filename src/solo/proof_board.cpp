#include "solo/proof_board.hpp"

#include <algorithm>

namespace ennichi {

ProofBoard::ProofBoard(std::shared_ptr<const Edition> edition, fs::path folder)
    : edition_(std::move(edition)), folder_(std::move(folder)) {
    const Module module = edition_->twin->load();
    for (const auto& course : edition_->twin->courses)
        for (int level = 1; level <= (course->has_levels ? top_level : 1); ++level)
            worker_.post([this, module, course, level] {
                const Proof proof = prove(module, {edition_->twin, course, level, 1}, folder_);
                const std::scoped_lock lock(mutex_);
                known_.try_emplace({course->id, level}, proof.kind);  // A win since then stands.
            });
}

std::optional<Proof::Kind> ProofBoard::of(const std::string& course, int level) const {
    const std::scoped_lock lock(mutex_);
    const auto found = known_.find({course, level});
    return found != known_.end() ? std::optional(found->second) : std::nullopt;
}

int ProofBoard::wanting_outside(const std::string& course) const {
    const std::scoped_lock lock(mutex_);
    return static_cast<int>(std::ranges::count_if(
        known_, [&](const auto& entry) { return entry.first.first != course && entry.second < Proof::Kind::record; }));
}

void ProofBoard::keep(const Ticket& ticket, const Record& win) {
    write_durably(proof_file(folder_, ticket), write_record(win));
    const std::scoped_lock lock(mutex_);
    known_[{ticket.course->id, ticket.level}] = Proof::Kind::record;
}

}  // namespace ennichi
