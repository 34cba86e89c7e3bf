#pragma once

#include "catalogue/run_spec.hpp"

namespace ennichi {

/// What a lobby will start.
struct PartyChoice {
    enum class Kind : std::uint8_t { party, brief_party, rush, one_course };
    Kind kind = Kind::party;
    std::optional<RunSpec> course{};

    [[nodiscard]] Words title() const {
        return course ? Words(course->game->title)
                      : Words(std::array{"@party", "@brief-party", "@party-rush"}[static_cast<int>(kind)]);
    }
};

}  // namespace ennichi
