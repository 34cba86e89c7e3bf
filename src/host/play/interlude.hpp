// The four beats between two games of a Rush: the result, the round, the command, and the zoom out of the stall.
#pragma once

#include "host/play/split_screen.hpp"
#include "match/rush.hpp"

namespace ennichi {

struct Interlude {
    static constexpr int beats = 4;

    float beat = 0;
    rush::Round round = rush::Round::of(0, 1, false), before = round;
    std::vector<int> lives;                ///< Of each player; none in a showcase.
    std::vector<std::optional<bool>> won;  ///< The last game, by each player who played it.

    /// Either arena may be null: before the first game, and after the last.
    void draw(Canvas& canvas, SplitScreen* last, SplitScreen* next) const;
    /// The key of what has just become harder, or null.
    [[nodiscard]] const char* news() const;
    [[nodiscard]] bool happy() const;

private:
    /// Real seconds since a beat.
    [[nodiscard]] float since(float mark) const;
    void draw_result(Canvas& canvas, bool goes_on) const;
};

}  // namespace ennichi
