// The games that the host has: which are installed, which have failed, and which are on offer.
#pragma once

#include "scores/boards.hpp"
#include "settings/disabled_games.hpp"
#include "settings/settings.hpp"
#include "stage/stage.hpp"

namespace ennichi {

/// What the street has on offer. These defaults are those at home.
struct Offer {
    std::vector<GameRef> games;  ///< With only the courses that are on.
    std::array<bool, mode_names.size()> modes{true, true, true, true};
    int levels = top_level;
    /// Whoever plays is a stranger, who may change nothing for the next and cares most for today's boards.
    bool is_public = false;

    [[nodiscard]] bool has(Mode mode) const { return modes[static_cast<int>(mode)]; }
    /// Of the boards that are shown first.
    [[nodiscard]] Period period() const { return is_public ? Period::today : Period::all_time; }
};

class GameLibrary {
public:
    /// Icons are added to `assets`.
    GameLibrary(Catalogue catalogue, const fs::path& data_folder, Assets& assets);

    /// It is given the record that reproduces each failure.
    std::function<void(const Record&)> on_failure;
    GameRef in_focus;  ///< The one that a dropped file is offered to first.

    [[nodiscard]] const Catalogue& catalogue() const { return catalogue_; }
    [[nodiscard]] const Offer& offer() const { return offer_; }
    /// It changes whenever the offer does.
    [[nodiscard]] int edition() const { return edition_; }
    /// Makes the offer anew, of the games that work, and from now on lets `narrow` take from it.
    void narrow_offer(std::function<void(Offer&)> narrow);

    /// Counts it as one failure if the game fails on any of these stages, even once they have gone.
    void watch(const std::vector<Stage*>& stages, const std::string& mode);
    [[nodiscard]] const DisabledGames& disabled() const { return disabled_; }
    /// Those that have failed at least once.
    [[nodiscard]] std::vector<GameRef> failed_games() const;
    void pardon(const std::string& game_id);

    /// Call it every frame. Now and then, off the frame, it looks whether games have been imported or removed.
    void advance(double seconds);
    /// Looks now, and waits for that.
    void catch_up();
    /// Switches to the new catalogue if a look has found one, and returns whether it did.
    bool adopt_new_catalogue();

    /// The sprite for a game's stall.
    std::string icon(const Game& game);

private:
    void make_offer();
    void note_failure(const RunReport& report, const std::string& mode);

    Catalogue catalogue_;
    DisabledGames disabled_;
    Assets& assets_;
    std::function<void(Offer&)> narrow_;
    Offer offer_;
    int edition_ = 0;

    double until_look_;
    std::optional<Catalogue> new_catalogue_;  // Written by `looker_`; read it only while that is idle.
    Worker looker_;
};

}  // namespace ennichi
