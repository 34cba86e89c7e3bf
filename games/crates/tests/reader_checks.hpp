#pragma once

#include "src/puzzle/level_file.hpp"

#include <algorithm>

namespace crates::test {

/// What must hold of any bytes at all. The fuzzer and the tests both ask.
inline bool reads_soundly(std::string_view bytes) {
    const LevelFile file = read_level_file(bytes);
    const auto reads_back = [](const LevelFile::Level& level) {
        const LevelFile again = read_level_file(to_text(level.rows) + "Title: " + level.title);
        return again.faults.empty() && again.levels.size() == 1 && again.levels[0].rows == level.rows;
    };
    const auto is_placed = [&](const LevelFile::Fault& fault) {
        return fault.line >= 1 && static_cast<std::size_t>(fault.line) <= bytes.size() + 1 && !fault.message.empty();
    };
    return file.levels.size() + file.faults.size() > 0 && std::ranges::all_of(file.levels, reads_back) &&
           std::ranges::all_of(file.faults, is_placed);
}

}  // namespace crates::test
