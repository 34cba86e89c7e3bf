// The scenery, the board and the gauges. The dragon is in dragon_view.cpp.
#include "dragon_view.hpp"

namespace snake {
namespace {

using namespace palette;

constexpr Colour light_square = rgb(0xFBE7BC);
constexpr Colour dark_square = rgb(0xF3D5A0);
constexpr Colour stone = rgb(0x6A5F9E);
constexpr float frame_width = 18;

void draw_scenery(Canvas& canvas) {
    canvas.backdrop("night");
    const auto still = canvas.steady();
    kit::firework(canvas, {{84, 226}, 96}, sakura);
    kit::firework(canvas, {{1200, 236}, 84}, teal);
    kit::firework(canvas, {{1238, 146}, 42}, gold);
    for (const float side : {-1.0F, 1.0F}) {
        const auto mirrored = [side](float x, float y) { return Vec2{640 + side * x, y}; };
        const std::array cord{mirrored(650, 42), mirrored(618, 42), mirrored(540, 34), mirrored(462, 10),
                              mirrored(430, -4)};
        canvas.line(cord, 3, ink);
        const std::array colours{rgb(0xF0503A), gold, sakura};
        for (int index = 0; index < 3; ++index)
            kit::lantern(canvas, cord[index + 1], colours[side < 0 ? index : 2 - index]);
    }
}

/// Edges that wrap are a striped festival curtain. Deadly ones are the same stone as the rocks.
void draw_frame(Canvas& canvas, const Snake& snake) {
    const Rect field = snake.layout.field;
    const Rect frame = field.grown(frame_width);
    const float cell = snake.layout.cell;
    const bool walls = snake.board.edges == Edges::walls;
    const auto band = [&](Rect box, Colour colour) {
        for (const Rect side :
             {Rect{frame.x, frame.y, frame.width, frame_width}, Rect{frame.x, field.bottom(), frame.width, frame_width},
              Rect{frame.x, field.y, frame_width, field.height},
              Rect{field.right(), field.y, frame_width, field.height}})
            if (const Rect part = side.overlap(box); part.width > 0 && part.height > 0) canvas.fill(part, colour);
    };
    band(frame, walls ? stone : vermilion);
    const float stripe = walls ? 4 : cell / 2;
    for (int column = 0; column < snake.board.columns; ++column)
        band(Rect::around({snake.layout.centre({column, 0}).x, frame.centre().y}, {stripe, frame.height}),
             walls ? ink : paper);
    for (int row = 0; row < snake.board.rows; ++row)
        band(Rect::around({frame.centre().x, snake.layout.centre({0, row}).y}, {frame.width, stripe}),
             walls ? ink : paper);
    canvas.stroke(frame, 5, ink);
    canvas.stroke(field, 5, ink);
    const Rect corners = field.grown(frame_width / 2);
    for (const Vec2 corner : {corners.at(0, 0), corners.at(1, 0), corners.at(0, 1), corners.at(1, 1)})
        canvas.sprite("knob", corner);
}

/// Spikes on the inner side of a deadly edge.
void draw_spikes(Canvas& canvas, const Snake& snake, Cell cell) {
    for (const Cell way : ways) {
        if (snake.board.holds(cell + way)) continue;
        const Vec2 outward = vector_of(way) * snake.layout.cell;
        canvas.sprite("spikes", snake.layout.centre(cell) + outward * 0.41F,
                      {.scale = snake.layout.scale(), .angle = angle_of(outward) + pi / 2});
    }
}

void draw_floor(Canvas& canvas, const Snake& snake) {
    const Layout& layout = snake.layout;
    for (int index = 0; index < snake.board.size(); ++index) {
        const Cell cell = snake.board.cell(index);
        const bool dark = (cell.x + cell.y) % 2 == 1;
        // A pixel too large, so that no seam of night shows between two squares at any zoom.
        canvas.fill(Rect::around(layout.centre(cell), {layout.cell + 2, layout.cell + 2}),
                    dark ? dark_square : light_square);
        if (dark) canvas.sprite("blossom", layout.centre(cell), {.scale = layout.scale()});
    }
    canvas.fill(Rect{layout.field.x, layout.field.y, layout.field.width, 12}, dusk.faded(0.2F));
    for (int index = 0; index < snake.board.size(); ++index) {
        const Cell cell = snake.board.cell(index);
        if (snake.board.edges == Edges::walls) draw_spikes(canvas, snake, cell);
        if (snake.board.rocks[index]) canvas.sprite("rock", layout.centre(cell), {.scale = layout.scale()});
    }
}

/// A ring that drains clockwise.
void draw_ring(Canvas& canvas, Circle ring, float share, float width, Colour colour) {
    if (share > 0) canvas.arc(ring, -pi / 2 + tau * (1 - share), -pi / 2 + tau, width, colour);
}

void draw_food(Canvas& canvas, const Snake& snake) {
    const float scale = snake.layout.scale();
    for (const Food& food : snake.foods) {
        const Vec2 at = snake.layout.centre(food.cell);
        const float age = canvas.since(food.laid);
        const float size = scale * (food.laid == 0 ? 1 : kit::pop(age));
        if (food.golden) {
            const float left = 1 - progress(age, 0, gold_life * seconds_per_tick);
            canvas.glow({at, 84 * size}, gold);
            draw_ring(canvas, {at, 43 * size}, left, 12 * scale, ink);
            draw_ring(canvas, {at, 43 * size}, left, 6 * scale, gold);
            for (const float side : {-1.0F, 1.0F})
                canvas.sprite("spark", at + heading(age * 2) * (side * 58 * size),
                              {.scale = 0.8F * scale, .tint = fox});
        }
        draw_dango(canvas, food, at, size);
    }
}

Pose pose_of(const Canvas& canvas, const Snake& snake) {
    Pose pose{snake.board, snake.layout, snake.dragon, snake.glided, snake.step_ticks};
    pose.face = canvas.won() ? Face::joy : face_among(snake.foods, snake.dragon, snake.board);
    if (canvas.lost()) pose.face = Face::dizzy;
    pose.meal = snake.last_meal;
    pose.meal_tick = snake.last_meal_tick;
    if (snake.crashed) pose.since_crash = canvas.since_result();
    return pose;
}

Vec2 meal_squash(const Canvas& canvas, const Snake& snake) {
    return snake.last_meal ? kit::squash(canvas.since(snake.last_meal_tick), 0.12F) : Vec2{1, 1};
}

void draw_quota(Canvas& canvas, const Snake& snake, Vec2 at) {
    const bool met = snake.eaten >= snake.board.quota;
    // A loss with no crash means that the quota was missed. The card rocks to show the player why.
    const bool missed = canvas.lost() && !snake.crashed;
    const float rock = missed && !canvas.reduced_motion() ? 0.1F * wave(canvas.since_result(), 2) : 0;
    const auto view = canvas.view({.at = at, .stretch = met ? Vec2{1, 1} : meal_squash(canvas, snake), .angle = rock});
    kit::card(canvas, Rect::around({}, {144, 138}), met ? highlight(matcha, 0.8F) : paper, 20);
    const char* unmet_icon = missed ? "cross" : "skewer";
    canvas.sprite(met ? "tick" : unmet_icon, Circle{{-44, -33}, met || missed ? 20.0F : 29.0F});
    canvas.label("@goal", {20, -33}, {.size = 24, .colour = met ? ink : vermilion, .max_width = 88, .second = ink});
    const std::string count = std::to_string(snake.eaten) + "/" + std::to_string(snake.board.quota);
    canvas.text(count, {0, 27}, {.size = 44, .colour = ink, .max_width = 122});
}

void draw_chain(Canvas& canvas, const Snake& snake, Vec2 at) {
    const auto view = canvas.view({.at = at, .stretch = meal_squash(canvas, snake)});
    const Circle dial{{}, 50};
    canvas.shape(dial.grown(10), night);
    canvas.stroke(dial, 10, shade(mist, 0.5F));
    const float left = 1 - progress(canvas.since(snake.last_meal_tick), 0, chain_window * seconds_per_tick);
    if (snake.chain > 0) draw_ring(canvas, dial, left, 10, snake.chain >= top_multiplier ? gold : sakura);
    canvas.text({"@times", snake.multiplier()}, {}, {.size = 46, .colour = snake.chain > 1 ? gold : paper});
    canvas.label("@chain", {0, 90}, {.size = 24, .max_width = 140});
}

/// A race is too short for reading numbers, so its only gauge is a row of the foods to eat.
void draw_plates(Canvas& canvas, const Snake& snake) {
    const float gap = std::min(64.0F, 700.0F / snake.board.quota);
    const Rect tray = Rect::around({640, 56}, {gap * snake.board.quota + 44, 84});
    kit::dark_card(canvas, tray, tray.height / 2);
    for (int index = 0; index < snake.board.quota; ++index) {
        const Vec2 at = tray.centre() + Vec2{gap * (index - (snake.board.quota - 1) / 2.0F), 0};
        if (index >= snake.eaten)
            canvas.sprite("skewer", at, {.scale = 0.75F});
        else
            canvas.sprite("tick", at,
                          {.scale = index + 1 == snake.eaten ? kit::pop(canvas.since(snake.last_meal_tick)) : 1});
    }
}

Mood mood_of(const Canvas& canvas, const Snake& snake) {
    if (canvas.won() || canvas.lost()) return kit::mood(canvas);
    if (!snake.dragon.opening(snake.board, snake.dragon.next_way())) return Mood::alarm;
    return snake.last_meal && canvas.since(snake.last_meal_tick) < 0.6F ? Mood::joy : Mood::smile;
}

void draw_gauges(Canvas& canvas, const Snake& snake) {
    const auto still = canvas.steady();
    const bool race = snake.board.goal == Goal::race;
    const float foot = race ? 590 : 644;
    canvas.sprite("cloud", Vec2{100, foot}, {.scale = 0.85F});
    kit::mascot(canvas, {95, foot - 94}, 0.64F, mood_of(canvas, snake));
    kit::control_card(canvas, Control::direction, "@turn", {1186, foot - 56});
    if (race) return draw_plates(canvas, snake);
    kit::score(canvas);
    kit::best(canvas);
    if (snake.board.quota > 0) draw_quota(canvas, snake, {96, 380});
    if (snake.board.feeding == Feeding::chain) draw_chain(canvas, snake, {1186, 362});
}

}  // namespace

Layout::Layout(const Board& board, Rect room)
    : cell(std::floor(std::min(room.width / board.columns, room.height / board.rows))) {
    field = Rect::around(room.centre(), Vec2{board.columns, board.rows} * cell);
}

// A race leaves room for the fuse along the bottom.
Layout::Layout(const Board& board)
    : Layout(board, board.goal == Goal::race ? Rect{211, 130, 858, 504} : Rect{211, 142, 858, 546}) {}

void Snake::draw(Canvas& canvas) const {
    draw_scenery(canvas);
    draw_floor(canvas, *this);
    draw_frame(canvas, *this);
    draw_food(canvas, *this);
    draw_dragon(canvas, pose_of(canvas, *this));
    draw_gauges(canvas, *this);
}

}  // namespace snake
