#pragma once

#include "crates.hpp"

#include <utility>

namespace crates {

/// Plays like a person of `hand.skill`, who studies each puzzle, stops to think, makes wrong pushes and undoes.
class Cpu {
public:
    std::optional<Input> play(const Crates& game, ennichi::Hand& hand) {
        const Round& round = game.round();
        if (round.is_solved()) return Input{};
        if (game.round_number() != round_number_) begin(game, hand);
        if (solver_) {
            if (solver_->think() == Solver::Verdict::thinking) return ennichi::thinking;
            const std::deque<Push> win(solver_->solution().begin(), solver_->solution().end());
            solver_.reset();
            if (detour_) {
                end_detour(win, game, hand);
            } else {
                if (win.empty()) return ennichi::Hand::give_up();
                pushes_ = win;
                ponder(by_skill(2.6F, 0.9F, hand) + win.size() * by_skill(0.9F, 0.22F, hand), game, hand);
            }
        }
        if (presses_.empty() && !pushes_.empty()) plan_push(game, hand);
        if (presses_.empty() || hand.tick < pressed_at_ + presses_.front().delay || !hand.can_press) return Input{};
        const Button button = presses_.front().button;
        presses_.pop_front();
        pressed_at_ = hand.tick;
        return Input{}.tap(button);
    }

private:
    static constexpr Solver::Limits limits{.slices = 20'000, .megabytes = 96};

    struct Press {
        Button button;
        int delay;  // in ticks after the press before
    };

    /// Where a wrong push leads.
    struct Detour {
        Position position;
        std::size_t steps = 0;
    };

    /// Skill tells most at first, so an average player is nearer to a keen one than to a child.
    static float by_skill(float child, float keen, const ennichi::Hand& hand) {
        return ennichi::mix(child, keen, ennichi::ease_out(hand.skill) / 2 + hand.skill / 2);
    }

    void begin(const Crates& game, const ennichi::Hand& hand) {
        round_number_ = game.round_number();
        position_ = game.round().position();
        survey_ = std::make_shared<Survey>(game.round().board());
        solver_.emplace(survey_, position_, limits);
        detour_.reset();
        presses_.clear();
        pressed_at_ = hand.tick;
    }

    /// Plans the next push of the win, or at times a wrong one.
    void plan_push(const Crates& game, ennichi::Hand& hand) {
        const Board& board = game.round().board();
        const Push push = pushes_.front();
        const bool is_new_idea = board.next(position_.player, push.way) != push.from;
        if (is_new_idea) ponder(by_skill(1.2F, 0.3F, hand), game, hand);
        // A rush has no undo.
        if (is_new_idea && game.mode() != Mode::rush && hand.rng.chance(by_skill(0.35F, 0.12F, hand))) {
            begin_detour(board, push, hand);
            return;
        }
        walk_and_push(board, position_, push, hand);
        pushes_.pop_front();
    }

    /// Makes any push but the right one, and looks for a win from there.
    void begin_detour(const Board& board, Push right_one, ennichi::Hand& hand) {
        std::vector<Push> wrong;
        for (const Cell crate : position_.crates) {
            for (const Way way : ways) {
                const Cell to = board.next(crate, way);
                if ((crate == right_one.from && way == right_one.way) || !board.is_floor(to) || position_.crate_at(to))
                    continue;
                if (walk(board, position_, board.behind(crate, way))) wrong.push_back({crate, way});
            }
        }
        if (wrong.empty()) return;
        Position astray = position_;
        const std::size_t steps = walk_and_push(board, astray, hand.rng.pick(wrong), hand);
        solver_.emplace(survey_, astray, limits);
        detour_ = Detour{std::move(astray), steps};
    }

    /// Stares at the wrong push. It may play on if little is lost, and otherwise it undoes.
    void end_detour(const std::deque<Push>& win, const Crates& game, ennichi::Hand& hand) {
        const Detour detour = *std::exchange(detour_, std::nullopt);
        ponder(by_skill(2.2F, 0.7F, hand), game, hand);
        if (!win.empty() && win.size() <= pushes_.size() + 1 && hand.rng.chance(0.6F)) {
            position_ = detour.position;
            pushes_ = win;
            return;
        }
        for (std::size_t step = 0; step < detour.steps; ++step) press(Button::b, hand);
        ponder(by_skill(1.4F, 0.4F, hand), game, hand);
    }

    /// Says how many steps it takes.
    std::size_t walk_and_push(const Board& board, Position& position, Push push, ennichi::Hand& hand) {
        std::vector<Way> steps;
        add_steps(board, position, push, steps);
        for (const Way way : steps) press(arrows[way], hand);
        return steps.size();
    }

    /// The same button comes again sooner than another is found.
    void press(Button button, ennichi::Hand& hand) {
        const float seconds =
            by_skill(0.5F, 0.2F, hand) * (button == last_button_ ? 0.75F : 1.2F) * hand.rng.real(0.8F, 1.3F);
        presses_.push_back({button, ennichi::ticks(seconds + pause_)});
        last_button_ = button;
        pause_ = 0;
    }

    /// Puts off the next press by about this long. A short fuse makes anyone hurry.
    void ponder(float seconds, const Crates& game, ennichi::Hand& hand) {
        const bool hurries = game.mode() == Mode::rush || game.mode() == Mode::boss;
        pause_ += seconds * hand.rng.real(0.4F, 1.6F) * (hurries ? 0.3F : 1);
    }

    int round_number_ = -1;
    std::shared_ptr<Survey> survey_;
    std::optional<Solver> solver_;
    std::optional<Detour> detour_;
    std::deque<Push> pushes_;  // of the win, still to be planned
    Position position_;        // as it will be after `presses_`
    std::deque<Press> presses_;
    Button last_button_ = Button::menu;
    float pause_ = 0;
    int pressed_at_ = 0;
};

}  // namespace crates
