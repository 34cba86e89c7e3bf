// Which levels of which courses are proven for one edition. That is worked out off the frame, in a runner of its own.
#pragma once

#include "maker/solo/workbench.hpp"
#include "runner/proof.hpp"
#include "system/worker.hpp"

namespace ennichi {

class ProofBoard {
public:
    /// `folder` is the author's, where the records are kept.
    ProofBoard(std::shared_ptr<const Edition> edition, fs::path folder, Command runner_wrapper);
    ~ProofBoard() { runner_.cancel(); }

    /// Nothing while it is being worked out.
    [[nodiscard]] std::optional<Proof::Kind> of(const std::string& course, int level) const;
    /// How many levels of the other courses are known to need winning.
    [[nodiscard]] int wanting_outside(const std::string& course) const;
    /// Saves a win as its level's proof, or throws an Error.
    void keep(const RunSpec& spec, const Record& win);
    /// Waits until all is worked out.
    void catch_up() const { prover_.wait(); }

private:
    void prove_one(const RunSpec& spec);

    std::shared_ptr<const Edition> edition_;
    fs::path folder_;
    mutable std::mutex mutex_;
    std::map<std::pair<std::string, int>, Proof::Kind> known_;
    JobRunner runner_;
    Worker prover_;
};

}  // namespace ennichi
