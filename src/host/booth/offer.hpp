// Which games, courses and modes a booth has on.
#pragma once

#include "settings/disabled_games.hpp"
#include "settings/settings.hpp"

namespace ennichi {

/// What the command line has narrowed a booth to.
struct Speciality {
    std::string game{}, course{};
    bool rush = false;
};

bool is_on(const BoothSettings& settings, const std::string& game_or_mode);
bool is_on(const BoothSettings& settings, const Game& game, const Course& course);

struct Offer {
    Offer() = default;
    Offer(const Catalogue& catalogue, const BoothSettings& settings, const DisabledGames& bench,
          const Speciality& only);

    std::vector<GameRef> games;  ///< With only the courses that are on.
    std::array<bool, mode_names.size()> modes{};
};

}  // namespace ennichi
