// Tells what one line of a level file is, or was meant to be. level_file.cpp puts the lines together.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace crates {

std::string_view trimmed(std::string_view text, std::string_view blanks = " \t");
bool starts_with_any_case(std::string_view text, std::string_view lower);

/// The line in plain symbols if it belongs to a board, with | between rows.
std::optional<std::string> as_rows(std::string_view line);
/// Whether anything but wall lies between the row's first wall and its last.
bool has_inside(std::string_view row);

/// Whether a line that `as_rows` refuses was meant as a row all the same, given the lines that touch it.
bool is_mistyped_row(std::string_view line, std::string_view above, std::string_view below);
/// Where such a row goes wrong, and how to mend it.
std::string describe_slip(std::string_view line);

/// Whether a line that does not start with "Title:" was meant to.
bool is_mistyped_title(std::string_view line, bool under_board);
/// One of the notes that level files keep about a board, such as "Author: Me". These never name it.
bool is_field(std::string_view note);
bool is_solution_heading(std::string_view note);
/// Whether the line could be the moves of a saved solution, such as "rrU2(dL)".
bool is_moves(std::string_view note);

}  // namespace crates
