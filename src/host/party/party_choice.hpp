#pragma once

#include "catalogue/run_spec.hpp"

namespace ennichi {

/// What a lobby will start.
struct PartyChoice {
    enum class Kind : std::uint8_t { party, brief_party, rush, one_course };
    Kind kind = Kind::party;
    std::optional<RunSpec> course{};

    [[nodiscard]] Words title() const {
        if (course) return course->course->is_shared() ? course->course->title : course->game->title;
        return std::array{"@party", "@brief-party", "@party-rush"}[static_cast<int>(kind)];
    }
};

}  // namespace ennichi
