#pragma once

#include "src/puzzle/level_file.hpp"
#include "src/solver/solver.hpp"

#include <doctest/doctest.h>

namespace crates::test {

/// The one board in `text`, where | may end a row.
inline Board board_of(std::string_view text) {
    const LevelFile file = read_level_file(text);
    REQUIRE(file.faults.empty());
    REQUIRE(file.levels.size() == 1);
    return std::get<Board>(make_board(file.levels[0].rows));
}

/// -1 if the position is lost.
inline int fewest_pushes(const Board& board, const Position& from) {
    Solver solver{std::make_shared<Survey>(board), from, {.slices = 1000, .megabytes = 64}};
    const Solver::Verdict verdict = solver.finish();
    REQUIRE(verdict != Solver::Verdict::gave_up);
    return verdict == Solver::Verdict::lost ? -1 : static_cast<int>(solver.solution().size());
}

/// An empty room with the player in its top left corner.
inline Rows hall(std::size_t width, std::size_t height) {
    Rows rows(height, '#' + std::string(width - 2, ' ') + '#');
    rows.front() = rows.back() = std::string(width, '#');
    rows[1][1] = '@';
    return rows;
}

/// Far too hard for any search: forty crates, each a long way from the marks.
inline Rows warehouse() {
    Rows rows = hall(100, 100);
    for (std::size_t i = 0; i < 40; ++i) {
        rows[10 + i / 8 * 2][10 + i % 8 * 2] = '$';
        rows[90 + i / 8][90 + i % 8] = '.';
    }
    rows[50] = std::string(100, '#');
    rows[50][50] = ' ';
    return rows;
}

}  // namespace crates::test
