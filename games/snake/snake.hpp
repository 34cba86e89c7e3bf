// Snake: a dragon eats dango and must not run into anything. The rules are in rules.cpp and the picture in view.cpp.
#pragma once

#include "dragon.hpp"

#include <ennichi/game.hpp>

namespace snake {

using namespace ennichi;

inline constexpr int food_points = 10;
inline constexpr int timed_food_period = ticks(2.5);
inline constexpr int chain_foods = 2;  ///< How many lie on a chain board at once.
inline constexpr int chain_window = ticks(2.5);
inline constexpr int top_multiplier = 5;
inline constexpr int gold_every = 6;  ///< In foods eaten.
inline constexpr int gold_life = ticks(4);
inline constexpr int gold_points = 100;
inline constexpr int foods_to_top_speed = 36;

struct Food {
    Cell cell;
    int laid = 0;  ///< The tick when it appeared.
    bool golden = false;
};

/// Where the board is on the screen.
struct Layout {
    Rect field;
    float cell = 0;

    /// As large as fits in `room`.
    Layout(const Board& board, Rect room);
    explicit Layout(const Board& board);
    [[nodiscard]] Vec2 centre(Cell at) const { return field.at(0, 0) + Vec2{at.x + 0.5F, at.y + 0.5F} * cell; }
    /// Of the sprites, which are drawn for the 78 px cells of an 11x7 board.
    [[nodiscard]] float scale() const { return cell / 78; }
};

struct Snake {
    Board board;
    Layout layout{board};
    Dragon dragon{board};
    std::vector<Food> foods;

    int now = 0;  ///< The tick.
    int steps = 0;
    int step_ticks = 0;  ///< How long the glide into the head's cell takes,
    int glided = 0;      ///< and how much of it is done.
    bool crashed = false;

    int eaten = 0;
    std::optional<Food> last_meal;
    int last_meal_tick = 0;
    int chain = 0;
    int longest_chain = 0;

    explicit Snake(Context& game);
    void tick(const Input& input, Context& game);
    void draw(Canvas& canvas) const;
    static void read_courses(std::string_view file, CourseShelf& shelf);

    [[nodiscard]] bool has_food(Cell cell) const { return std::ranges::find(foods, cell, &Food::cell) != foods.end(); }
    [[nodiscard]] int multiplier() const { return std::clamp(chain, 1, top_multiplier); }

private:
    void step(Context& game);
    void crash(Context& game);
    void eat(Food food, Context& game);
    void tend_food(Context& game);
    bool lay_food(Rng& rng, bool golden);
    void lay_trail(Rng& rng);
    [[nodiscard]] int pace() const;
};

constexpr Vec2 vector_of(Cell way) { return {way.x, way.y}; }

/// Queues the turns that a player asks for, by pressing arrows or by holding an `aim`.
void steer(Dragon& dragon, const Board& board, const Input& input, Vec2 aim, Context& game);

}  // namespace snake
