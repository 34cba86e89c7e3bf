// Reads boards from text, ours and the players' own alike. docs/snake.md describes the file.
#pragma once

#include "board.hpp"

#include <string>
#include <string_view>

namespace snake {

/// The first thing that is wrong with a board.
struct Fault {
    int line = 0;
    std::string message;
};

/// One board's part of a file.
struct Listing {
    std::string title;
    std::string text;  ///< Reads as the same board by itself.
    Board board;
    std::optional<Fault> fault;
};

inline constexpr int most_boards = 100;

/// Every board in a file, as it is at `level`.
std::vector<Listing> read_boards(std::string_view file, int level);

/// A listing's `text`, to play it. Records carry such texts, so this takes only the rows and the settings, and does not
/// judge any other line as `read_boards` would.
Listing read_listed_board(std::string_view text, int level);

}  // namespace snake
