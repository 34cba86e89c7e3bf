// A stored score is never believed: it counts only if replaying gives the same result.
#pragma once

#include "catalogue/run_spec.hpp"

namespace ennichi {

struct Verdict {
    enum class Kind : std::uint8_t {
        verified,
        older,   ///< Made under other rules or another layout. It is kept, with its medal, but not ranked.
        absent,  ///< Its game cannot be played here.
        forged,
    };
    Kind kind = Kind::verified;
    std::string reason{};

    explicit operator bool() const { return kind == Kind::verified; }
};

inline constexpr std::array<std::string_view, 4> verdict_names{"verified", "older", "absent", "forged"};

Verdict verify(const Record& record, const Catalogue& catalogue);

}  // namespace ennichi
