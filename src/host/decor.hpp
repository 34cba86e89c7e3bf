// Pictures that several of the host's scenes share.
#pragma once

#include "scores/boards.hpp"

#include <span>

namespace ennichi {

/// The night street with its lanterns and fireworks.
void draw_street(Canvas& canvas);
/// The quieter night behind lists and cards.
void draw_night(Canvas& canvas);

/// The window of the big stall, when the stall's middle is at `at`.
Rect stall_window(Vec2 at, float scale = 1);
/// Draw what is in its window first.
void draw_big_stall(Canvas& canvas, Vec2 at, Colour colour, float scale = 1);

/// `medal` is 1 for bronze to 3 for gold, or 0 for the outline of one that is still to be won.
void draw_medal(Canvas& canvas, int medal, Vec2 at, float scale = 1);

/// When it was played: as "14:05" today, and "01-02" before.
std::string short_time(const Score& score);
/// Who plays against whom, as "2 vs 2".
Words sort_of(const Course& course);
/// The name of a measure: a stat's is the game's text of that key.
Words measure_name(const Measure& measure, const Texts& texts);
/// The best value so far of what a course ranks by first.
std::optional<int> best_value(const Boards& boards, const RunSpec& spec);

/// The first rows of a board, one for each 48 pixels of `box`. The row of the run with the identity `mine` is lit.
void draw_board(Canvas& canvas, Rect box, std::span<const Score> scores, const Course& course,
                std::string_view mine = "");
/// `score` is null for a place that is still to be taken.
void draw_board_row(Canvas& canvas, Rect line, int rank, const Score* score, const Course& course, bool lit);
/// A board under a roof, like the street's plaque.
void draw_board_card(Canvas& canvas, Rect box, const Words& title, std::span<const Score> scores, const Course& course);
/// A person's or a file's text, which is never taken for a key.
inline Words verbatim(const std::string& text) { return Phrase::same(text); }

}  // namespace ennichi
