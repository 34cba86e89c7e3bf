#include "survey.hpp"

#include <algorithm>

namespace crates {
namespace {

int cost_of(int pushes) { return pushes == never ? Matching::impossible : pushes; }

}  // namespace

Survey::Survey(Board board)
    : board_{std::move(board)}, sides_{board_, board_.start.player},
      to_any_mark_{pushes_to(board_, sides_, board_.marks)}, allowed_(board_.size()) {
    for (std::size_t cell = 0; cell < board_.size(); ++cell) {
        if (!board_.is_floor(cell)) continue;
        for (const Way way : ways) {
            const Cell to = board_.next(cell, way);
            if (board_.is_floor(board_.behind(cell, way)) && board_.is_floor(to) &&
                can_reach_a_mark(sides_.spot(to, cell))) {
                allowed_[cell] |= 1U << way;
            }
        }
    }
}

void Survey::measure_next_mark() { to_marks_.push_back(pushes_to(board_, sides_, {board_.marks[to_marks_.size()]})); }

std::optional<Cell> Matching::pair(const Distances& distances, const Sides& sides, std::span<const Cell> crates,
                                   Cell player) {
    const std::size_t count = crates.size();
    marks_.assign(count, {});
    offers_.assign(count, 0);
    costs_.resize(count * count);
    for (std::size_t crate = 0; crate < count; ++crate) {
        const Spot spot = sides.spot(crates[crate], player);
        for (std::size_t mark = 0; mark < count; ++mark) {
            costs_[crate * count + mark] = cost_of(distances[mark][spot]);
        }
        if (!find_mark_for(static_cast<int>(crate))) return crates[crate];
    }
    cost_ = 0;
    for (std::size_t mark = 0; mark < count; ++mark) cost_ += costs_[marks_[mark].crate * count + mark];
    return std::nullopt;
}

/// Dijkstra's search for the nearest free mark. The prices keep every step of it from being negative.
bool Matching::find_mark_for(int crate) {
    const int count = static_cast<int>(marks_.size());
    for (Mark& mark : marks_) mark = {.crate = mark.crate, .price = mark.price, .distance = impossible};
    int last = -1;
    int distance = 0;
    for (int mover = crate; mover >= 0; mover = marks_[last].crate) {
        const int* costs = &costs_[mover * count];
        const int base = distance - offers_[mover];
        int nearest = -1;
        distance = impossible / 2;
        for (int i = 0; i < count; ++i) {
            Mark& mark = marks_[i];
            if (mark.settled) continue;
            if (const int through = base + costs[i] - mark.price; through < mark.distance) {
                mark.distance = through;
                mark.previous = last;
            }
            if (mark.distance < distance || (mark.distance == distance && mark.crate < 0)) {
                distance = mark.distance;
                nearest = i;
            }
        }
        if (nearest < 0 || distance >= impossible / 2) return false;
        last = nearest;
        marks_[last].settled = true;
    }
    offers_[crate] = distance;
    for (Mark& mark : marks_) {
        if (!mark.settled || mark.crate < 0) continue;
        offers_[mark.crate] += distance - mark.distance;
        mark.price -= distance - mark.distance;
    }
    // Each crate along the way moves on to the next mark, which frees the first mark for the new crate.
    for (; last >= 0; last = marks_[last].previous) {
        const int previous = marks_[last].previous;
        marks_[last].crate = previous < 0 ? crate : marks_[previous].crate;
    }
    return true;
}

int Matching::cost_after(const Distances& distances, std::size_t crate, Spot spot) const {
    int offer = impossible;
    for (std::size_t mark = 0; mark < marks_.size(); ++mark) {
        offer = std::min(offer, cost_of(distances[mark][spot]) - marks_[mark].price);
    }
    return offer >= impossible ? impossible : cost_ - offers_[crate] + offer;
}

}  // namespace crates
