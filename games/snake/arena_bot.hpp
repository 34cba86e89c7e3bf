#pragma once

#include "arena.hpp"

namespace snake {

/// Makes for the best dango, keeps clear of the rivals that it notices, and cuts across their path when it is handy.
class ArenaBot {
public:
    Input play(const Arena& arena, Hand& hand) {
        // It chooses once for each step, as late as its hand allows. That may be before the step ahead of it.
        const int lead = hand.limits.reaction + 2;
        const int to_step = arena.step_ticks - arena.glided;
        const int steps_ahead = to_step < lead ? 2 : 1;
        const bool is_time = to_step + (steps_ahead - 1) * arena.step_ticks <= lead + 1;
        if (!is_time || arena.steps + steps_ahead == chosen_for_) return {};
        chosen_for_ = arena.steps + steps_ahead;
        if (arena.riders[hand].is_dizzy()) {
            pressed_.reset();
            return {};
        }

        Dragon dragon = arena.riders[hand].dragon;
        if (steps_ahead == 2) {
            if (pressed_) dragon.turn(*pressed_);
            const Cell way = arena.way_of(dragon, hand.seat);
            dragon.move(way, dragon.head() + way, false);
        }
        pressed_ = choose(arena, dragon, steps_ahead, hand);
        if (pressed_ == dragon.heading()) pressed_.reset();
        return pressed_ ? Input{}.tap(arrow_toward(vector_of(*pressed_))) : Input{};
    }

private:
    static Cell choose(const Arena& arena, const Dragon& dragon, int steps_ahead, Hand& hand) {
        const bool daydreams = hand.rng.chance(mix(0.14F, 0.1F, hand.skill));
        const bool notices = hand.rng.chance(mix(0.8F, 0.85F, hand.skill));
        Cell best = dragon.heading();
        float best_merit = -1000;
        for (const Cell way : dragon.options()) {
            const std::optional<Cell> next = dragon.opening(arena.board, way);
            if (!next) continue;
            float merit = hand.rng.real(0, 0.5F) + (way == dragon.heading() ? 0.3F : 0);
            if (!daydreams) merit -= steps_to_food(arena, *next);
            if (daydreams && way == dragon.heading()) merit += 1;
            if (notices && arena.riders[hand].cloud_steps < steps_ahead)
                merit += traffic(arena, *next, steps_ahead, hand.seat);
            if (merit <= best_merit) continue;
            best = way;
            best_merit = merit;
        }
        return best;
    }

    /// Gold seems nearer than it is, and so does the heap that is about to land.
    static int steps_to_food(const Arena& arena, Cell from) {
        const bool awaits_heap = arena.now > Arena::heap_tick - ticks(1) && arena.now < Arena::heap_tick;
        int steps = awaits_heap ? steps_between(from, Arena::middle) - 2 * Arena::gold_worth : Board::unreachable;
        for (const Food& food : arena.foods)
            steps = std::min(steps, steps_between(from, food.cell) - (food.golden ? Arena::gold_worth : 0));
        return steps;
    }

    /// How good a cell is, in steps, if every rival goes straight on.
    static float traffic(const Arena& arena, Cell cell, int steps_ahead, int seat) {
        float merit = arena.blocker(cell, seat) ? -20 : 0;
        for (int other = 0; other < arena.riders.size(); ++other) {
            const Rider& rival = arena.riders[other];
            if (other == seat || !rival.is_solid()) continue;
            Cell ahead = rival.dragon.head();
            for (int step = 1; step <= steps_ahead + 1; ++step) {
                ahead = ahead + rival.dragon.heading();
                if (ahead == cell) merit += step <= steps_ahead ? -10 : 1.5F;
            }
        }
        return merit;
    }

    int chosen_for_ = 0;           ///< The number of a step,
    std::optional<Cell> pressed_;  ///< and the turn that it asked for there.
};

}  // namespace snake
