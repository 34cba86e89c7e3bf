// The rules of a Rush: microgames back to back, faster and faster, until four lives are gone.
#pragma once

#include "catalogue/run_spec.hpp"

namespace ennichi::rush {

/// Raise it with any change to what a Tally expects.
inline constexpr int version = 1;
inline constexpr int lives = 4;
/// Four beats of its music, at normal speed.
inline constexpr float interlude_seconds = 2;
/// The ids of its two courses.
inline constexpr std::string_view endless = "endless", showcase = "showcase";

/// How a Rush ranks, by games won, and its medals.
const Course& course();

/// What is fixed about a round before its game is drawn.
struct Round {
    int number;
    int level;
    double speed;
    bool boss;
    std::int64_t seed;

    /// `number` counts from 1.
    static Round of(std::int64_t rush_seed, int number, bool in_showcase);
};

/// One player's Rush so far.
class Tally {
public:
    /// A showcase has no lives to lose, no boss and no rise in speed.
    Tally(std::int64_t seed, bool in_showcase) : seed_(seed), showcase_(in_showcase) {}

    /// The one to play next.
    [[nodiscard]] Round round() const { return Round::of(seed_, static_cast<int>(rounds_.size()) + 1, showcase_); }
    [[nodiscard]] bool expects(const Record& played, const Course& its_course) const;
    /// A round whose game failed costs no life.
    void count(const Record& played);

    [[nodiscard]] int lives() const { return lives_; }
    [[nodiscard]] int wins() const { return wins_; }
    [[nodiscard]] Record record() const;

private:
    std::int64_t seed_;
    bool showcase_;
    int lives_ = rush::lives, wins_ = 0;
    std::vector<Record> rounds_;
};

/// Draws each round's game from a shuffled bag, never the same one twice running.
class Bag {
public:
    Bag(const std::vector<GameRef>& games, std::int64_t seed);

    /// Nothing if there is no rush course to draw. A boss round with no boss course gets an ordinary one.
    std::optional<RunSpec> draw(const Round& round);
    /// For a game that does not work.
    void remove(const GameRef& game);
    /// The games that have a rush course.
    [[nodiscard]] int size() const { return static_cast<int>(quick_.all.size()); }

private:
    struct Pile {
        std::vector<GameRef> all, left;
    };

    Rng rng_;
    Pile quick_, bosses_;
    GameRef last_;
};

}  // namespace ennichi::rush
