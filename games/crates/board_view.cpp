// The room and what is in it.
#include "crates.hpp"

namespace crates {
namespace {

using namespace ennichi;
using namespace palette;

/// The sprites are drawn for cells of this size.
constexpr float art_side = 78;

class BoardView {
public:
    BoardView(Canvas& canvas, const Crates& game)
        : canvas_{canvas}, game_{game}, table_{game.table()}, round_{game.round()}, board_{round_.board()},
          camera_{table_.camera}, side_{camera_.side()}, scale_{side_ / art_side},
          moved_{progress(canvas.since(table_.motion.tick - 1), 0, table_.motion.ticks * seconds_per_tick)} {}

    void draw() {
        if (camera_.scrolls()) kit::dark_card(canvas_, field.grown(7), 12);
        {
            const auto clip = canvas_.clip(camera_.scrolls() ? field : screen);
            const float arriving =
                game_.round_number() == 0 ? 1 : ease_out(progress(canvas_.since(table_.dealt_at - 1), 0, 0.22F));
            const auto view = canvas_.view({.at = {0, canvas_.reduced_motion() ? 0 : 12 * (1 - arriving)}});
            draw_floor();
            draw_walls();
            draw_pointer();
            draw_pieces();
            draw_guides();
        }
        if (round_.stuck()) mark_stuck_crate(*round_.stuck());
    }

private:
    [[nodiscard]] bool is_visible(Cell cell) const { return camera_.box(cell).touches(field); }

    [[nodiscard]] bool is_wall(int column, int row) const {
        return row >= 0 && row < board_.height && board_.tiles[board_.cell(column, row)] == Tile::wall;
    }

    void for_each_cell(auto is_wanted, auto draw) const {
        for (std::size_t cell = 0; cell < board_.size(); ++cell) {
            if (is_wanted(board_.tiles[cell]) && is_visible(cell)) draw(static_cast<Cell>(cell), camera_.box(cell));
        }
    }

    /// Neighbours in a row are drawn as one, which makes a large board far cheaper.
    void for_each_run(auto is_wanted, auto draw) const {
        std::optional<Rect> run;
        for_each_cell(is_wanted, [&](Cell /*cell*/, Rect box) {
            if (run && run->y == box.y && run->right() == box.x) {
                run->width += box.width;
                return;
            }
            if (run) draw(*run);
            run = box;
        });
        if (run) draw(*run);
    }

    void draw_floor() {
        const auto is_floor = [](Tile tile) { return tile >= Tile::ornament; };
        for_each_run([](Tile tile) { return tile == Tile::wall; },
                     [&](Rect run) { canvas_.fill(run.moved(Vec2{8, 12} * scale_), rgb(0x2E1838)); });
        // At some window sizes the mats do not quite meet, and this shows between them.
        for_each_run(is_floor, [&](Rect run) { canvas_.fill(run.grown(1), rgb(0xBBA870)); });
        for_each_cell(is_floor, [&](Cell cell, Rect box) {
            const int column = board_.column(cell);
            const int row = board_.row(cell);
            canvas_.sprite((column + row) % 2 == 0 ? "mat-across" : "mat-down", box);
            if (is_wall(column, row - 1)) canvas_.fill(Rect{box.x, box.y, side_, side_ / 5}, dusk.faded(0.25F));
            if (board_.is_mark(cell)) canvas_.sprite("mark", box);
        });
    }

    void draw_walls() {
        const auto is_solid = [](Tile tile) { return tile == Tile::wall; };
        const float outline = std::max(2.0F, std::round(4 * scale_));
        for_each_run(is_solid, [&](Rect run) { canvas_.fill(run.grown(outline), ink); });
        for_each_cell(is_solid, [&](Cell cell, Rect box) {
            const int column = board_.column(cell);
            const int row = board_.row(cell);
            canvas_.sprite(is_wall(column, row + 1) ? "roof" : "eaves", box);
            if (!is_wall(column, row - 1)) canvas_.fill(Rect{box.x, box.y, side_, outline + 1}, rgb(0x9C98EC));
        });
        for_each_cell([](Tile tile) { return tile == Tile::ornament; },
                      [&](Cell /*cell*/, Rect box) { canvas_.sprite("crate-home", box.centre(), {.scale = scale_}); });
    }

    void draw_pointer() {
        const std::optional<Cell> cell = camera_.cell_at(game_.pointer());
        if (canvas_.device() == Device::pointer && cell && board_.is_floor(*cell) && !round_.is_solved()) {
            canvas_.stroke(Rounded{camera_.box(*cell).shrunk(4 * scale_), 12 * scale_}, 2 + 2 * scale_, fox);
        }
        Cell on_route = round_.position().player;
        for (const Way way : table_.route) {
            on_route = board_.next(on_route, way);
            if (is_visible(on_route)) canvas_.fill(Circle{camera_.centre(on_route), side_ / 12}, fox);
        }
    }

    [[nodiscard]] Vec2 between(Cell before, Cell now) const {
        return mix(camera_.centre(before), camera_.centre(now), moved_);
    }

    /// The height of the jumps for joy at a solved puzzle, from 0 to 1.
    [[nodiscard]] float hop() const { return std::abs(wave(canvas_.since(table_.solved_at), 0.5F)); }

    /// From the back of the room to the front.
    void draw_pieces() {
        const Position& now = round_.position();
        std::vector<std::size_t> order;
        for (std::size_t crate = 0; crate < now.crates.size(); ++crate) {
            if (is_visible(now.crates[crate])) order.push_back(crate);
        }
        std::ranges::sort(order, {}, [&](std::size_t crate) { return now.crates[crate]; });
        const auto in_front = std::ranges::find_if(
            order, [&](std::size_t crate) { return board_.row(now.crates[crate]) > board_.row(now.player); });
        std::for_each(order.begin(), in_front, [this](std::size_t crate) { draw_crate(crate); });
        draw_player();
        std::for_each(in_front, order.end(), [this](std::size_t crate) { draw_crate(crate); });
    }

    void draw_crate(std::size_t index) {
        const Cell cell = round_.position().crates[index];
        const Cell before = table_.motion.before.crates[index];
        const bool is_home = board_.is_mark(cell) && (moved_ > 0.6F || before == cell);
        Vec2 at = between(before, cell);
        if (is_home && side_ > 40) canvas_.glow({at, side_ * 0.95F}, gold.faded(0.8F));
        kit::shadow(canvas_, at + Vec2{2, 32} * scale_, side_ * 0.95F);
        if (table_.grip && table_.grip->crate == cell) at.y -= 8 * scale_;
        if (round_.is_solved()) at.y -= 10 * scale_ * hop();
        const Vec2 stretch = before == cell ? Vec2{1, 1} : kit::squash(canvas_.since(table_.motion.tick), 0.12F);
        canvas_.sprite(is_home ? "crate-home" : "crate", at, {.scale = scale_, .stretch = stretch});
        if (is_home && side_ > 40) {
            const float twinkle = 0.8F + 0.3F * sine(canvas_.seconds() * 4 + cell);
            canvas_.sprite("spark", Circle{at + Vec2{33, -36} * scale_, 14 * scale_}, {.scale = twinkle});
        }
    }

    void draw_player() {
        const Motion& motion = table_.motion;
        const float since = canvas_.since(motion.tick);
        const bool leans = (motion.kind == Motion::Kind::push || motion.kind == Motion::Kind::bump) && since < 0.3F;
        Vec2 feet = between(motion.before.player, round_.position().player) + Vec2{0, 30 * scale_};
        if (leans) feet += vector_of(motion.way) * (7 * scale_ * (1 - progress(since, 0.1F, 0.3F)));
        kit::shadow(canvas_, feet, side_ * 0.8F);
        if (motion.kind == Motion::Kind::push && since < 0.3F) {
            const Vec2 dust = feet - vector_of(motion.way) * (side_ * (0.45F + since));
            canvas_.fill(Circle{dust, 11 * scale_ * (1 - since * 3)}, white);
            canvas_.fill(Circle{dust + Vec2{-9, -10} * scale_, 7 * scale_ * (1 - since * 3)}, white);
        }
        if (motion.kind == Motion::Kind::walk) feet.y -= 4 * scale_ * sine(moved_ * pi);
        if (round_.is_solved()) feet.y -= 20 * scale_ * hop();

        // Tomoshi's parts are drawn facing left, with the feet 112 below the middle.
        const Vec2 squash = leans ? kit::squash(since, 0.1F) : Vec2{1, 1};
        const auto view = canvas_.view({.at = feet,
                                        .scale = 0.4F * std::max(scale_, 0.34F),
                                        .stretch = {table_.faces_left ? squash.x : -squash.x, squash.y}});
        const Vec2 middle{-8, -112};
        const Vec2 head = middle + Vec2{0, 3 + 3 * wave(canvas_.seconds(), 0.67F)};
        canvas_.sprite("tomoshi-tail", middle);
        canvas_.sprite("arm", middle + (leans ? Vec2{-56, 56} : Vec2{-40, 60}), {.angle = leans ? 0 : -0.9F});
        canvas_.sprite("tomoshi-body", middle);
        canvas_.sprite("tomoshi-head", head);
        canvas_.sprite(face(), head);
        if (round_.stuck()) canvas_.sprite("sweat", head + Vec2{100, -72});
    }

    [[nodiscard]] const char* face() const {
        if (round_.is_solved() || canvas_.won()) return "tomoshi-joy";
        if (round_.stuck() || canvas_.lost()) return "tomoshi-alarm";
        return wrap(canvas_.seconds(), 3.7F) > 3.55F ? "tomoshi-blink" : "tomoshi-smile";
    }

    void draw_guides() {
        if (const Advice advice = table_.adviser.advice(round_); advice.kind == Advice::Kind::push)
            draw_push(advice.push);
        if (round_.par() == 1 && round_.now().pushes == 0) draw_lesson();
        if (const std::optional<Grip>& grip = table_.grip) {
            ring(grip->crate, gold);
            const Vec2 target = camera_.centre(grip->target);
            if (grip->target != grip->crate) canvas_.sprite("crate", target, {.scale = scale_, .alpha = 0.55F});
            if (!grip->can_get_there) canvas_.sprite("cross", Circle{target, side_ * 0.3F});
        }
        if (const float since = canvas_.since(table_.refused_at); table_.refused && since < 0.5F) {
            canvas_.sprite("cross", Circle{camera_.centre(*table_.refused), side_ * 0.3F}, {.scale = kit::pop(since)});
        }
    }

    void ring(Cell cell, Colour colour) {
        const Rounded ring{camera_.box(cell).grown(scale_ * (2 + 2 * wave(canvas_.seconds(), 1.3F))), 14 * scale_};
        canvas_.stroke(ring, 5 + 6 * scale_, ink);
        canvas_.stroke(ring, 2 + 4 * scale_, colour);
    }

    /// Rings the crate, and runs arrowheads away from it.
    void draw_push(Push push) {
        ring(push.from, gold);
        const Vec2 way = vector_of(push.way);
        for (int i = 0; i < 3; ++i) {
            const float along = wrap(canvas_.seconds() * 0.9F + i / 3.0F, 1.0F);
            canvas_.sprite(
                "chevron", camera_.centre(push.from) + way * (side_ * (0.45F + 0.85F * along)),
                {.scale = std::max(scale_, 0.5F), .angle = angle_of(way), .alpha = std::min(1.0F, 3 * (1 - along))});
        }
    }

    /// A puzzle of one push shows how to play, without a word.
    void draw_lesson() {
        const Cell crate = round_.position().crates[0];
        draw_push({crate, board_.way_between(crate, board_.marks[0])});
        if (canvas_.device() == Device::pointer) {
            const float along = ease_in_out(progress(wrap(canvas_.seconds(), 1.5F), 0.3F, 1.1F));
            canvas_.sprite("hand", mix(camera_.centre(crate), camera_.centre(board_.marks[0]), along), {.scale = 1.3F});
            return;
        }
        kit::card(canvas_, notice_box);
        kit::control(canvas_, Control::direction, notice_box.centre() - Vec2{0, 4}, 90);
    }

    void mark_stuck_crate(Cell crate) {
        const float pop = kit::pop(canvas_.since(table_.stuck_at - 1));
        const Vec2 at = field.nearest(camera_.centre(crate));
        if (is_visible(crate)) ring(crate, danger);
        canvas_.sprite("cross", Circle{at - Vec2{0, 8 * scale_}, std::max(12.0F, side_ * 0.3F)}, {.scale = pop});
    }

    Canvas& canvas_;
    const Crates& game_;
    const Table& table_;
    const Round& round_;
    const Board& board_;
    const Camera& camera_;
    float side_;
    float scale_;
    float moved_;  // how much of the latest move has been shown
};

}  // namespace

void draw_board(Canvas& canvas, const Crates& game) { BoardView{canvas, game}.draw(); }

}  // namespace crates
