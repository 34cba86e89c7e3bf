#pragma once

#include "../puzzle/sides.hpp"

#include <span>

namespace crates {

/// For each of some places, the pushes between it and every spot.
using Distances = std::vector<std::vector<std::uint16_t>>;

/// What can be known of a board before any search: how far a lone crate is from the marks.
class Survey {
public:
    explicit Survey(Board board);

    /// Measures the way to one more mark, since a large board cannot do them all in one frame.
    void measure_next_mark();
    [[nodiscard]] bool is_complete() const { return to_marks_.size() == board_.marks.size(); }

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] const Sides& sides() const { return sides_; }
    [[nodiscard]] const Distances& to_marks() const { return to_marks_; }
    [[nodiscard]] bool can_reach_a_mark(Spot spot) const { return to_any_mark_[spot] != never; }

    /// Whether the push could be part of a win, as far as the walls alone can tell.
    [[nodiscard]] bool allows(Push push) const { return (allowed_[push.from] >> push.way & 1U) != 0; }

private:
    Board board_;
    Sides sides_;
    std::vector<std::uint16_t> to_any_mark_;
    Distances to_marks_;
    std::vector<std::uint8_t> allowed_;  // a bit for each way
};

/// The cheapest way to give each crate a mark of its own, by the Hungarian method. Crates only get in each other's
/// way, so its cost is a lower bound on the pushes left. The "marks" may be any places, such as where the crates began.
class Matching {
public:
    static constexpr int impossible = 1 << 28;

    /// Pairs the crates with marks. If that is impossible, returns a crate that is left without one.
    std::optional<Cell> pair(const Distances& distances, const Sides& sides, std::span<const Cell> crates, Cell player);

    [[nodiscard]] int cost() const { return cost_; }

    /// A lower bound on the cost once crate number `crate` has moved to `spot`; far quicker than pairing again.
    [[nodiscard]] int cost_after(const Distances& distances, std::size_t crate, Spot spot) const;

private:
    bool find_mark_for(int crate);

    struct Mark {
        int crate = -1;
        int price = 0;
        int distance = 0;   // from the crate being placed, by way of others that give up their marks
        int previous = -1;  // the mark before this one on that way
        bool settled = false;
    };
    std::vector<Mark> marks_;
    std::vector<int> costs_;   // a row of marks for each crate
    std::vector<int> offers_;  // for each crate, the least of cost minus price
    int cost_ = 0;
};

}  // namespace crates
