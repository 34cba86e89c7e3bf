// Verifies many files in child processes: all cores work, and a record that crashes or hangs its game costs only
// itself.
#pragma once

#include "catalogue/verify.hpp"

namespace ennichi {

struct Judgement {
    Verdict verdict;
    /// Each round of a Rush by itself, since one changed game should not spoil the others.
    std::vector<Verdict::Kind> rounds{};
    bool fatal = false;  ///< The replay ended its process, or never ended.
};

/// One for each file, in order. A run that crashed is not replayed: it counts as `absent`.
std::vector<Judgement> judge(const Catalogue& catalogue, const std::vector<fs::path>& files);

}  // namespace ennichi
