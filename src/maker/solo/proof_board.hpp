// Which levels of which courses are proven for one edition. A child process replays them, so that those runs cannot
// touch the game's globals, print on the terminal or stop at its author's breakpoints.
#pragma once

#include "maker/solo/workbench.hpp"
#include "runner/proof.hpp"

namespace ennichi {

class ProofBoard {
public:
    /// `folder` is the author's, where the records are kept.
    ProofBoard(std::shared_ptr<const Edition> edition, fs::path folder);

    /// Takes in what the child has found so far.
    void update();
    /// Nothing while it is being worked out.
    [[nodiscard]] std::optional<Proof::Kind> of(const std::string& course, int level) const;
    /// How many levels of the other courses are known to need winning.
    [[nodiscard]] int wanting_outside(const std::string& course) const;
    /// Saves a win as its level's proof, or throws an Error.
    void keep(const RunSpec& spec, const Record& win);

private:
    std::shared_ptr<const Edition> edition_;
    fs::path folder_, report_;
    Process child_;
    bool complete_ = false;
    std::map<std::pair<std::string, int>, Proof::Kind> known_;
};

}  // namespace ennichi
