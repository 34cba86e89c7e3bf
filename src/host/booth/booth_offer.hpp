// Which games, courses and modes a booth has on.
#pragma once

#include "host/game_library.hpp"

namespace ennichi {

/// What the command line has narrowed a booth to.
struct Speciality {
    std::string game{}, course{};
    bool rush = false;
};

bool is_on(const BoothSettings& settings, const std::string& game_or_mode);
bool is_on(const BoothSettings& settings, const Game& game, const Course& course);

/// Takes from the offer all that the operator has not put on.
void narrow_for_booth(Offer& offer, const BoothSettings& settings, const Speciality& only);

}  // namespace ennichi
