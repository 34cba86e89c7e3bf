// Which levels of which courses are proven for one edition. They are replayed off the frame.
#pragma once

#include "catalogue/proof.hpp"
#include "solo/workbench.hpp"
#include "system/worker.hpp"

namespace ennichi {

class ProofBoard {
public:
    /// `folder` is the author's, where the records are kept.
    ProofBoard(std::shared_ptr<const Edition> edition, fs::path folder);

    /// Nothing while it is being worked out.
    [[nodiscard]] std::optional<Proof::Kind> of(const std::string& course, int level) const;
    /// How many levels of the other courses are known to need winning.
    [[nodiscard]] int wanting_outside(const std::string& course) const;
    /// Saves a win as its level's proof, or throws an Error.
    void keep(const Ticket& ticket, const Record& win);

private:
    std::shared_ptr<const Edition> edition_;
    fs::path folder_;
    mutable std::mutex mutex_;
    std::map<std::pair<std::string, int>, Proof::Kind> known_;
    Worker worker_;
};

}  // namespace ennichi
