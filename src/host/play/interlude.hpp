// The four beats between two games of a Rush: the result, the round, the command, and the zoom out of the stall.
#pragma once

#include "host/play/split_screen.hpp"
#include "match/rush.hpp"

namespace ennichi {

class Interlude {
public:
    static constexpr int beats = 4;
    /// The beats on which the new round is shown, and its command is given.
    static constexpr float round_beat = 1, command_beat = 2;

    /// After the rounds that `rush` has counted so far. `goes_on` if another follows.
    Interlude(const Rush& rush, bool goes_on);

    /// The first interlude opens with a card that says what a Rush is, and gives way to the first command.
    void introduce(Words title);

    float beat = 0;
    GameRef closed;  ///< A game that has just failed.

    /// `last` is null before the first game, and `next` after the last.
    void draw(Canvas& canvas, SplitScreen* last, SplitScreen* next) const;
    /// The key of what has just become harder, or null.
    [[nodiscard]] const char* news() const;
    /// Somebody won the last game, or nobody lost it.
    [[nodiscard]] bool happy() const;
    [[nodiscard]] double speed() const { return next_.speed; }
    /// The round that its drum shows now.
    [[nodiscard]] int round_shown() const { return beat >= round_beat ? next_.number : last_.number; }

private:
    [[nodiscard]] Mood mood_after_game() const;
    /// So quick that a zoom, a slammed headline or one more headline would only flicker.
    [[nodiscard]] bool is_hurried() const { return speed() > 1.3; }
    [[nodiscard]] float age_of_headline(float mark) const;
    /// Real seconds since a beat.
    [[nodiscard]] float since(float mark) const;
    void draw_result(Canvas& canvas) const;
    void draw_opening(Canvas& canvas) const;

    std::optional<Words> title_;

    RushPace last_, next_;                  // They are the same before the first game, and after the last.
    std::vector<int> lives_;                // Of each player; none in a showcase.
    std::vector<std::optional<bool>> won_;  // The last game, by player; none before the first.
};

}  // namespace ennichi
