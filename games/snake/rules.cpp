#include "board_file.hpp"
#include "snake.hpp"

#include <stdexcept>

namespace snake {
namespace {

Board board_of(const Context& game) {
    const Listing listing = read_listed_board(game.course(), game.level());
    if (const std::optional<Fault>& fault = listing.fault)
        throw std::invalid_argument("line " + std::to_string(fault->line) + " of the board: " + fault->message);
    return listing.board;
}

}  // namespace

void steer(Dragon& dragon, const Board& board, const Input& input, Vec2 aim, Context& game) {
    const auto turn = [&](Cell way) {
        // A stick or a pointer says where to go and not when, so its turn waits until there is room for it.
        if (aim != Vec2{} && !dragon.turning() && !dragon.opening(board, way)) return;
        if (dragon.turn(way)) game.sound("turn");
    };
    // Two arrows can come in one tick. The sideways one goes first, since the other is a legal turn only after it.
    const Cell ahead = dragon.last_way();
    const Cell side = ahead.turned();
    for (const Cell way : {side, -side, -ahead, ahead})
        if (input.pressed(arrow_toward(vector_of(way)))) turn(way);

    // A stick or a pointer that is held goes on steering, so one that aims behind brings the dragon round.
    if (dragon.turning()) return;
    const float aside = dot(aim, vector_of(side));
    const float onward = dot(aim, vector_of(ahead));
    constexpr float dead_zone = 0.25F;
    constexpr float bias_to_go_straight = 1.4F;  // Keeps an aim near the diagonal from zigzagging.
    if (std::abs(aside) > std::max(dead_zone, bias_to_go_straight * onward)) turn(aside > 0 ? side : -side);
}

void Snake::read_courses(std::string_view file, CourseShelf& shelf) {
    // The top level has every rock, so what is sound there is sound at each level.
    for (const Listing& listing : read_boards(file, 3)) {
        if (listing.fault)
            shelf.fault(listing.fault->line, listing.fault->message);
        else
            shelf.add(listing.title, listing.text, listing.board.seconds);
    }
}

Snake::Snake(Context& game) : board(board_of(game)) {
    step_ticks = pace();
    if (board.feeding == Feeding::trail) lay_trail(game.rng());
    tend_food(game);
    game.set_hero(layout.centre(dragon.head()));
    game.set_stat("food", 0);
    if (board.feeding == Feeding::chain) game.set_stat("chain", 0);
}

void Snake::tick(const Input& input, Context& game) {
    now = game.tick();
    glided = std::min(glided + 1, step_ticks);
    if (game.over()) return;

    steer(dragon, board, input, Vec2{input.stick_x, input.stick_y} / Input::full_tilt, game);
    if (glided == step_ticks) step(game);
    tend_food(game);
    game.set_hero(layout.centre(dragon.head()));
    if (!game.time_is_up() || game.over()) return;
    if (eaten < board.quota) game.float_text(layout.field.at(0.5F, 0.3F), "@hungry", palette::paper, 52);
    game.send_result(eaten >= board.quota);
}

void Snake::step(Context& game) {
    const Cell way = dragon.next_way();
    const std::optional<Cell> next = dragon.opening(board, way);
    if (!next) return crash(game);

    const auto food = std::ranges::find(foods, *next, &Food::cell);
    dragon.move(way, *next, food != foods.end());
    if (food != foods.end()) eat(*food, game);
    ++steps;
    glided = 0;
    step_ticks = pace();
}

void Snake::crash(Context& game) {
    crashed = true;
    game.sound("bump");
    game.burst(layout.centre(dragon.head()) + vector_of(dragon.next_way()) * (layout.cell / 2), palette::fox, 14);
    game.shake();
    game.hit_stop(0.12F);
    game.send_result(false);
}

void Snake::eat(Food food, Context& game) {
    std::erase_if(foods, [&](const Food& other) { return other.cell == food.cell; });
    ++eaten;
    last_meal = food;
    last_meal_tick = now;
    game.set_stat("food", eaten);
    if (board.feeding == Feeding::chain) {
        longest_chain = std::max(longest_chain, ++chain);
        game.set_stat("chain", longest_chain);
        if (eaten % gold_every == 0 && lay_food(game.rng(), true)) game.sound("gold-appears");
    }
    const int points = food.golden ? gold_points : food_points * multiplier();
    game.add_score(points);

    const Vec2 at = layout.centre(food.cell);
    game.sound(food.golden ? "gold" : "bite");
    const int streak = board.feeding == Feeding::trail ? eaten : chain;
    game.sound("chain", std::clamp(streak - 1, 0, 9));
    game.burst(at, food.golden ? palette::gold : palette::sakura, food.golden ? 24 : 10, Particles::petals);
    game.float_points(at - Vec2{0, layout.cell * 0.7F}, points);
    if (eaten == board.quota && board.goal == Goal::survive) game.sound("quota");

    const bool full = dragon.length() == std::ranges::count(board.rocks, false);
    const bool finished = board.goal == Goal::race && eaten >= board.quota;
    if (full || finished) game.send_result(true);
}

void Snake::tend_food(Context& game) {
    if (board.feeding == Feeding::timed && now % timed_food_period == 0) lay_food(game.rng(), false);
    if (board.feeding != Feeding::chain) return;

    if (now - last_meal_tick > chain_window) chain = 0;
    const auto faded =
        std::erase_if(foods, [&](const Food& food) { return food.golden && now - food.laid >= gold_life; });
    if (faded > 0) game.sound("gold-fades");
    for (auto count = std::ranges::count(foods, false, &Food::golden); count < chain_foods; ++count)
        lay_food(game.rng(), false);
}

/// Chooses among the free cells rather than trying cells until one is free, so a full board cannot hang it.
bool Snake::lay_food(Rng& rng, bool golden) {
    std::vector<Cell> free;
    for (int index = 0; index < board.size(); ++index) {
        const Cell cell = board.cell(index);
        if (!board.rocks[index] && !dragon.covers(cell) && !has_food(cell)) free.push_back(cell);
    }
    if (!free.empty()) foods.push_back({rng.pick(free), now, golden});
    return !free.empty();
}

/// After a run-up, each food is one turn and two or three steps from the one before. The trail doubles back only where
/// it must, so that its order is plain to see.
void Snake::lay_trail(Rng& rng) {
    Dragon scout = dragon;
    const auto walk = [&](Cell way, int count) {
        Dragon walker = scout;
        for (; count > 0; --count) {
            const Cell next = walker.head() + way;
            if (!board.holds(next) || board.rocks[board.index(next)] || walker.covers(next)) return false;
            walker.move(way, next, true);
        }
        scout = walker;
        return true;
    };
    walk(board.heading, rng.whole(3, 5));
    for (int count = 0; count < board.quota; ++count) {
        const Cell aside = rng.chance(0.5F) ? board.heading.turned() : -board.heading.turned();
        const Cell side = scout.heading() == board.heading ? aside : board.heading;
        const int reach = rng.whole(2, 3);
        if (walk(side, reach) || walk(-side, reach) || walk(side, 2) || walk(-side, 2) || walk(scout.heading(), 2))
            foods.push_back({scout.head()});
    }
    for (auto count = std::ssize(foods); count < board.quota; ++count) lay_food(rng, false);
}

/// The ticks that a step takes. On a chain board the dragon speeds up as it eats, to 1.5 times its first speed.
int Snake::pace() const {
    const int haste = board.feeding == Feeding::chain ? std::min(eaten, foods_to_top_speed) : 0;
    const double speed = 1 + 0.5 * haste / foods_to_top_speed;
    return ticks(board.step_ms / 1000.0 / speed);
}

}  // namespace snake
