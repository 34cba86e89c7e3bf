// One puzzle in play.
#pragma once

#include "puzzle/history.hpp"
#include "solver/survey.hpp"

namespace crates {

constexpr int most_stars = 3;

/// Three for par, two for a little over and one for any win. Each hint takes one away, down to a least of one.
int stars_for(int pushes, int par, int hints);

class Round {
public:
    enum class Move { blocked, walked, pushed };

    Round(Board board, std::optional<int> par);

    Move move(Way way);
    // Each of these says whether it did anything.
    bool undo();
    bool redo();
    bool restart();
    bool take_hint();

    [[nodiscard]] const Board& board() const { return survey_.board(); }
    [[nodiscard]] const History& history() const { return history_; }
    [[nodiscard]] const Snapshot& now() const { return history_.now(); }
    [[nodiscard]] const Position& position() const { return now().position; }
    [[nodiscard]] bool is_solved() const { return board().is_solved(position()); }
    /// A crate that shows the position to be lost.
    [[nodiscard]] std::optional<Cell> stuck() const { return stuck_; }
    /// Unknown for a player's own board.
    [[nodiscard]] std::optional<int> par() const { return par_; }
    [[nodiscard]] int hints() const { return hints_; }
    /// A hint lasts through walking and undoing, until the next push.
    [[nodiscard]] bool shows_hint() const { return shows_hint_; }

private:
    void look_for_stuck_crate();

    Survey survey_;
    History history_;
    std::optional<int> par_;
    std::optional<Cell> stuck_;
    int hints_ = 0;
    bool shows_hint_ = false;
};

/// A built-in board's par comes from its title, such as "par 12". A player's board is stored without its title, and so
/// has no par.
struct Puzzle {
    Rows rows;
    std::optional<int> par;
};

/// Throws if the course has no board, or a faulty one.
std::vector<Puzzle> puzzles_in(std::string_view course);

}  // namespace crates
