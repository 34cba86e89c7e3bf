// The party course: two to four ships hop between the same stars for the same letters, and knock each other off them.
#pragma once

#include "voyage.hpp"

#include <ennichi/party.hpp>

namespace courier {

inline constexpr int parcel_points = 5;

struct Racer {
    Voyage voyage;
    int bumped_at = -ticks(9);  ///< The tick when a rival last took its star.
    bool flung = false;         ///< It leaves its orbit in its next tick, with no press.

    [[nodiscard]] int star() const { return voyage.progress.orbit.star; }
    [[nodiscard]] bool holds(int a_star) const { return voyage.phase == Phase::orbit && !flung && star() == a_star; }
};

/// A letter or the parcel, waiting on a star.
struct Post {
    bool is_parcel = false;
    int since = 0;  ///< The tick when it set out for the star.
    Vec2 from;      ///< Where it set out from, on the map.
};

struct Race {
    Chart chart;
    PerPlayer<Racer> racers;
    std::vector<std::optional<Post>> post;  ///< For each star.
    std::optional<int> carrier;             ///< The seat that has the parcel.
    int parcel_came_at = 0;                 ///< A tick; 0 until it comes.
    int overtime = 0;                       ///< Ticks played on because the lead was shared.

    explicit Race(Context& game);
    void tick(Players players, Context& game);
    void draw(Canvas& canvas) const;

    /// The seat whose ship circles a star.
    [[nodiscard]] std::optional<int> holder_of(int star) const;

private:
    void fly(const Player& player, Players players, Context& game);
    void collect(const Player& player, Context& game);
    void rob(const Player& thief, const Player& victim, Context& game);
    void wreck(const Player& player, Context& game);
    void bring_back(Racer& racer, Context& game) const;
    void bring_parcel(Context& game);
    void break_tie(Players players, Context& game);
    /// Whether a star has no post on it, and no ship on it or on its way.
    [[nodiscard]] bool is_free(int star) const;
    [[nodiscard]] std::optional<int> free_star(Rng& rng) const;
};

}  // namespace courier
