// Finds the games. The host knows none by name.
#pragma once

#include "catalogue/game.hpp"

namespace ennichi {

/// What a Rush's record has in place of a game's id.
inline constexpr std::string_view rush_id = "rush";

class Catalogue {
public:
    /// Each folder holds built games, or is one; the first has the anthology's own. Of two games with one id, the first
    /// found stays.
    explicit Catalogue(const std::vector<fs::path>& folders);

    [[nodiscard]] const std::vector<GameRef>& games() const { return games_; }
    /// Why each game that is left out is.
    [[nodiscard]] const std::vector<std::string>& faults() const { return faults_; }
    /// Null if there is none.
    [[nodiscard]] GameRef find(std::string_view id) const;
    /// Throws an Error that lists the games if there is none.
    [[nodiscard]] GameRef game(std::string_view id) const;

private:
    void add(const fs::path& folder, bool added);

    std::vector<GameRef> games_;
    std::vector<std::string> faults_;
};

}  // namespace ennichi
