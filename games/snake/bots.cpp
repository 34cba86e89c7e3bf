#include "bots.hpp"

namespace snake {
namespace {

/// The dragon and the food as they will be after some steps. It cannot know of food that has yet to be laid.
struct Forecast {
    Dragon dragon;
    std::vector<Food> foods;

    /// False for a crash.
    bool step(const Board& board, Cell way) {
        const std::optional<Cell> next = dragon.opening(board, way);
        if (!next) return false;
        const auto eaten = std::erase_if(foods, [&](const Food& food) { return food.cell == *next; });
        dragon.move(way, *next, eaten > 0);
        return true;
    }

    /// The steps to the nearest of `goals` round the body, from each cell.
    [[nodiscard]] std::vector<int> distances(const Board& board, std::vector<Cell> goals) const {
        std::vector<bool> body(board.size());
        for (int part = 0; part < dragon.length(); ++part) body[board.index(dragon.path()[part].cell)] = true;
        return board.distances(std::move(goals), body);
    }

    /// The head's shortest way on a map of distances.
    [[nodiscard]] int nearest(const Board& board, const std::vector<int>& map) const {
        int steps = Board::unreachable;
        for (const Cell way : dragon.options())
            if (const std::optional<Cell> next = board.beyond(dragon.head(), way))
                steps = std::min(steps, map[board.index(*next)] + 1);
        return steps;
    }
};

/// Distances to the golden food if the dragon can get there in time, or else to any plain one.
std::vector<int> food_map(const Snake& snake, const Forecast& future, int ticks_ahead) {
    std::vector<Cell> plain;
    for (const Food& food : future.foods) {
        if (!food.golden) {
            plain.push_back(food.cell);
            continue;
        }
        std::vector<int> map = future.distances(snake.board, {food.cell});
        const int arrival = snake.now + ticks_ahead + (future.nearest(snake.board, map) - 1) * snake.step_ticks;
        if (arrival < food.laid + gold_life) return map;
    }
    return future.distances(snake.board, plain);
}

Cell best_way(const Snake& snake, const Forecast& future, int ticks_ahead, Rng& rng) {
    const Board& board = snake.board;
    const std::vector<int> to_food = food_map(snake, future, ticks_ahead);
    // After 4 s with no meal it is probably circling food that is unsafe to take. Breaking ties at random ends that.
    std::array<Cell, 3> options = future.dragon.options();
    if (snake.now - snake.last_meal_tick > ticks(4)) rng.shuffle(options);

    Cell best = options[0];
    std::array<int, 3> best_merit{-1, 0, 0};
    for (const Cell way : options) {
        Forecast after = future;
        if (!after.step(board, way)) continue;
        const int to_tail = after.nearest(board, after.distances(board, {after.dragon.tail()}));
        const int to_meal = to_food[board.index(after.dragon.head())];
        // With no food in reach, the long way round to the tail uncoils the body.
        const int detour = to_meal == Board::unreachable ? to_tail : 0;
        const int safety = to_tail < Board::unreachable ? 1 : 0;
        const std::array<int, 3> merit{safety, -to_meal, detour};  // Compared in this order; higher is better.
        if (merit <= best_merit) continue;
        best = way;
        best_merit = merit;
    }
    return best;
}

/// Whether a step leaves the dragon a way to its own tail.
bool is_safe(const Board& board, Forecast future, Cell way) {
    return future.step(board, way) &&
           future.nearest(board, future.distances(board, {future.dragon.tail()})) < Board::unreachable;
}

}  // namespace

Input Reins::play(const Snake& snake, const Hand& hand, auto choose) {
    for (; steps_seen_ < snake.steps; ++steps_seen_)
        if (!chosen_.empty()) chosen_.erase(chosen_.begin());

    // It presses so that the press lands half way through the glide before the step that it is meant for.
    const int ticks_ahead = static_cast<int>(chosen_.size() + 1) * snake.step_ticks - snake.glided;
    if (ticks_ahead > hand.limits.reaction + snake.step_ticks / 2) return {};

    Forecast future{snake.dragon, snake.foods};
    for (const Cell way : chosen_) future.step(snake.board, way);
    const Cell ahead = future.dragon.heading();
    const bool in_time = ticks_ahead > hand.limits.reaction;
    if (in_time && !hand.can_press) return {};
    chosen_.push_back(in_time ? choose(future, ticks_ahead) : ahead);
    return chosen_.back() == ahead ? Input{} : Input{}.tap(arrow_toward(vector_of(chosen_.back())));
}

Input Expert::play(const Snake& snake, Hand& hand) {
    return reins_.play(snake, hand, [&](const Forecast& future, int ticks_ahead) {
        return best_way(snake, future, ticks_ahead, hand.rng);
    });
}

Input Cpu::play(const Snake& snake, Hand& hand) {
    // A trail lies in plain sight, and is short enough to hold anyone's attention.
    const float lapses = snake.board.feeding == Feeding::trail ? 0.25F : 1;
    if (snake.eaten > meals_seen_) {
        meals_seen_ = snake.eaten;
        looks_until_ = snake.now + ticks(lapses * mix(1.5F, 0.4F, hand.skill) * hand.rng.real(0.4F, 1.6F));
    }
    return reins_.play(snake, hand, [&](const Forecast& future, int ticks_ahead) {
        const Cell ahead = future.dragon.heading();
        const Cell best = best_way(snake, future, ticks_ahead, hand.rng);
        if (!is_safe(snake.board, future, ahead)) {
            // A turn that it must make. It is seldom late for one, and never early in the run.
            const float risk = mix(0.13F, 0.02F, ease_out(hand.skill)) * progress(snake.now, ticks(10), ticks(40));
            return hand.rng.chance(risk) ? ahead : best;
        }
        const Cell stray = hand.rng.pick(future.dragon.options());
        if (hand.rng.chance(lapses * mix(0.2F, 0.02F, hand.skill)) && is_safe(snake.board, future, stray)) return stray;
        const bool is_late = snake.now < looks_until_ || hand.rng.chance(lapses * mix(0.4F, 0.1F, hand.skill));
        return is_late ? ahead : best;
    });
}

}  // namespace snake
