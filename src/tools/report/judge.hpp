// Verifies many files in child processes: all cores work, and a record that crashes or hangs its game costs only
// itself.
#pragma once

#include "scores/verifier.hpp"

namespace ennichi {

struct Case {
    fs::path file;
    std::string game;

    Verdict verdict{Verdict::Kind::absent};
    /// Each round of a Rush by itself, since one changed game should not spoil the others.
    std::vector<Verdict::Kind> rounds{};
    bool fatal = false;  ///< The replay ended its process, or never ended.
};

/// Gives each its verdict. What is not replayed, such as a run that crashed, stays `absent`.
void judge(const Catalogue& catalogue, std::span<Case> cases);

}  // namespace ennichi
