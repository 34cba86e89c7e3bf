#pragma once

#include "board.hpp"

namespace crates {

/// A crate's cell together with the side of it that the player is on: four numbers a cell.
using Spot = std::uint16_t;
constexpr Cell cell_of(Spot spot) { return spot / 4; }

/// A crate in a corridor or a doorway cuts the floor in two, and the player cannot get round it. This knows where
/// that happens, from one depth-first walk of the floor (Hopcroft and Tarjan's cut vertices).
class Sides {
public:
    /// The cells in `blocked` count as walls.
    Sides(const Board& board, Cell player, const std::vector<Cell>& blocked = {});

    [[nodiscard]] bool is_open(Cell cell) const { return visits_[cell].first != 0; }

    /// The same for two places of the player exactly when one can walk between them, round a crate on `crate`.
    [[nodiscard]] Spot spot(Cell crate, Cell player) const {
        const Visit& cut = visits_[crate];
        const Cell order = visits_[player].first;
        for (Spot side = 0; side < cut.branch_count; ++side) {
            const Visit& branch = visits_[cut.branches[side]];
            if (order >= branch.first && order <= branch.last) return crate * 4 + side;
        }
        return crate * 4 + 3;  // the side that is none of the branches
    }

private:
    struct Visit {
        Cell first = 0;   // when the walk came here, from 1
        Cell last = 0;    // when it came to the last cell beyond this one
        Cell lowest = 0;  // the earliest cell that touches any of those
        Cell branch_count = 0;
        std::array<Cell, 4> branches{};  // neighbours that lead to floor which only this cell joins to the rest
    };
    std::vector<Visit> visits_;
};

constexpr std::uint16_t never = 0xFFFF;

/// For each spot, the fewest pushes that take a lone crate from there to one of `targets`, or `never`.
std::vector<std::uint16_t> pushes_to(const Board& board, const Sides& sides, const std::vector<Cell>& targets);

/// For each spot, the fewest pushes that bring a lone crate there from one of `starts`, or `never`.
std::vector<std::uint16_t> pushes_from(const Board& board, const Sides& sides, const std::vector<Spot>& starts);

}  // namespace crates
