// Prints courses/pool.sok: the small puzzles that Sprint, Rush and the boss draw from.
// It makes random rooms, pulls the crates away from their marks, and has the solver find each one's par.

#include "../src/puzzle/level_file.hpp"
#include "../src/solver/solver.hpp"

#include <cstdio>
#include <map>
#include <random>
#include <set>

namespace crates {
namespace {

constexpr int highest_par = 20;
constexpr std::size_t puzzles_a_par = 20;
constexpr int rooms_to_try = 1'500'000;

class Dice {
public:
    std::size_t below(std::size_t limit) { return engine_() % limit; }

private:
    std::mt19937 engine_;  // the default seed, for the same pool every time
};

/// A closed room with a few pillars, and a player. It may well be cut in two.
Rows random_room(Dice& dice, std::size_t size) {
    const std::size_t width = size + 2 + dice.below(2);
    const std::size_t height = size + 1 + dice.below(2);
    Rows rows(height, '#' + std::string(width - 2, ' ') + '#');
    rows.front() = rows.back() = std::string(width, '#');
    const auto any_cell = [&]() -> char& {
        std::string& row = rows[1 + dice.below(height - 2)];
        return row[1 + dice.below(width - 2)];
    };
    for (std::size_t walls = 1 + dice.below(size * size / 2); walls > 0; --walls) any_cell() = '#';
    any_cell() = '@';
    // make_board() wants a crate and a mark, which are then thrown away.
    any_cell() = '$';
    any_cell() = '.';
    return rows;
}

/// Sets out the finished puzzle and plays it backwards, breadth first, so that the last position is the farthest.
void scramble(Board& board, Dice& dice, std::size_t crate_count, std::size_t positions) {
    std::vector<Cell> floor;
    for (std::size_t cell = 0; cell < board.size(); ++cell) {
        if (!board.is_floor(cell)) continue;
        board.tiles[cell] = Tile::floor;
        floor.insert(floor.begin() + dice.below(floor.size() + 1), cell);
    }
    board.marks.assign(floor.begin(), floor.begin() + std::min(crate_count, floor.size() - 1));
    for (const Cell mark : board.marks) board.tiles[mark] = Tile::mark;

    const Survey survey{board};
    Layout layout{survey};
    std::set<std::vector<Cell>> seen;
    std::vector<Position> queue{{floor.back(), board.marks}};
    Position now;
    for (std::size_t done = 0; done < std::min(queue.size(), positions); ++done) {
        Position next = queue[done];
        layout.place(next.crates);
        std::vector<Cell> key = next.crates;
        std::ranges::sort(key);
        key.push_back(layout.explore(next.player));
        if (!seen.insert(key).second) continue;
        now = std::move(next);
        for (const Push push : layout.last_pushes()) {
            queue.push_back({board.behind(push.from, push.way), now.crates});
            std::ranges::replace(queue.back().crates, board.next(push.from, push.way), push.from);
        }
    }
    if (const Cell cell = floor[dice.below(floor.size())]; walk(board, now, cell)) now.player = cell;
    board.start = now;
}

char symbol_at(const Board& board, Cell cell) {
    if (!board.is_floor(cell)) return '#';
    if (board.start.crate_at(cell)) return board.is_mark(cell) ? '*' : '$';
    if (cell == board.start.player) return board.is_mark(cell) ? '+' : '@';
    return board.is_mark(cell) ? '.' : ' ';
}

/// The board as rows, without the walls that touch no floor.
Rows draw(const Board& board) {
    Rows rows(board.height, std::string(board.width, ' '));
    for (std::size_t cell = 0; cell < board.size(); ++cell) {
        if (!board.is_floor(cell)) continue;
        for (int i = 0; i < 9; ++i) {
            const Cell near = board.cell(board.column(cell) + i % 3 - 1, board.row(cell) + i / 3 - 1);
            rows[board.row(near)][board.column(near)] = symbol_at(board, near);
        }
    }
    std::erase_if(rows, [](const std::string& row) { return row.find('#') == std::string::npos; });
    while (std::ranges::all_of(rows, [](const std::string& row) { return row[0] == ' '; })) {
        for (std::string& row : rows) row.erase(0, 1);
    }
    while (std::ranges::all_of(rows, [](const std::string& row) { return row.back() == ' '; })) {
        for (std::string& row : rows) row.pop_back();
    }
    return rows;
}

bool crates_suit_par(std::size_t crates, int par) {
    if (par <= 3) return crates == 1;
    if (par <= 8) return crates == 2;
    return crates >= 2;
}

int most_moves_for(int par) {
    if (par <= 4) return 2 * par + 2;
    if (par <= 10) return 3 * par;
    return 4 * par;
}

/// How much there is to see in a solution: turns and changes of crate count for it, and long walks against it.
/// Nothing if it is too long to play in a hurry, or has too many crates for its par.
std::optional<int> merit(const Board& board, const std::vector<Push>& solution) {
    const int par = static_cast<int>(solution.size());
    if (!crates_suit_par(board.marks.size(), par) ||
        std::ranges::any_of(board.start.crates, [&](Cell crate) { return par < 12 && board.is_mark(crate); })) {
        return std::nullopt;
    }
    Position now = board.start;
    std::vector<Way> steps;
    int turns = 0;
    for (const Push push : solution) {
        const std::size_t before = steps.size();
        add_steps(board, now, push, steps);
        if (steps.size() > before + 1) ++turns;
    }
    const int moves = static_cast<int>(steps.size());
    if (moves > most_moves_for(par)) return std::nullopt;
    const auto floor = std::ranges::count_if(board.tiles, [](Tile tile) { return tile >= Tile::floor; });
    return floor < 8 ? std::nullopt : std::optional{6 * turns - moves};
}

/// The same for a room however it is turned and whatever is in it, so that the pool has no near twins.
std::string room_of(const Rows& rows) {
    std::string least;
    for (unsigned form = 0; form < 8; ++form) {
        std::string text = to_text(turned(rows, form));
        std::ranges::replace_if(text, [](char symbol) { return symbol != '#' && symbol != '\n'; }, ' ');
        if (form == 0 || text < least) least = text;
    }
    return least;
}

void print_pool() {
    Dice dice;
    std::map<int, std::multimap<int, Rows, std::greater<>>> by_par;
    for (int i = 0; i < rooms_to_try; ++i) {
        const std::size_t crate_count = 1 + std::min<std::size_t>(2, dice.below(5));
        auto made = make_board(random_room(dice, 3 + dice.below(crate_count == 1 ? 2 : 3)));
        auto* board = std::get_if<Board>(&made);
        if (board == nullptr) continue;
        // The limit is a random power of two, so that both shallow and deep puzzles are common.
        const std::size_t most_positions = std::size_t{4} << dice.below(4 * crate_count);
        scramble(*board, dice, crate_count, 2 + dice.below(most_positions));
        Solver solver{std::make_shared<Survey>(*board), board->start, {.slices = 50, .megabytes = 16}};
        if (solver.finish() != Solver::Verdict::solved) continue;
        const auto score = merit(*board, solver.solution());
        if (score) by_par[static_cast<int>(solver.solution().size())].emplace(*score, draw(*board));
    }

    std::puts("; Printed by tools/make_pool.cpp. A bar ends a row, and a dash is floor.");
    std::set<std::string> rooms;
    for (int par = 1; par <= highest_par; ++par) {
        std::size_t count = 0;
        for (const auto& [score, rows] : by_par[par]) {
            if (count == puzzles_a_par || !rooms.insert(room_of(rows)).second) continue;
            ++count;
            std::string line = to_text(rows);
            line.pop_back();
            std::ranges::replace(line, '\n', '|');
            std::ranges::replace(line, ' ', '-');
            std::printf("; par %d\n%s\n", par, line.c_str());
        }
    }
}

}  // namespace
}  // namespace crates

int main() { crates::print_pool(); }
