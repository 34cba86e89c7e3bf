// The solver and the stuck-crate check, against a search that knows only the rules.
#include "boards.hpp"
#include "src/round.hpp"

#include <ennichi/rng.hpp>

#include <map>

using namespace crates;
using namespace crates::test;

namespace {

using State = std::pair<Cell, std::vector<Cell>>;  // the player, and the crates in order

std::vector<Cell> floor_of(const Board& board) {
    std::vector<Cell> floor;
    for (std::size_t cell = 0; cell < board.size(); ++cell) {
        if (board.is_floor(cell)) floor.push_back(cell);
    }
    return floor;
}

/// Every position that can be won, and in how few pushes: single steps, played backwards from every win.
std::map<State, int> all_wins(const Board& board) {
    std::map<State, int> pushes;
    std::deque<std::pair<State, int>> queue;
    for (const Cell cell : floor_of(board)) {
        if (!board.is_mark(cell)) queue.push_back({{cell, board.marks}, 0});
    }
    while (!queue.empty()) {
        const auto [state, count] = queue.front();
        queue.pop_front();
        if (!pushes.emplace(state, count).second) continue;
        for (const Way way : ways) {
            const Cell from = board.behind(state.first, way);
            if (!board.is_floor(from) || std::ranges::count(state.second, from) > 0) continue;
            queue.push_front({{from, state.second}, count});
            std::vector<Cell> pulled = state.second;
            std::ranges::replace(pulled, board.next(state.first, way), state.first);
            std::ranges::sort(pulled);
            if (pulled != state.second) queue.push_back({{from, pulled}, count + 1});
        }
    }
    return pushes;
}

Board random_board(ennichi::Rng& rng, int crates) {
    while (true) {
        const int width = rng.whole(6, 7);
        Rows rows = hall(width, rng.whole(5, crates < 4 ? 7 : 6));
        const auto scatter = [&](char symbol, int count) {
            for (; count > 0; --count) {
                std::string& row = rows[rng.whole(1, static_cast<int>(rows.size()) - 2)];
                row[rng.whole(1, width - 2)] = symbol;
            }
        };
        scatter('#', rng.whole(1, 6));
        scatter('$', crates);
        scatter('.', crates);
        const auto made = make_board(rows);
        if (const auto* board = std::get_if<Board>(&made)) return *board;
    }
}

Position random_position(ennichi::Rng& rng, const Board& board) {
    std::vector<Cell> floor = floor_of(board);
    rng.shuffle(floor);
    Position position{floor.back(), {floor.begin(), floor.begin() + board.marks.size()}};
    std::ranges::sort(position.crates);
    return position;
}

Survey full_survey(const Board& board) {
    Survey survey{board};
    while (!survey.is_complete()) survey.measure_next_mark();
    return survey;
}

/// The cell of the crate that is said to be stuck, as "column,row".
std::string stuck_in(std::string_view text) {
    const Board board = board_of(text);
    const auto crate = stuck_crate(full_survey(board), board.start);
    return crate ? std::to_string(board.column(*crate)) + "," + std::to_string(board.row(*crate)) : "none";
}

}  // namespace

TEST_CASE("on small boards the solver and the stuck check agree with exhaustive search") {
    ennichi::Rng rng{5};
    std::size_t winnable = 0;
    int lost = 0;
    int noticed = 0;
    for (int i = 0; i < 200; ++i) {
        Board board = random_board(rng, 1 + i % 4);
        const Survey survey = full_survey(board);
        const std::map<State, int> wins = all_wins(board);
        winnable += wins.size();
        for (const auto& [state, pushes] : wins) {
            const Position position{state.first, state.second};
            REQUIRE_FALSE(stuck_crate(survey, position));
            if (rng.below(wins.size()) < 60) REQUIRE(fewest_pushes(board, position) == pushes);
        }
        for (int j = 0; j < 100; ++j) {
            const Position position = random_position(rng, board);
            if (wins.contains({position.player, position.crates})) continue;
            REQUIRE(fewest_pushes(board, position) == -1);
            const auto crate = stuck_crate(survey, position);
            if (crate) REQUIRE(position.crate_at(*crate));
            ++lost;
            noticed += crate ? 1 : 0;
        }
    }
    CHECK(winnable > 50'000);
    CHECK(noticed > lost * 9 / 10);
}

TEST_CASE("each kind of lost position is pointed out at its crate") {
    CHECK(stuck_in("6#|#$--.#|#-$@.#|#4-#|6#") == "1,1");            // in a corner
    CHECK(stuck_in("7#|#-$3-#|#-@$..#|#5-#|7#") == "2,1");           // on a wall with no mark
    CHECK(stuck_in("8#|#.$$-.-#|#-@4-#|8#") == "2,1");               // side by side on a wall
    CHECK(stuck_in("8#|#6-#|#-$*-.-#|#-*$-.-#|#@5-#|8#") == "2,2");  // four in a square
    CHECK(stuck_in("8#|#.-$-$-#|#@5-#|#4-.-#|#6-#|8#") == "5,1");    // two on a wall with one mark
    CHECK(stuck_in("8#|#.@$3-#|8#") == "3,1");                       // no way round it
    CHECK(stuck_in("8#|#3-#--#|#@.-$--#|#3-#--#|8#") == "4,2");      // too little room behind a door
    CHECK(stuck_in("9#|#3-#3-#|#@.-$3-#|#3-#3-#|9#") == "none");
}

TEST_CASE("a search stops at either of its limits") {
    const Board board = std::get<Board>(make_board(warehouse()));
    const auto survey = std::make_shared<Survey>(board);
    Solver brief{survey, board.start, {.slices = 200, .megabytes = 100}};
    CHECK(brief.finish() == Solver::Verdict::gave_up);
    CHECK(brief.slices_used() == 201);

    Solver cramped{survey, board.start, {.slices = 100'000, .megabytes = 1}};
    CHECK(cramped.finish() == Solver::Verdict::gave_up);
    CHECK(cramped.slices_used() < 100'000);
}

TEST_CASE("one crate crosses the largest board") {
    Rows rows = hall(100, 100);
    rows[2][2] = '$';
    rows[98][98] = '.';
    const Board board = std::get<Board>(make_board(rows));
    Solver solver{std::make_shared<Survey>(board), board.start, {.slices = 5000, .megabytes = 64}};
    REQUIRE(solver.finish() == Solver::Verdict::solved);
    CHECK(solver.solution().size() == 192);
}

TEST_CASE("hauling a lone crate takes the fewest pushes, and is refused just when it cannot be done") {
    ennichi::Rng rng{8};
    int hauled = 0;
    for (int i = 0; i < 1000; ++i) {
        const Board board = random_board(rng, 1);
        const auto steps = haul(board, board.start, board.start.crates[0], board.marks[0]);
        const int fewest = fewest_pushes(board, board.start);
        REQUIRE(steps.has_value() == (fewest >= 0));
        if (!steps) continue;
        Round round{board, std::nullopt};
        for (const Way way : *steps) REQUIRE(round.move(way) != Round::Move::blocked);
        CHECK(round.is_solved());
        CHECK(round.now().pushes == fewest);
        ++hauled;
    }
    CHECK(hauled > 100);
}
