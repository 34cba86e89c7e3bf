#include "crates.hpp"
#include "src/puzzle/level_file.hpp"

#include <map>

namespace crates {
namespace {

using namespace ennichi;

constexpr int step_ticks = ticks(0.09);
constexpr int first_repeat_ticks = ticks(0.26);
constexpr int cheer_ticks = ticks(0.6);

Mode mode_of(std::string_view id) {
    if (id == "sprint") return Mode::sprint;
    if (id == "rush") return Mode::rush;
    if (id == "boss") return Mode::boss;
    return Mode::puzzle;
}

/// B undoes, A redoes and X restarts. Says whether that changed anything.
bool move_through_history(Round& round, Button button) {
    if (button == Button::b) return round.undo();
    if (button == Button::a) return round.redo();
    return round.restart();
}

/// A puzzle is its own deck. Sprint takes one of each par from the pool; Rush and the boss take one by level.
std::vector<Puzzle> deal(Mode mode, Context& game) {
    std::vector<Puzzle> pool = puzzles_in(game.course());
    if (mode == Mode::puzzle) return {pool.front()};
    std::map<int, std::vector<Puzzle>> by_par;
    for (Puzzle& puzzle : pool) by_par[puzzle.par.value()].push_back(std::move(puzzle));
    const int wanted = mode == Mode::rush ? game.by_level(2, 3, 4) : game.by_level(6, 8, 10);
    std::vector<Puzzle> deck;
    for (const auto& [par, puzzles] : by_par) {
        if (mode != Mode::sprint && par != wanted) continue;
        const Puzzle puzzle = game.rng().pick(puzzles);
        deck.push_back({turned(puzzle.rows, game.rng().below(8)), par});
    }
    return deck;
}

}  // namespace

Crates::Crates(Context& game)
    : mode_{mode_of(game.course_id())}, number_{game.course_id().substr(game.course_id().find('-') + 1)},
      deck_{deal(mode_, game)}, table_{deck_.at(0), 0} {}

void Crates::read_courses(std::string_view file, CourseShelf& shelf) {
    const LevelFile read = read_level_file(file);
    for (const LevelFile::Level& level : read.levels) shelf.add(level.title, to_text(level.rows));
    for (const LevelFile::Fault& fault : read.faults) shelf.fault(fault.line, fault.message);
}

void Crates::tick(const Input& input, Context& game) {
    input_ = input;
    table_.camera.follow(round().position().player);
    if (game.over()) return;
    if (round().is_solved()) {
        game.hold_clock();
        if (game.tick() < table_.solved_at + cheer_ticks) return;
        pushes_ += round().now().pushes;
        moves_ += round().now().moves;
        hints_ += round().hints();
        table_ = Table{deck_[++dealt_], game.tick()};
        repeating_.reset();
    }
    hear_buttons(input, game);
    hear_pointer(input, game);
    follow_route(game);

    if (round().is_solved()) finish_round(game);
    if (mode_ == Mode::rush && round().stuck()) game.send_result(false);
    if (mode_ == Mode::sprint && game.time_is_up()) game.send_result(game.score() > 0);
    report(game);
}

void Crates::hear_buttons(const Input& input, Context& game) {
    for (const Button button :
         {Button::up, Button::down, Button::left, Button::right, Button::a, Button::b, Button::x, Button::y}) {
        const bool is_arrow = button < Button::a;
        if (!input.pressed(button) || (mode_ == Mode::rush && !is_arrow)) continue;
        act(button, false, game);
        const bool repeats_when_held = is_arrow || button == Button::a || button == Button::b;
        repeating_ = repeats_when_held ? std::optional{button} : std::nullopt;
        repeats_ = 0;
        repeat_at_ = game.tick() + first_repeat_ticks;
    }
    if (repeating_ && !input.held(*repeating_)) repeating_.reset();
    if (!repeating_ || game.tick() < repeat_at_) return;
    act(*repeating_, true, game);
    // Undo and redo gather speed, as there may be hundreds of moves to go through.
    if (*repeating_ == Button::a || *repeating_ == Button::b) ++repeats_;
    const int haste = std::min(repeats_ / 2, step_ticks - 3);
    repeat_at_ = game.tick() + step_ticks - haste;
}

void Crates::act(Button button, bool is_repeat, Context& game) {
    Round& round = table_.round;
    if (round.is_solved()) return;
    table_.route.clear();
    table_.grip.reset();
    if (const auto* arrow = std::ranges::find(arrows, button); arrow != arrows.end()) {
        const Way way = ways[arrow - arrows.begin()];
        const bool still_leaning = is_repeat && table_.motion.kind == Motion::Kind::bump;
        if (!still_leaning) step(way, step_ticks, game);
    } else if (button == Button::y) {
        game.sound(offers_hint() && round.take_hint() ? "hint" : "bump");
    } else {
        Position before = round.position();
        if (move_through_history(round, button)) {
            table_.motion = {Motion::Kind::rewind, std::move(before), table_.motion.way, game.tick(), step_ticks};
            game.sound(button == Button::x ? "whoosh" : "undo", button == Button::a ? 2 : 0);
        } else if (!is_repeat) {
            game.sound("bump");
        }
    }
}

/// A click on the floor walks there. A crate is dragged to a cell, or clicked and then the cell is; a click on one
/// that is within reach pushes it.
void Crates::hear_pointer(const Input& input, Context& game) {
    const std::optional<Cell> cell = table_.camera.cell_at(input.pointer());
    const Board& board = round().board();
    std::optional<Grip>& grip = table_.grip;
    if (input.pressed(Button::pointer) && cell) {
        // A click that comes while the last one's route is still being walked finishes that route at once.
        for (; !table_.route.empty(); table_.route.pop_front()) step(table_.route.front(), step_ticks, game);
        if (round().position().crate_at(*cell)) {
            grip = Grip{*cell, *cell};
            game.sound("grab");
        } else if (!grip) {
            set_off(walk(board, round().position(), *cell), *cell, game);
        }
    }
    if (round().is_solved()) grip.reset();
    if (!grip) return;
    const auto steps_to = [&](Cell to) { return haul(board, round().position(), grip->crate, to); };
    if (cell && *cell != grip->target) grip = Grip{grip->crate, *cell, steps_to(*cell).has_value()};
    if (!input.released(Button::pointer) || input.held(Button::pointer)) return;

    if (cell == grip->crate) {
        const Cell player = round().position().player;
        const Way way = board.way_between(player, *cell);
        if (board.next(player, way) != *cell) return;
        set_off(std::vector{way}, *cell, game);
    } else if (cell) {
        set_off(steps_to(*cell), *cell, game);
    }
    grip.reset();
}

void Crates::set_off(const std::optional<std::vector<Way>>& steps, Cell to, Context& game) {
    if (!steps) {
        table_.refused = to;
        table_.refused_at = game.tick();
        game.sound("deny");
        return;
    }
    table_.route.assign(steps->begin(), steps->end());
    // A long way is walked faster, so that none keeps the player waiting.
    table_.route_pace = std::clamp(ticks(1.2) / static_cast<int>(steps->size() + 1), 1, ticks(0.06));
}

void Crates::follow_route(Context& game) {
    if (table_.route.empty() || game.tick() < table_.motion.tick + table_.route_pace) return;
    step(table_.route.front(), table_.route_pace, game);
    table_.route.pop_front();
}

void Crates::step(Way way, int ticks, Context& game) {
    if (round().is_solved()) return;
    const bool was_stuck = round().stuck().has_value();
    table_.motion = {Motion::Kind::walk, round().position(), way, game.tick(), ticks};
    if (way == left || way == right) table_.faces_left = way == left;
    const Round::Move move = table_.round.move(way);
    if (move == Round::Move::blocked) {
        table_.motion.kind = Motion::Kind::bump;
        game.sound("bump");
    } else if (move == Round::Move::walked) {
        game.sound("step", round().now().moves % 2);
    } else {
        table_.motion.kind = Motion::Kind::push;
        show_push(game);
    }
    if (round().stuck() && !was_stuck) {
        table_.stuck_at = game.tick();
        game.sound("stuck");
    }
}

void Crates::show_push(Context& game) {
    const Board& board = round().board();
    const Position& now = round().position();
    const Cell crate = board.next(now.player, table_.motion.way);
    game.sound("push");
    if (!board.is_mark(crate)) return;
    const auto home = std::ranges::count_if(now.crates, [&](Cell cell) { return board.is_mark(cell); });
    game.sound("home", static_cast<int>((home - 1) % 8));
    game.burst(table_.camera.centre(crate), palette::gold, 6);
}

void Crates::finish_round(Context& game) {
    table_.solved_at = game.tick();
    // The par of a player's own board is found between frames, which a replay cannot repeat. So any win scores 1 there.
    const int stars = round().par() ? stars_for(round().now().pushes, *round().par(), round().hints()) : 1;
    stars_ += stars;
    game.add_score(mode_ == Mode::sprint ? 1 : stars);
    game.burst(table_.camera.centre(round().position().player), palette::sakura, 16, Particles::confetti);
    if (dealt_ + 1 == deck_.size()) {
        game.send_result(true);
    } else {
        game.sound("solved", std::min(round_number(), 6));
    }
}

void Crates::report(Context& game) const {
    game.set_stat("pushes", pushes_ + round().now().pushes);
    game.set_stat("moves", moves_ + round().now().moves);
    game.set_stat("hints", hints_ + round().hints());
    if (mode_ == Mode::sprint) game.set_stat("stars", stars_);
}

}  // namespace crates
