#include "board.hpp"

#include "sides.hpp"

#include <algorithm>
#include <string_view>

namespace crates {
namespace {

bool is_one_of(char symbol, std::string_view symbols) { return symbols.find(symbol) != std::string_view::npos; }
bool has_player(char symbol) { return is_one_of(symbol, "@+"); }
bool has_crate(char symbol) { return is_one_of(symbol, "$*"); }
bool has_mark(char symbol) { return is_one_of(symbol, ".*+"); }

std::size_t widest(const Rows& rows) {
    std::size_t width = 0;
    for (const std::string& row : rows) width = std::max(width, row.size());
    return width;
}

std::string counted(std::ptrdiff_t count, const std::string& noun) {
    return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

std::optional<BoardFault> check_pieces(const Board& board, const std::string& symbols) {
    if (const auto odd = symbols.find_first_not_of("#@$.*+ "); odd != std::string::npos) {
        return BoardFault{board.row(odd), "column " + std::to_string(board.column(odd) + 1) +
                                              " is not part of a board: use only # @ $ . * + and spaces"};
    }
    const auto player = symbols.find_first_of("@+");
    if (player == std::string::npos) return BoardFault{0, "the board has no player: add an @"};
    if (const auto second = symbols.find_first_of("@+", player + 1); second != std::string::npos) {
        return BoardFault{board.row(second), "the board has a second player: keep one @, and a line between boards"};
    }
    const auto crates = std::ranges::count_if(symbols, has_crate);
    const auto marks = std::ranges::count_if(symbols, has_mark);
    if (crates != marks) {
        return BoardFault{0, "the board has " + counted(crates, "crate") + " ($) but " + counted(marks, "mark") +
                                 " (.): make them equal"};
    }
    if (symbols.find('$') == std::string::npos) return BoardFault{0, "there is no crate to move: add a $ and a ."};
    return std::nullopt;
}

/// Spreads the floor from the player as far as the walls.
std::optional<BoardFault> lay_floor(Board& board, const std::string& symbols) {
    std::vector<Cell> cells{board.start.player};
    while (!cells.empty()) {
        const Cell cell = cells.back();
        cells.pop_back();
        if (board.tiles[cell] != Tile::outside) continue;
        const int column = board.column(cell);
        const int row = board.row(cell);
        if (column == 0 || row == 0 || column == board.width - 1 || row == board.height - 1) {
            return BoardFault{row, "the wall is open near column " + std::to_string(column + 1) + ": close it with #"};
        }
        board.tiles[cell] = has_mark(symbols[cell]) ? Tile::mark : Tile::floor;
        for (const Way way : ways) cells.push_back(board.next(cell, way));
    }
    return std::nullopt;
}

std::optional<BoardFault> place_pieces(Board& board, const std::string& symbols) {
    for (std::size_t cell = 0; cell < board.size(); ++cell) {
        if (board.is_floor(cell)) {
            if (has_crate(symbols[cell])) board.start.crates.push_back(cell);
            if (has_mark(symbols[cell])) board.marks.push_back(cell);
        } else if (symbols[cell] == '*') {
            board.tiles[cell] = Tile::ornament;
        } else if (is_one_of(symbols[cell], "$.")) {
            return BoardFault{board.row(cell), "the crate or mark in column " + std::to_string(board.column(cell) + 1) +
                                                   " is walled off from the player: move it inside"};
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<std::size_t> Position::crate_at(Cell cell) const {
    const auto found = std::ranges::find(crates, cell);
    if (found == crates.end()) return std::nullopt;
    return found - crates.begin();
}

bool Board::is_solved(const Position& position) const {
    return std::ranges::all_of(position.crates, [this](Cell crate) { return is_mark(crate); });
}

std::variant<Board, BoardFault> make_board(const Rows& rows) {
    Board board;
    board.width = static_cast<int>(widest(rows));
    board.height = static_cast<int>(rows.size());
    if (board.width > largest_side || board.height > largest_side) {
        return BoardFault{0, "the board is larger than 100 by 100 cells: make it smaller"};
    }
    std::string symbols;
    for (const std::string& row : rows) symbols.append(row).append(board.width - row.size(), ' ');
    if (auto fault = check_pieces(board, symbols)) return *fault;

    for (const char symbol : symbols) board.tiles.push_back(symbol == '#' ? Tile::wall : Tile::outside);
    board.start.player = std::ranges::find_if(symbols, has_player) - symbols.begin();
    if (auto fault = lay_floor(board, symbols)) return *fault;
    if (auto fault = place_pieces(board, symbols)) return *fault;
    return board;
}

Rows turned(const Rows& rows, unsigned form) {
    const std::size_t width = widest(rows);
    const bool transpose = (form & 4U) != 0;
    const bool flip_rows = (form & 2U) != 0;
    const bool flip_columns = (form & 1U) != 0;
    Rows result(transpose ? width : rows.size(), std::string(transpose ? rows.size() : width, ' '));
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            char& place = transpose ? result[x][y] : result[y][x];
            place = rows[y][x];
        }
    }
    if (flip_rows) std::ranges::reverse(result);
    if (flip_columns) std::ranges::for_each(result, std::ranges::reverse);
    return result;
}

std::optional<std::vector<Way>> walk(const Board& board, const Position& position, Cell to) {
    std::vector<bool> seen(board.size());
    std::vector<Way> arrived_by(board.size());
    for (const Cell crate : position.crates) seen[crate] = true;
    seen[position.player] = true;
    std::vector<Cell> queue{position.player};
    for (std::size_t i = 0; i < queue.size(); ++i) {
        if (queue[i] == to) {
            std::vector<Way> steps;
            for (Cell cell = to; cell != position.player; cell = board.behind(cell, steps.back())) {
                steps.push_back(arrived_by[cell]);
            }
            std::ranges::reverse(steps);
            return steps;
        }
        for (const Way way : ways) {
            const Cell cell = board.next(queue[i], way);
            if (seen[cell] || !board.is_floor(cell)) continue;
            seen[cell] = true;
            arrived_by[cell] = way;
            queue.push_back(cell);
        }
    }
    return std::nullopt;
}

void add_steps(const Board& board, Position& position, Push push, std::vector<Way>& steps) {
    const std::vector<Way> approach = walk(board, position, board.behind(push.from, push.way)).value();
    steps.insert(steps.end(), approach.begin(), approach.end());
    steps.push_back(push.way);
    position.player = push.from;
    position.crates[position.crate_at(push.from).value()] = board.next(push.from, push.way);
}

std::optional<std::vector<Way>> haul(const Board& board, const Position& position, Cell from, Cell to) {
    const auto index = position.crate_at(from);
    if (!index) return std::nullopt;
    std::vector<Cell> others = position.crates;
    std::erase(others, from);
    const Sides sides{board, position.player, others};
    if (!sides.is_open(from) || !sides.is_open(to)) return std::nullopt;
    const auto pushes = pushes_to(board, sides, {to});
    if (pushes[sides.spot(from, position.player)] == never) return std::nullopt;

    Position now = position;
    std::vector<Way> steps;
    for (const Cell& crate = now.crates[*index]; crate != to;) {
        const Spot spot = sides.spot(crate, now.player);
        const auto gets_closer = [&](Way way) {
            const Cell stand = board.behind(crate, way);
            const Cell ahead = board.next(crate, way);
            return sides.is_open(stand) && sides.is_open(ahead) && sides.spot(crate, stand) == spot &&
                   pushes[sides.spot(ahead, crate)] < pushes[spot];
        };
        // Pushing straight on, where that is as good, saves walking round the crate.
        const bool straight_on = !steps.empty() && gets_closer(steps.back());
        const Way way = straight_on ? steps.back() : *std::ranges::find_if(ways, gets_closer);
        add_steps(board, now, {crate, way}, steps);
    }
    return steps;
}

}  // namespace crates
