#pragma once

#include "layout.hpp"
#include "position_table.hpp"

#include <deque>
#include <memory>

namespace crates {

/// Finds a win with the fewest pushes, or proves that there is none. It works a slice at a time.
///
/// It searches from both ends, pushing from the start and pulling from the goal (the method known as BAE* or DIBBS).
/// A position's rank is the pushes so far, plus an estimate of those to come, plus the amount by which the same kind
/// of estimate falls short of the pushes so far. Ranks never fall along a route, and no win that is still to be found
/// takes fewer pushes than the mean of the two ends' lowest ranks.
class Solver {
public:
    enum class Verdict { thinking, solved, lost, gave_up };

    /// It gives up at whichever comes first. A slice is about 0.2 ms of work, but is counted and not timed.
    struct Limits {
        int slices = 0;
        std::size_t megabytes = 0;
    };
    static constexpr std::size_t most_crates = 128;

    /// Completes the survey if need be. Searches of one board share it.
    Solver(std::shared_ptr<Survey> survey, Position from, Limits limits);

    /// Works for one slice.
    Verdict think();

    /// Works to the end, for callers with no frame to draw.
    Verdict finish();

    [[nodiscard]] const std::vector<Push>& solution() const { return solution_; }
    [[nodiscard]] int slices_used() const { return slices_; }

private:
    using Id = PositionTable::Id;
    enum End : std::uint8_t { start, goal };

    /// The positions that one end has still to expand, by rank. Within a rank the newest goes first.
    struct Frontier {
        std::deque<std::deque<Id>> ranks;
        int lowest_rank = 0;
        std::size_t size = 0;

        void add(int rank, Id id);
        Id take();
    };

    /// A position that is about to be made: its parent, with the crate on `from` moved to `to`.
    struct Child {
        End end = start;
        Id parent = PositionTable::none;
        Cell from = 0;
        Cell to = 0;
        Cell player = 0;
        int least_rank = 0;
    };

    void step();
    void make(const Child& child);
    void expand(End end);
    void conclude();
    [[nodiscard]] Push push_between(Id before, Id after) const;
    bool free_a_piece();

    std::shared_ptr<Survey> survey_;
    Position from_;
    Limits limits_;
    Distances from_start_;
    Layout layout_;
    Matching ahead_;
    Matching behind_;
    PositionTable table_;
    std::vector<Cell> key_;
    std::vector<Child> children_;
    std::array<Frontier, 2> frontiers_;

    Id meeting_ = PositionTable::none;  // where the ends meet on the shortest win so far
    int fewest_pushes_ = PositionTable::unreached;

    Verdict verdict_ = Verdict::thinking;
    std::vector<Push> solution_;
    std::size_t effort_ = 0;
    int slices_ = 0;
};

}  // namespace crates
