#include "sides.hpp"

#include <algorithm>

namespace crates {
namespace {

/// Breadth-first search over spots. `move(crate, stand, way)` says where a crate gets to when the player stands next
/// to it, on that side, or gives nothing.
template <typename Move>
std::vector<std::uint16_t> spread(const Board& board, const Sides& sides, std::vector<Spot> queue, Move move) {
    std::vector<std::uint16_t> pushes(board.size() * 4, never);
    for (const Spot spot : queue) pushes[spot] = 0;
    for (std::size_t done = 0; done < queue.size();) {
        const Spot spot = queue[done++];
        const Cell crate = cell_of(spot);
        for (const Way way : ways) {
            const Cell stand = board.next(crate, way);
            if (!sides.is_open(stand) || sides.spot(crate, stand) != spot) continue;
            const std::optional<Spot> next = move(crate, stand, way);
            if (!next || pushes[*next] != never) continue;
            pushes[*next] = pushes[spot] + 1;
            queue.push_back(*next);
        }
    }
    return pushes;
}

}  // namespace

Sides::Sides(const Board& board, Cell player, const std::vector<Cell>& blocked) : visits_(board.size()) {
    std::vector<bool> is_blocked(board.size());
    for (const Cell cell : blocked) is_blocked[cell] = true;

    struct Frame {
        Cell cell;
        std::size_t ways_tried;
    };
    std::vector<Frame> path;
    Cell clock = 0;
    const auto enter = [&](Cell cell) {
        visits_[cell].first = visits_[cell].lowest = ++clock;
        path.push_back({cell, 0});
    };
    enter(player);
    while (!path.empty()) {
        const Cell cell = path.back().cell;
        Visit& visit = visits_[cell];
        if (path.back().ways_tried < ways.size()) {
            const Cell next = board.next(cell, ways[path.back().ways_tried++]);
            if (is_open(next)) {
                visit.lowest = std::min(visit.lowest, visits_[next].first);
            } else if (board.is_floor(next) && !is_blocked[next]) {
                enter(next);
            }
            continue;
        }
        visit.last = clock;
        path.pop_back();
        if (path.empty()) break;
        Visit& parent = visits_[path.back().cell];
        parent.lowest = std::min(parent.lowest, visit.lowest);
        if (visit.lowest >= parent.first) parent.branches[parent.branch_count++] = cell;
    }
}

std::vector<std::uint16_t> pushes_to(const Board& board, const Sides& sides, const std::vector<Cell>& targets) {
    std::vector<Spot> spots;
    for (const Cell target : targets) {
        for (const Way way : ways) {
            const Cell stand = board.next(target, way);
            if (sides.is_open(stand)) spots.push_back(sides.spot(target, stand));
        }
    }
    return spread(board, sides, spots, [&](Cell /*crate*/, Cell stand, Way way) {
        const Cell back = board.next(stand, way);
        return sides.is_open(back) ? std::optional{sides.spot(stand, back)} : std::nullopt;
    });
}

std::vector<std::uint16_t> pushes_from(const Board& board, const Sides& sides, const std::vector<Spot>& starts) {
    return spread(board, sides, starts, [&](Cell crate, Cell /*stand*/, Way way) {
        const Cell ahead = board.behind(crate, way);
        return sides.is_open(ahead) ? std::optional{sides.spot(ahead, crate)} : std::nullopt;
    });
}

}  // namespace crates
