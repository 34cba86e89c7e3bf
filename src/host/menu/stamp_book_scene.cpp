#include "host/game_library.hpp"
#include "host/page.hpp"
#include "host/scenes.hpp"
#include "scores/stamp_book.hpp"
#include "ui/pager.hpp"

namespace ennichi {
namespace {

using namespace palette;

constexpr int stamp_columns = 8, stamp_rows = 6, on_a_page = stamp_columns * stamp_rows;
constexpr Rect details{764, 128, 488, 504};

class StampBookScene : public Page {
public:
    StampBookScene(Ui ui, Navigator& navigator, GameLibrary& library, const Boards& boards)
        : Page("stamp book", ui, "@stamp-book"), navigator_(navigator), library_(library), boards_(boards),
          book_(library.offer().games, boards), chosen_(book_.next_page()) {
        pager_.set_items(book_.pages.size(), on_a_page);
        pager_.page = chosen_ / on_a_page;
        build();
        form_.focus = chosen_ % on_a_page;
    }

    /// Records may still be being read.
    void advance(double /*seconds*/) override {
        if (std::exchange(edition_, boards_.edition()) != edition_) book_ = {library_.offer().games, boards_};
        if (form_.focus < tiles_) chosen_ = pager_.page * on_a_page + form_.focus;
        if (chosen_ >= std::ssize(book_.pages)) close();  // A game has been turned off.
    }

private:
    void build() {
        form_.clear();
        const int first = pager_.page * on_a_page;
        tiles_ = std::min<int>(on_a_page, std::ssize(book_.pages) - first);
        for (int slot = 0; slot < tiles_; ++slot) {
            const int index = first + slot, column = slot % stamp_columns, row = slot / stamp_columns;
            form_.add(
                {{28 + column * 91, 132 + row * 84, 83, 78},
                 [this, index](Canvas& canvas, Rect box, bool focused) { draw_tile(canvas, index, box, focused); },
                 [this, index] { play(book_.pages.at(index)); }});
        }
        pager_.add_to(form_, {274, 642, 350, 60}, [this] {
            build();
            form_.focus = tiles_;
        });
        form_.back([this] { close(); });
    }

    void play(const StampBook::Page& page) {
        if (!page.game) return navigator_.open_rush();
        const StampBook::Line& line = page.next() != nullptr ? *page.next() : page.lines.front();
        navigator_.open_play({.game = page.game,
                              .course = line.course,
                              .mode = line.course->kind == CourseKind::full ? "solo" : "practice"});
    }

    [[nodiscard]] std::string icon_of(const StampBook::Page& page) const {
        return page.game ? library_.icon(*page.game) : "icon-rush";
    }

    void draw_tile(Canvas& canvas, int index, Rect box, bool focused) const {
        if (index >= std::ssize(book_.pages)) return;
        const StampBook::Page& page = book_.pages[index];
        const StampBook::Line& best = *std::ranges::max_element(page.lines, {}, &StampBook::Line::progress);
        const Colour unfocused = best.progress() > 0 ? paper : mist;
        kit::card(canvas, box, focused ? gold : unfocused, 16);
        canvas.sprite(icon_of(page), Circle{box.centre() - Vec2{0, 4}, 34},
                      {.alpha = best.progress() > 0 || focused ? 1 : 0.6F});
        if (best.progress() > 0) draw_mark(canvas, best, box.at(1, 1) - Vec2{14, 18}, 16);
        if (index == book_.next_page()) canvas.sprite("star", Circle{box.at(0, 0) + Vec2{8, 8}, 17}, {.tint = gold});
    }

    static void draw_mark(Canvas& canvas, const StampBook::Line& line, Vec2 at, float radius) {
        if (line.medal > 0) return draw_medal(canvas, line.medal, at, radius / 32);
        if (!line.stamped) return canvas.stroke(Circle{at, radius - 3}, 3, mist);
        canvas.fill(Circle{at, radius - 1}, vermilion);
        canvas.sprite("petal", Circle{at, radius * 0.7F}, {.tint = paper});
    }

    static void draw_medals(Canvas& canvas, const StampBook::Line& line, Rect area) {
        const Course& course = *line.course;
        draw_mark(canvas, {line.course, line.progress() > 0, 0}, area.at(0.5F, course.medals.empty() ? 0.5F : 0.18F),
                  46);
        for (int medal = 1; medal <= std::ssize(course.medals); ++medal) {
            const Vec2 at = area.at(0.5F, 0.62F) + Vec2{(medal - 2) * 140, 0};
            draw_medal(canvas, medal <= line.medal ? medal : 0, at);
            canvas.text(value_text(course.medal_measure, course.medals[medal - 1]), at + Vec2{0, 68},
                        {.size = 28, .colour = ink, .max_width = 130});
        }
    }

    /// A line for each course if there is room, and otherwise only its mark.
    static void draw_lines(Canvas& canvas, const StampBook::Page& page, Rect area) {
        const int count = static_cast<int>(page.lines.size());
        if (count == 1) return draw_medals(canvas, page.lines.front(), area);
        const bool has_titles = count <= 8;
        const int across = has_titles ? 1 : static_cast<int>(std::ceil(std::sqrt(count * area.width / area.height)));
        const float pitch =
            has_titles ? std::min(56.0F, area.height / count) : std::min(56.0F, area.width / (across + 1));
        for (int index = 0; const StampBook::Line& line : page.lines) {
            const int column = index % across, row = index / across;
            const Vec2 at = area.at(0, 0) + Vec2{column + 0.5F, row + 0.5F} * pitch;
            if (&line == page.next()) canvas.fill(Circle{at, pitch * 0.5F}, gold);
            draw_mark(canvas, line, at, pitch * 0.42F);
            if (has_titles)
                canvas.text(line.course->title, at + Vec2{40, 0},
                            {.size = 26, .colour = ink, .align = Align::left, .max_width = area.width - 70});
            ++index;
        }
    }

    static void draw_next(Canvas& canvas, const StampBook::Page& page, Rect box) {
        const StampBook::Line* next = page.next();
        kit::dark_card(canvas, box, 20, gold);
        if (next == nullptr) return canvas.label("@all-won", box.centre(), {.size = 34, .second = gold});
        kit::control(canvas, Control::a, box.at(0, 0.5F) + Vec2{50, 0}, 44);
        const Vec2 middle = box.centre() + Vec2{40, 0};
        const TextStyle style{.size = 28, .max_width = box.width - 120};
        canvas.text(page.game ? Words(next->course->title) : "@rush", middle - Vec2{0, 20}, style);
        if (next->progress() == 0) return canvas.text("@try-it", middle + Vec2{0, 20}, {.size = 26, .colour = gold});
        const Course& course = *next->course;
        draw_medal(canvas, next->medal + 1, middle + Vec2{-80, 22}, 0.5F);
        canvas.text(value_text(course.medal_measure, course.medals[next->medal]), middle + Vec2{-50, 22},
                    {.size = 28, .colour = gold, .align = Align::left, .max_width = 200});
    }

    void decorate(Canvas& canvas) const override {
        if (chosen_ >= std::ssize(book_.pages)) return;
        const StampBook::Page& page = book_.pages[chosen_];
        kit::card(canvas, details);
        canvas.sprite(icon_of(page), Circle{details.at(0, 0) + Vec2{66, 54}, 46});
        canvas.label(page.game ? Words(page.game->title) : "@rush", details.at(0.5F, 0) + Vec2{54, 52},
                     {.size = 36, .colour = ink, .max_width = 340, .second = vermilion});
        draw_lines(canvas, page, {details.x + 24, details.y + 108, details.width - 48, 272});
        draw_next(canvas, page, {details.x + 20, details.bottom() - 120, details.width - 40, 96});

        kit::dark_card(canvas, {764, 644, 488, 54}, 27);
        draw_mark(canvas, {nullptr, true, 0}, {804, 671}, 18);
        canvas.text(fmt::format("{} / {}", book_.stamps, book_.most_stamps), {906, 671}, {.size = 26});
        draw_medal(canvas, 3, {1036, 671}, 0.55F);
        canvas.text(fmt::format("{} / {}", book_.medals, book_.most_medals), {1140, 671}, {.size = 26});
    }

    Navigator& navigator_;
    GameLibrary& library_;
    const Boards& boards_;
    StampBook book_;
    int edition_ = boards_.edition();  // Of the boards that the book was worked out from.
    int chosen_, tiles_ = 0;
    Pager pager_;
};

}  // namespace

SceneRef stamp_book_scene(Ui ui, Navigator& navigator, GameLibrary& library, const Boards& boards) {
    return std::make_unique<StampBookScene>(ui, navigator, library, boards);
}

}  // namespace ennichi
