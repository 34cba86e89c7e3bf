// How hard each round of a Rush is, and which game it gets.
#pragma once

#include "catalogue/run_spec.hpp"

namespace ennichi {

/// What is fixed about a round of a Rush before its game is drawn.
struct RushPace {
    static constexpr int rounds_per_boss = 10;

    int number;  ///< From 1.
    int level;
    double speed;
    bool boss;
    std::int64_t seed;
    bool opening = false;  ///< It gets one of the plainest games.

    /// A showcase has no boss, and gets no harder.
    static RushPace of(std::int64_t rush_seed, int number, bool showcase);
};

/// Draws each round's game from a shuffled bag, never the same one twice running. Bosses that are no part of a big game
/// come first.
class RushBag {
public:
    RushBag(const std::vector<GameRef>& games, std::int64_t seed);
    /// Nothing if there is no rush course to draw. A boss round with no boss course gets an ordinary one.
    std::optional<RunSpec> draw(const RushPace& pace);
    void remove(const std::string& game_id);
    /// No game with a rush course is left.
    [[nodiscard]] bool empty() const { return quick_.all.empty(); }

private:
    struct Pile {
        std::vector<GameRef> all;
        std::vector<GameRef> left;  ///< Shuffled, and yet to have their turn.
    };
    void refill(Pile& pile);

    Rng rng_;
    Pile quick_, bosses_;
    GameRef last_;
};

}  // namespace ennichi
