#pragma once

#include "board.hpp"

#include <string_view>

namespace crates {

constexpr std::size_t largest_file = std::size_t{16} << 20U;

/// What a text level file (.xsb, .sok, .txt) holds.
struct LevelFile {
    struct Level {
        std::string title;  // the file's own bytes, and empty if it gives none
        Rows rows;          // make_board() accepts them
    };
    struct Fault {
        int line = 0;  // from 1
        std::string message;
    };

    std::vector<Level> levels;
    std::vector<Fault> faults;  // never empty when `levels` is
};

/// Takes any bytes. A faulty board becomes a fault, and the others still load.
LevelFile read_level_file(std::string_view bytes);

/// Rows as the lines of a level file.
std::string to_text(const Rows& rows);

}  // namespace crates
