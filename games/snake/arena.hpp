// The party course: dragons race for the same dango, and one that runs into a rival spills what it has grown by.
// The rules are in arena.cpp and the picture in arena_view.cpp.
#pragma once

#include "snake.hpp"

#include <ennichi/party.hpp>

namespace snake {

/// One player's dragon.
struct Rider {
    Dragon dragon;
    int cloud_steps = 0;  ///< For how many more steps it flies on a cloud, over the others.
    int dizzy_steps = 0;  ///< For how many more it lies where it crashed.
    int crash_tick = 0;
    int entry_tick = 0;
    std::optional<Food> meal{};  ///< Its latest.
    int meal_tick = 0;

    [[nodiscard]] bool is_dizzy() const { return dizzy_steps > 0; }
    [[nodiscard]] bool is_flying() const { return cloud_steps > 0; }
    /// Whether it can hit a rival, and be hit.
    [[nodiscard]] bool is_solid() const { return !is_dizzy() && !is_flying(); }
};

struct Arena {
    static constexpr int columns = 17, rows = 9;
    static constexpr Cell middle{columns / 2, rows / 2};
    static constexpr int shortest = 4, longest = 12;  ///< A dragon's length.
    static constexpr int gold_worth = 3;
    static constexpr int cloud_steps = 7, dizzy_steps = 4;
    static constexpr int calm_pace = ticks(0.27), rush_pace = ticks(0.22);
    static constexpr int gold_rush_tick = ticks(30);  ///< The dragons speed up, and the dango turn to gold.
    static constexpr int heap_tick = ticks(35);       ///< A heap of golden dango lands in the middle.
    static constexpr int heap_reach = 2;              ///< In steps from the middle.

    Board board{.columns = columns,
                .rows = rows,
                .rocks = std::vector<bool>(std::size_t{columns} * rows),
                .edges = Edges::walls};
    Layout layout{board, party_field.shrunk(18)};
    PerPlayer<Rider> riders;
    std::vector<Food> foods;

    int now = 0;  ///< The tick.
    // All the dragons step together.
    int steps = 0;
    int step_ticks = calm_pace;
    int glided = calm_pace;

    explicit Arena(Context& game);
    void tick(Players players, Context& game);
    void draw(Canvas& canvas) const;

    /// The seat of a rival whose body will still be on this cell after the next step.
    [[nodiscard]] std::optional<int> blocker(Cell cell, int seat) const;
    /// The way of a dragon's next step. It swerves by itself from the fence and from its own body, if it can.
    [[nodiscard]] Cell way_of(const Dragon& dragon, int seat) const;
    /// How many steps it could go straight on this way before meeting either.
    [[nodiscard]] int room(const Dragon& dragon, Cell way) const;

private:
    void hear(const Player& player, Context& game);
    void step(Players players, Context& game);
    void advance(const Player& player, Cell way, Context& game);
    void crash(const Player& player, Context& game);
    void serve(Context& game);
    void lay(Cell cell, bool golden);
    void break_tie(Players players, Context& game) const;
};

constexpr int steps_between(Cell one, Cell other) {
    return std::max(one.x - other.x, other.x - one.x) + std::max(one.y - other.y, other.y - one.y);
}

}  // namespace snake
