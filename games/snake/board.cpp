#include "board.hpp"

#include <ennichi/maths.hpp>

namespace snake {

std::optional<Cell> Board::beyond(Cell from, Cell way) const {
    Cell next = from + way;
    if (!holds(next)) {
        if (edges == Edges::walls) return std::nullopt;
        next = {ennichi::wrap(next.x, columns), ennichi::wrap(next.y, rows)};
    }
    return rocks[index(next)] ? std::nullopt : std::optional(next);
}

std::vector<int> Board::distances(std::vector<Cell> sources, const std::vector<bool>& blocked) const {
    std::vector<int> steps(size(), unreachable);
    for (const Cell source : sources) steps[index(source)] = 0;
    sources.reserve(size());
    for (std::size_t done = 0; done < sources.size(); ++done) {
        const Cell from = sources[done];
        for (const Cell way : ways) {
            const std::optional<Cell> next = beyond(from, way);
            if (!next || blocked[index(*next)] || steps[index(*next)] != unreachable) continue;
            steps[index(*next)] = steps[index(from)] + 1;
            sources.push_back(*next);
        }
    }
    return steps;
}

}  // namespace snake
