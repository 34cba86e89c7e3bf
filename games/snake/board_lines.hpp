// Tells what each line of a board file was meant to be. A line with a slip in it is still told as a row or a setting,
// so that the reader can name the slip instead of taking the line for a title.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace snake {

/// Everything that a row may hold.
inline constexpr std::string_view marks = ".#23=^v<>";

struct Line {
    enum class Kind { title, setting, row };

    int number = 0;  ///< From 1.
    std::string_view text;
    Kind kind = Kind::title;
    bool after_gap = false;  ///< A blank line or a comment is right above it.
};

/// The lines of a file that are neither blank nor comments, trimmed. A `title:` line counts as a title.
std::vector<Line> sort_lines(std::string_view file);

/// What stands before and after the colon of "name: value". Both are empty if the line has no colon.
struct Setting {
    std::string name;  ///< In small letters.
    std::string_view value;
};
Setting split_setting(std::string_view line);

/// The setting whose name starts the line, give or take a slip; empty if there is none.
std::string_view setting_meant(std::string_view line);

std::string_view trimmed(std::string_view text);
std::string lowered(std::string_view text);

}  // namespace snake
