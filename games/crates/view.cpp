// The storehouse, and the panels on either side of the board.
#include "crates.hpp"

namespace crates {
namespace {

using namespace ennichi;
using namespace palette;

constexpr float left_column = 160;
constexpr Vec2 window{1124, 134};

/// Lanterns hang wherever the board and the panels leave room.
void draw_lanterns(Canvas& canvas, const Crates& game) {
    const Rect board = game.table().camera.board();
    const auto hang = [&](Vec2 top, Colour colour, float scale) {
        if (board.grown(20).contains(top + Vec2{0, 50 * scale})) return;
        canvas.line({top.x, 30}, top, 4, ink);
        kit::lantern(canvas, top, colour, scale);
    };
    const Colour coral = mix(vermilion, fox, 0.45F);
    hang({352, 38}, coral, 1.35F);
    hang({936, 38}, coral, 1.35F);
    if (game.mode() != Mode::rush) return;
    hang({84, 120}, gold, 2);
    hang({214, 240}, sakura, 2);
    hang({1234, 270}, sakura, 1.7F);
}

void draw_heading(Canvas& canvas, const Crates& game) {
    canvas.text("@title", {left_column, 82}, {.size = 66, .colour = fox, .max_width = 270});
    if (game.mode() != Mode::boss)
        canvas.text({"@puzzle", game.caption()}, {left_column, 140}, {.size = 26, .max_width = 270});
}

void draw_plaque(Canvas& canvas, const Crates& game) {
    const Round& round = game.round();
    const Motion& motion = game.table().motion;
    canvas.sprite("tally", Vec2{left_column, 300});
    canvas.label("@pushes", {left_column, 234}, {.size = 26, .colour = vermilion, .second = ink});
    {
        const float bounce = motion.kind == Motion::Kind::push ? kit::squash(canvas.since(motion.tick)).x : 1;
        const auto view = canvas.view({.at = {left_column, 305}, .scale = bounce});
        canvas.text(round.now().pushes, {}, {.size = 80, .colour = ink, .max_width = 220});
    }
    const std::optional<int> par = game.table().adviser.par(round);
    canvas.fill(Rounded{{46, 352, 228, 54}}, ink);
    canvas.text({"@par", par ? std::to_string(*par) : "?"}, {par ? 114 : left_column, 378},
                {.size = 26, .max_width = 116});
    if (!par) return;
    const int stars = stars_for(round.now().pushes, *par, round.hints());
    for (int star = 0; star < most_stars; ++star) {
        // A lost star is small as well as dim.
        canvas.sprite("star", Circle{{191 + 28 * star, 378}, star < stars ? 17.0F : 10.0F},
                      {.tint = star < stars ? white : mist});
    }
}

/// How many crates are home, and under that the moves, or in Sprint the puzzles solved.
void draw_progress(Canvas& canvas, const Crates& game) {
    const Round& round = game.round();
    const std::vector<Cell>& crates = round.position().crates;
    const int total = static_cast<int>(crates.size());
    const auto home = std::ranges::count_if(crates, [&](Cell crate) { return round.board().is_mark(crate); });
    kit::dark_card(canvas, {32, 438, 256, 108}, 18);
    if (total <= 5) {
        for (int i = 0; i < total; ++i) {
            const Vec2 at{left_column + (i - (total - 1) / 2.0F) * 47, 474};
            canvas.sprite(i < home ? "crate-home" : "crate", at, {.scale = 0.58F});
        }
    } else {
        canvas.sprite("crate-home", Vec2{74, 474}, {.scale = 0.58F});
        canvas.text(std::to_string(home) + " / " + std::to_string(total), {188, 472}, {.size = 34, .max_width = 160});
    }
    const bool sprint = game.mode() == Mode::sprint;
    canvas.text(sprint ? "@solved" : "@moves", {52, 520}, {.size = 22, .colour = gold, .align = Align::left});
    canvas.text(sprint ? canvas.score() : round.now().moves, {268, 519},
                {.size = 28, .align = Align::right, .max_width = 80});
}

/// The whole of a board that is too large to show at once.
void draw_map(Canvas& canvas, const Crates& game) {
    const Board& board = game.round().board();
    const Camera& camera = game.table().camera;
    const float side = 180.0F / std::max(board.width, board.height);
    const Rect map = Rect::around(window, Vec2{board.width, board.height} * side);
    const auto place = [&](Cell cell) { return map.at(0, 0) + camera.place(cell) * side; };
    kit::dark_card(canvas, Rect::around(window, {204, 204}), 14);
    for (std::size_t cell = 0; cell < board.size(); ++cell) {
        const std::size_t first = cell;
        while (cell < board.size() && board.is_floor(cell)) ++cell;
        const Vec2 corner = place(first) - Vec2{side, side} / 2;
        if (cell > first) canvas.fill(Rect{corner.x, corner.y, (cell - first) * side, side}, rgb(0xEFE0A8));
    }
    for (const Cell mark : board.marks) canvas.fill(Rect::around(place(mark), {4, 4}), vermilion);
    for (const Cell crate : game.round().position().crates) {
        canvas.fill(Rect::around(place(crate), {4, 4}), board.is_mark(crate) ? matcha : indigo);
    }
    const Rect seen = field.overlap(camera.board()).moved(-camera.board().at(0, 0));
    const float shrink = side / camera.side();
    canvas.stroke(Rect::around(map.at(0, 0) + seen.centre() * shrink, seen.size() * shrink), 2, danger);
    canvas.shape(Circle{place(game.round().position().player), 5}, fox, 2);
}

struct Key {
    Button button;
    Control control;
    const char* icon;
    const char* label;
    Colour colour;
};

/// The four buttons beside the board. Their places must match the areas that game.json gives for clicking them.
void draw_keys(Canvas& canvas, const Crates& game, const Advice& advice) {
    constexpr std::array<Key, 4> keys{{{Button::b, Control::b, "undo", "@undo", sky},
                                       {Button::a, Control::a, "redo", "@redo", teal},
                                       {Button::x, Control::x, "restart", "@restart", sakura},
                                       {Button::y, Control::y, "hint", "@hint", gold}}};
    const Round& round = game.round();
    const bool urges_undo = advice.kind == Advice::Kind::undo || (round.stuck() && round.history().can_undo());
    Rect place{996, 246, 250, 78};
    for (const Key& key : keys) {
        const bool is_spent = (key.button == Button::a && !round.history().can_redo()) ||
                              (key.button == Button::y && !game.offers_hint());
        const Colour colour = is_spent ? mix(key.colour, mist, 0.7F) : key.colour;
        Rect box = place.moved({0, game.is_held(key.button) ? 4 : 0});
        if (key.button == Button::b && urges_undo) {
            box.x -= 10 * std::abs(wave(canvas.seconds(), 1));
            canvas.shape(Rounded{box.grown(8), 30}, gold, 4);
        }
        kit::card(canvas, box, colour, 22);
        const Vec2 icon = box.at(0, 0) + Vec2{42, 35};
        canvas.fill(Circle{icon, 28}, shade(colour, 0.55F));
        canvas.sprite(key.icon, icon);
        canvas.label(key.label, icon + Vec2{38, 0},
                     {.size = 28, .colour = ink, .align = Align::left, .max_width = 126});
        if (canvas.device() != Device::pointer) kit::control(canvas, key.control, box.at(1, 0) + Vec2{-16, 16}, 40);
        place.y += 86;
    }
}

Words words_for(const Advice& advice) {
    switch (advice.kind) {
    case Advice::Kind::undo: return {"@undo-times", advice.undos};
    case Advice::Kind::thinking: return "@thinking";
    case Advice::Kind::too_hard: return "@too-hard";
    default: return "@unwinnable";
    }
}

/// A hint that is not a push comes in words, and so does the news that a crate is stuck.
void draw_notice(Canvas& canvas, const Crates& game, const Advice& advice) {
    using enum Advice::Kind;
    const bool advises = advice.kind != none && advice.kind != push;
    if (!advises && !game.round().stuck()) return;
    kit::card(canvas, notice_box);
    const float swing = advice.kind == thinking ? 0.4F * wave(canvas.seconds(), 1.3F) : 0;
    canvas.sprite(advises ? "hint" : "cross", Circle{notice_box.at(0.5F, 0) + Vec2{0, 30}, 22}, {.angle = swing});
    canvas.paragraph(advises ? words_for(advice) : "@stuck", notice_box.at(0.5F, 0) + Vec2{0, 72},
                     {.size = 26, .colour = advises ? ink : vermilion, .max_width = notice_box.width - 24});
}

}  // namespace

void Crates::draw(Canvas& canvas) const {
    canvas.backdrop("storehouse");
    kit::firework(canvas, {window + Vec2{-20, -20}, 52}, sakura);
    kit::firework(canvas, {window + Vec2{34, 20}, 34}, gold);
    canvas.sprite("window", window);
    draw_lanterns(canvas, *this);
    draw_board(canvas, *this);

    const auto steady = canvas.steady();
    const Advice advice = table_.adviser.advice(round());
    draw_notice(canvas, *this, advice);
    if (mode_ == Mode::rush) return;
    draw_heading(canvas, *this);
    draw_plaque(canvas, *this);
    draw_progress(canvas, *this);
    if (table_.camera.scrolls()) draw_map(canvas, *this);
    draw_keys(canvas, *this, advice);
}

}  // namespace crates
