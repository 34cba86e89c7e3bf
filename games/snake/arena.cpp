#include "arena.hpp"

namespace snake {
namespace {

/// A dragon enters on a cloud, from its player's corner. The third of three takes either bottom one, to be fair.
Rider entering(int seat, Context& game) {
    const bool on_left = game.player_count() == 3 && seat == 2 ? game.rng().chance(0.5F) : seat % 2 == 0;
    const Cell head{on_left ? Arena::shortest - 1 : Arena::columns - Arena::shortest, seat < 2 ? 1 : Arena::rows - 2};
    return {.dragon{head, on_left ? right : left, Arena::shortest},
            .cloud_steps = Arena::cloud_steps,
            .entry_tick = game.tick()};
}

std::vector<Rider> first_riders(Context& game) {
    std::vector<Rider> riders;
    riders.reserve(game.player_count());
    for (int seat = 0; seat < game.player_count(); ++seat) riders.push_back(entering(seat, game));
    return riders;
}

}  // namespace

Arena::Arena(Context& game) : riders(first_riders(game)) { serve(game); }

void Arena::tick(Players players, Context& game) {
    now = game.tick();
    glided = std::min(glided + 1, step_ticks);
    if (game.over()) return;

    for (const Player player : players) hear(player, game);
    if (glided == step_ticks) step(players, game);
    serve(game);
    for (const Player player : players) player.set_hero(layout.centre(riders[player].dragon.head()));
    if (game.time_is_up()) break_tie(players, game);
}

void Arena::hear(const Player& player, Context& game) {
    if (riders[player].is_dizzy()) return;
    Dragon& dragon = riders[player].dragon;
    steer(dragon, board, player.input, player.input.direction(), game);

    // Asking to go straight back makes a U-turn, on the side with more room.
    const Cell back = -dragon.heading();
    if (dragon.turning() || player.input.step() != vector_of(back)) return;
    const Cell side = back.turned();
    dragon.turn(room(dragon, side) > room(dragon, -side) ? side : -side);
    dragon.turn(back);
    game.sound("turn");
}

std::optional<int> Arena::blocker(Cell cell, int seat) const {
    for (int other = 0; other < riders.size(); ++other) {
        const Rider& rival = riders[other];
        if (other != seat && rival.is_solid() && cell != rival.dragon.tail() && rival.dragon.covers(cell)) return other;
    }
    return std::nullopt;
}

int Arena::room(const Dragon& dragon, Cell way) const {
    int count = 0;
    for (std::optional<Cell> cell = dragon.opening(board, way); cell; ++count) {
        cell = board.beyond(*cell, way);
        if (cell && dragon.covers(*cell)) cell.reset();
    }
    return count;
}

Cell Arena::way_of(const Dragon& dragon, int seat) const {
    if (dragon.opening(board, dragon.next_way())) return dragon.next_way();
    return std::ranges::max(dragon.options(), {}, [&](Cell way) {
        const int clear = room(dragon, way);
        return blocker(dragon.head() + way, seat) ? std::min(clear, 1) : 2 * clear;
    });
}

/// Every crash is found before any dragon moves, so that no seat comes first.
void Arena::step(Players players, Context& game) {
    std::array<Cell, abi::most_seats> way{};
    std::array<Cell, abi::most_seats> next{};
    for (int seat = 0; seat < riders.size(); ++seat) {
        way[seat] = way_of(riders[seat].dragon, seat);
        next[seat] = riders[seat].dragon.head() + way[seat];
    }
    std::array<bool, abi::most_seats> crashes{};
    for (int seat = 0; seat < riders.size(); ++seat) {
        crashes[seat] = !riders[seat].dragon.opening(board, way[seat]);
        if (!riders[seat].is_solid()) continue;
        std::optional<int> rival = blocker(next[seat], seat);
        if (rival) players[*rival].add_feat();
        for (int other = 0; other < riders.size(); ++other)
            if (other != seat && riders[other].is_solid() && next[other] == next[seat]) rival = other;
        crashes[seat] |= rival.has_value();
    }
    // Chance says who eats when a flying dragon and another reach one dango.
    std::array order{0, 1, 2, 3};
    game.rng().shuffle(order);
    for (const int seat : order) {
        if (seat >= riders.size()) continue;
        Rider& rider = riders[seat];
        if (!rider.is_dizzy() && crashes[seat]) {
            crash(players[seat], game);
        } else if (!rider.is_dizzy()) {
            advance(players[seat], way[seat], game);
        } else if (--rider.dizzy_steps == 0) {
            rider = entering(seat, game);
            advance(players[seat], rider.dragon.heading(), game);
            game.sound("whoosh");
        }
    }
    ++steps;
    glided = 0;
    step_ticks = now < gold_rush_tick ? calm_pace : rush_pace;
}

void Arena::advance(const Player& player, Cell way, Context& game) {
    Rider& rider = riders[player];
    const Cell next = rider.dragon.head() + way;
    const auto food = std::ranges::find(foods, next, &Food::cell);
    rider.dragon.move(way, next, food != foods.end() && rider.dragon.length() < longest);
    rider.cloud_steps = std::max(rider.cloud_steps - 1, 0);
    if (food == foods.end()) return;

    const Food meal = *food;
    foods.erase(food);
    rider.meal = meal;
    rider.meal_tick = now;
    player.add_score(meal.golden ? gold_worth : 1);
    const Vec2 at = layout.centre(next);
    game.sound(meal.golden ? "gold" : "bite");
    game.sound("chain", rider.dragon.length() - shortest - 1);
    game.burst(at, player.colour(), meal.golden ? 3 : 2, Particles::petals);
    game.float_points(at - Vec2{0, layout.cell / 2}, meal.golden ? gold_worth : 1, player.colour());
}

/// Each cell that the dragon has grown turns back into a dango, and costs a point.
void Arena::crash(const Player& player, Context& game) {
    Rider& rider = riders[player];
    const int spilt = rider.dragon.length() - shortest;
    for (int part = shortest; part < rider.dragon.length(); ++part) lay(rider.dragon.path()[part].cell, false);
    rider.dragon.shorten_to(shortest);
    rider.dizzy_steps = dizzy_steps;
    rider.crash_tick = now;
    player.add_score(-spilt);

    const Vec2 at = layout.centre(rider.dragon.head());
    game.sound("bump");
    game.burst(at + vector_of(rider.dragon.next_way()) * (layout.cell / 2), player.colour(), 5);
    game.shake(2);
    if (spilt == 0) return;
    game.sound("spill");
    game.float_text(at - Vec2{0, layout.cell / 2}, "-" + std::to_string(spilt), player.colour(), 52);
}

/// Keeps one dango more than there are players on the floor, away from the fence and from every head.
void Arena::serve(Context& game) {
    if (now == gold_rush_tick) {
        for (Food& food : foods) food = {food.cell, now, true};
        game.sound("gold-rush");
    }
    if (now == heap_tick) {
        std::erase_if(foods, [](const Food& food) { return steps_between(food.cell, middle) <= heap_reach; });
        for (int index = 0; index < board.size(); ++index)
            if (steps_between(board.cell(index), middle) <= heap_reach) lay(board.cell(index), true);
        game.sound("boom");
        game.burst(layout.centre(middle), palette::gold, 20, Particles::confetti);
        game.shake();
    }
    while (std::ssize(foods) <= riders.size()) {
        const int column = game.rng().whole(1, columns - 2);
        const Cell cell{column, game.rng().whole(1, rows - 2)};
        const auto is_near = [cell](const Rider& rider) {
            return steps_between(rider.dragon.head(), cell) <= 2 || rider.dragon.covers(cell);
        };
        if (std::ranges::none_of(riders, is_near)) lay(cell, now >= gold_rush_tick);
    }
}

void Arena::lay(Cell cell, bool golden) {
    if (std::ranges::find(foods, cell, &Food::cell) == foods.end()) foods.push_back({cell, now, golden});
}

/// Of those who share the lead, whoever ate last gets one more.
void Arena::break_tie(Players players, Context& game) const {
    int leader = 0;
    const auto merit = [&](int seat) { return std::pair(players[seat].score(), riders[seat].meal_tick); };
    for (const Player player : players)
        if (merit(player.seat) > merit(leader)) leader = player.seat;
    bool is_tied = false;
    for (const Player player : players) {
        if (player.seat == leader) continue;
        if (merit(player.seat) == merit(leader)) return;
        is_tied |= player.score() == players[leader].score();
    }
    if (!is_tied) return;
    players[leader].add_score(1);
    game.float_text(layout.centre(middle), "@last-bite", players[leader].colour(), 52);
}

}  // namespace snake
