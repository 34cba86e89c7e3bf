// A course of Snake as data: a grid and the settings that go with it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace snake {

/// A place on the board, or a way to go from one.
struct Cell {
    int x = 0, y = 0;

    constexpr bool operator==(const Cell&) const = default;
    constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
    constexpr Cell operator-() const { return {-x, -y}; }
    /// A quarter turn clockwise.
    [[nodiscard]] constexpr Cell turned() const { return {-y, x}; }
};

inline constexpr Cell up{0, -1}, down{0, 1}, left{-1, 0}, right{1, 0};
inline constexpr std::array<Cell, 4> ways{up, down, left, right};

enum class Edges : std::uint8_t { wrap, walls };
enum class Feeding : std::uint8_t { chain, timed, trail };
enum class Goal : std::uint8_t { survive, race };

struct Board {
    static constexpr int smallest = 5, widest = 25, tallest = 15;
    static constexpr int shortest_step_ms = 50, longest_step_ms = 1000;
    static constexpr int unreachable = widest * tallest;

    int columns = 0, rows = 0;
    std::vector<bool> rocks;  ///< By `index`, at the level that the board was read for.
    Cell start, heading = right;
    int length = 1;

    Edges edges = Edges::wrap;
    Feeding feeding = Feeding::chain;
    Goal goal = Goal::survive;
    int quota = 0;
    int step_ms = 250;
    int seconds = 0;  ///< 0 leaves it to game.json.

    bool operator==(const Board&) const = default;
    [[nodiscard]] int size() const { return columns * rows; }
    [[nodiscard]] int index(Cell cell) const { return cell.y * columns + cell.x; }
    [[nodiscard]] Cell cell(int index) const { return {index % columns, index / columns}; }
    [[nodiscard]] bool holds(Cell cell) const {
        return cell.x >= 0 && cell.x < columns && cell.y >= 0 && cell.y < rows;
    }
    /// Where one step leads; nowhere if that is a wall or a rock.
    [[nodiscard]] std::optional<Cell> beyond(Cell from, Cell way) const;
    /// By `index`, the steps from the nearest of `sources` that keep off the `blocked` cells.
    [[nodiscard]] std::vector<int> distances(std::vector<Cell> sources, const std::vector<bool>& blocked) const;
};

}  // namespace snake
