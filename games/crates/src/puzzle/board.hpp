#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace crates {

constexpr int largest_side = 100;

/// A square of the board, counted along the rows from the top left.
using Cell = std::uint16_t;

enum Way : std::uint8_t { up, right, down, left };
inline constexpr std::array ways{up, right, down, left};
constexpr Way opposite(Way way) { return static_cast<Way>((way + 2) % 4); }

/// All that moves.
struct Position {
    Cell player = 0;
    std::vector<Cell> crates;

    /// Which crate is on `cell`, if any.
    [[nodiscard]] std::optional<std::size_t> crate_at(Cell cell) const;
    bool operator==(const Position&) const = default;
};

/// The crate on `from` goes one cell that way.
struct Push {
    Cell from = 0;
    Way way = up;
};

/// `floor` and `mark` are the cells inside the player's walls. An `ornament` is a crate on a mark outside them.
enum class Tile : std::uint8_t { outside, wall, ornament, floor, mark };

/// All that stays still. The floor never touches the edge, so a floor cell always has four neighbours.
struct Board {
    int width = 0;
    int height = 0;
    std::vector<Tile> tiles;
    std::vector<Cell> marks;
    Position start;

    [[nodiscard]] std::size_t size() const { return tiles.size(); }
    [[nodiscard]] Cell cell(int column, int row) const { return static_cast<Cell>(row * width + column); }
    [[nodiscard]] int column(Cell cell) const { return cell % width; }
    [[nodiscard]] int row(Cell cell) const { return cell / width; }
    [[nodiscard]] Cell next(Cell cell, Way way) const {
        const int stride = way == up || way == down ? width : 1;
        return static_cast<Cell>(way == right || way == down ? cell + stride : cell - stride);
    }
    [[nodiscard]] Cell behind(Cell cell, Way way) const { return next(cell, opposite(way)); }
    [[nodiscard]] Way way_between(Cell from, Cell neighbour) const {
        if (row(from) == row(neighbour)) return neighbour > from ? right : left;
        return neighbour > from ? down : up;
    }
    [[nodiscard]] bool is_floor(Cell cell) const { return tiles[cell] >= Tile::floor; }
    [[nodiscard]] bool is_mark(Cell cell) const { return tiles[cell] == Tile::mark; }
    [[nodiscard]] bool is_solved(const Position& position) const;
};

/// A board as text: # wall, @ player, $ crate, . mark, * crate on a mark, + player on a mark, space floor.
using Rows = std::vector<std::string>;

struct BoardFault {
    int row = 0;
    std::string message;
};

std::variant<Board, BoardFault> make_board(const Rows& rows);

/// One of the eight turned and mirrored forms of a board; form 0 is the board itself.
Rows turned(const Rows& rows, unsigned form);

/// The shortest walk that pushes nothing.
std::optional<std::vector<Way>> walk(const Board& board, const Position& position, Cell to);

/// Appends the steps that make a legal push, and moves `position` on.
void add_steps(const Board& board, Position& position, Push push, std::vector<Way>& steps);

/// The steps that take the crate on `from` to `to` in the fewest pushes, moving no other.
std::optional<std::vector<Way>> haul(const Board& board, const Position& position, Cell from, Cell to);

}  // namespace crates
