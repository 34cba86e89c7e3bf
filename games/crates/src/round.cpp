#include "round.hpp"

#include "puzzle/level_file.hpp"
#include "solver/layout.hpp"

#include <algorithm>
#include <stdexcept>

namespace crates {

int stars_for(int pushes, int par, int hints) {
    const int a_little_over = par + std::max(2, par / 3);
    int earned = 1;
    if (pushes <= a_little_over) earned = 2;
    if (pushes <= par) earned = 3;
    return std::max(1, earned - hints);
}

Round::Round(Board board, std::optional<int> par)
    : survey_{std::move(board)}, history_{survey_.board().start}, par_{par} {
    // A full survey detects more lost positions, but on a large board it would take long enough to drop frames.
    const std::size_t marks = survey_.board().marks.size();
    if (marks <= 64 && marks * survey_.board().size() <= 30'000) {
        while (!survey_.is_complete()) survey_.measure_next_mark();
    }
    look_for_stuck_crate();
}

Round::Move Round::move(Way way) {
    const Cell to = board().next(position().player, way);
    if (is_solved() || !board().is_floor(to)) return Move::blocked;
    Snapshot next = now();
    next.position.player = to;
    ++next.moves;
    const auto crate = position().crate_at(to);
    if (crate) {
        const Cell beyond = board().next(to, way);
        if (!board().is_floor(beyond) || position().crate_at(beyond)) return Move::blocked;
        next.position.crates[*crate] = beyond;
        ++next.pushes;
    }
    history_.add(std::move(next));
    if (!crate) return Move::walked;
    shows_hint_ = false;
    look_for_stuck_crate();
    return Move::pushed;
}

bool Round::undo() {
    if (is_solved() || !history_.can_undo()) return false;
    history_.undo();
    look_for_stuck_crate();
    return true;
}

bool Round::redo() {
    if (!history_.can_redo()) return false;
    history_.redo();
    shows_hint_ = false;
    look_for_stuck_crate();
    return true;
}

bool Round::restart() {
    if (is_solved() || now().moves == 0) return false;
    history_.add({board().start});
    look_for_stuck_crate();
    return true;
}

bool Round::take_hint() {
    if (is_solved() || shows_hint_) return false;
    shows_hint_ = true;
    ++hints_;
    return true;
}

void Round::look_for_stuck_crate() { stuck_ = stuck_crate(survey_, position()); }

std::vector<Puzzle> puzzles_in(std::string_view course) {
    LevelFile file = read_level_file(course);
    if (!file.faults.empty()) {
        throw std::invalid_argument("line " + std::to_string(file.faults[0].line) + ": " + file.faults[0].message);
    }
    std::vector<Puzzle> puzzles;
    for (LevelFile::Level& level : file.levels) {
        puzzles.push_back({std::move(level.rows), std::nullopt});
        if (level.title.starts_with("par ")) puzzles.back().par = std::stoi(level.title.substr(4));
    }
    return puzzles;
}

}  // namespace crates
