// Chooses among one game's courses, or among every game's rush courses.
#include "host/decor.hpp"
#include "host/menu/preview.hpp"
#include "host/scenes.hpp"
#include "ui/form.hpp"

namespace ennichi {
namespace {

using namespace palette;

constexpr Rect list_area{40, 132, 680, 424};
constexpr Rect preview_box{760, 136, 480, 270};
constexpr std::array speeds{1.0, 1.25, 1.5, 1.75};

struct Entry {
    GameRef game;
    std::shared_ptr<const Course> course;
    int level = 0;  ///< 0 leaves it to the dial.
};

/// In place of a list of one course, a list of its levels.
std::vector<Entry> by_level_if_alone(std::vector<Entry> entries, const Offer& offer) {
    if (entries.size() > 1) return entries;
    const Entry only = entries.front();
    entries.clear();
    for (int level = 1; level <= std::min(only.course->levels(), offer.levels); ++level)
        entries.push_back({only.game, only.course, level});
    return entries;
}

std::vector<Entry> entries_of(const GameRef& game) {
    std::vector<Entry> entries;
    const Courses full = game->courses_of(CourseKind::full);
    for (const auto& course : full.empty() ? game->courses : full) entries.push_back({game, course});
    return entries;
}

std::vector<Entry> practice_entries(const Offer& offer, bool only_added) {
    std::vector<Entry> entries;
    for (const GameRef& game : offer.games)
        for (const auto& course : game->courses_of(CourseKind::rush))
            if (game->added || !only_added) entries.push_back({game, course});
    for (const GameRef& game : offer.games)
        for (const auto& course : game->courses_of(CourseKind::boss))
            if ((game->added || !only_added) && game->courses_of(CourseKind::full).empty())
                entries.push_back({game, course});
    if (entries.empty()) throw Error("there is no game with a rush course that works");
    return entries;
}

class CourseScene : public Scene {
public:
    CourseScene(Ui ui, Navigator& navigator, GameLibrary& library, const Boards& boards, Preview preview,
                const GameRef& game, bool only_added)
        : Scene(game ? "courses" : "practice", Role::choosing), ui_(ui), navigator_(navigator), library_(library),
          boards_(boards), title_(only_added ? "@club" : "@practice"), colour_(game ? game->colour : gold),
          entries_(by_level_if_alone(game ? entries_of(game) : practice_entries(library.offer(), only_added),
                                     library.offer())),
          practice_(!game), preview_(std::move(preview)), form_(ui) {
        if (only_added || count() <= rows_) columns_ = count() > rows_ ? 2 : 1;
        if (!only_added && count() > 24) std::tie(columns_, rows_) = std::pair(8, 5);
        if (!practice_) {
            title_ = game->title;
            columns_ = count() > 6 ? 2 : 1;
            rows_ = std::clamp(count(), 4, 6);
        }
        // A stranger does not start where the last one left off.
        if (library.offer().is_public) last_played_ = boards.latest(entries_[0].game->id);
    }

    void resume() override {
        ui_.sounds.music("menu");
        // A win may have led on to later courses.
        if (const auto latest = boards_.latest(entries_[chosen_].game->id);
            latest && !practice_ && latest != last_played_) {
            last_played_ = latest;
            level_ = std::min(latest->level, library_.offer().levels);
            for (int index = 0; index < count(); ++index)
                if (board(index) == *latest) chosen_ = index;
        }
        choose(chosen_);
        form_.focus = chosen_ % per_page();
    }

    void tick(const Input& input) override {
        if (offers_race() != race_offered_) build();
        const int before = form_.focus;
        form_.tick(input);
        if (!on_top() || form_.focus >= on_page()) return;
        if (form_.focus != before) return choose(first() + form_.focus);
        // Left or right at the edge of the page turns it.
        if (const int way = static_cast<int>(input.step().x); way != 0 && pages() > 1) {
            turn_page(way);
            form_.focus = chosen_ - first();
        }
    }

    void advance(double seconds) override { preview_.advance(seconds); }

    void draw(Canvas& canvas) override {
        draw_night(canvas);
        heading(canvas, title_, colour_);
        form_.draw(canvas);
        const Entry& entry = entries_[chosen_];
        preview_.draw(canvas, preview_box, library_.icon(*entry.game));
        canvas.stroke(Rounded{preview_box.grown(3), 10}, 14, ink);
        canvas.stroke(Rounded{preview_box.grown(3), 10}, 6, wood);
        draw_details(canvas, entry);
    }

private:
    [[nodiscard]] int count() const { return static_cast<int>(entries_.size()); }
    [[nodiscard]] int per_page() const { return columns_ * rows_; }
    [[nodiscard]] int pages() const { return (count() + per_page() - 1) / per_page(); }
    [[nodiscard]] int first() const { return chosen_ / per_page() * per_page(); }
    [[nodiscard]] int on_page() const { return std::min(per_page(), count() - first()); }
    [[nodiscard]] RunSpec spec(int index) const {
        const Entry& entry = entries_[index];
        return {entry.game, entry.course, entry.level > 0 ? entry.level : level_, 0};
    }
    [[nodiscard]] BoardKey board(int index) const {
        return entries_[index].course->imported ? BoardKey{} : BoardKey::of(spec(index));
    }
    [[nodiscard]] bool offers_race() const { return !practice_ && !boards_.board(board(chosen_)).empty(); }

    void choose(int index) {
        chosen_ = index;
        library_.in_focus = entries_[index].game;
        preview_.show({spec(index)});
        build();
    }

    /// The same row is chosen on the new page. That page may have fewer courses, so a focused dial is found again by
    /// counting from the form's end.
    void turn_page(int way) {
        const int from_end = form_.size() - form_.focus;
        const int page = wrap(chosen_ / per_page() + way, pages());
        const int row = chosen_ % per_page() / columns_;
        choose(std::min(page * per_page() + row * columns_, count() - 1));
        form_.focus = form_.size() - from_end;
    }

    void play(int index) {
        navigator_.open_play({.game = entries_[index].game,
                              .course = entries_[index].course,
                              .level = spec(index).level,
                              .speed = speeds[speed_],
                              .mode = practice_ ? "practice" : "solo",
                              .from = preview_box});
    }

    void build() {
        form_.clear();
        const Vec2 pitch{list_area.width / columns_, list_area.height / rows_};
        for (int slot = 0; slot < on_page(); ++slot) {
            const int index = first() + slot;
            const int row = slot / columns_;
            const Rect box{list_area.x + slot % columns_ * pitch.x, std::round(list_area.y + row * pitch.y),
                           pitch.x - 10, std::round(pitch.y - 10)};
            form_.add({box,
                       [this, index](Canvas& canvas, Rect at, bool focused) { draw_entry(canvas, index, at, focused); },
                       [this, index] { play(index); }});
        }
        const GameRef& game = entries_[0].game;
        const bool offers_collections =
            !practice_ && game->takes_own_courses && !library_.offer().is_public && !entries_[0].course->imported;
        const auto has_levels = [](const Entry& entry) { return entry.level == 0 && entry.course->has_levels; };
        if (library_.offer().levels > 1 && std::ranges::any_of(entries_, has_levels))
            form_.dial(
                {40, 562, practice_ || offers_collections ? 330 : 670, 64}, "@level", [this] { return Words(level_); },
                [this](int way) {
                    level_ = wrap(level_ - 1 + way, library_.offer().levels) + 1;
                    preview_.show({spec(chosen_)});
                });
        if (offers_collections)
            form_.button({380, 562, 330, 64}, "@my-courses", [this, game] { navigator_.open_collections(game); });
        if (practice_)
            form_.dial(
                {380, 562, 330, 64}, "@speed", [this] { return Words(fmt::format("×{}", speeds[speed_])); },
                [this](int way) { speed_ = wrap(speed_ + way, static_cast<int>(speeds.size())); });
        if (pages() > 1)
            form_.dial(
                {268, 640, 350, 60}, "@page",
                [this] { return Words(fmt::format("{} / {}", chosen_ / per_page() + 1, pages())); },
                [this](int way) { turn_page(way); });
        form_.back([this] { close(); });
        race_offered_ = offers_race();
        if (!entries_[chosen_].course->imported)
            form_.shortcut(Button::y, {632, 644, 220, 54}, "@boards",
                           [this] { navigator_.open_boards(board(chosen_)); });
        if (race_offered_)
            form_.shortcut(Button::x, {866, 644, 390, 54}, "@race", [this] { navigator_.open_race(board(chosen_)); });
    }

    static void draw_names(Canvas& canvas, const Game& game, const Words& title, Vec2 left, float width) {
        canvas.text(title, left - Vec2{0, 17}, {.size = 28, .colour = ink, .align = Align::left, .max_width = width});
        canvas.text(game.author, left + Vec2{0, 19},
                    {.size = 22, .colour = indigo, .align = Align::left, .max_width = width});
    }

    void draw_entry(Canvas& canvas, int index, Rect box, bool focused) const {
        const auto& [game, course, level] = entries_[index];
        const Words title = level > 0 ? Words("@level-number", level) : Words(practice_ ? game->title : course->title);
        const Colour unfocused = index == chosen_ ? highlight(gold, 0.6F) : paper;
        kit::card(canvas, box, focused ? gold : unfocused, 22);
        const Vec2 left = box.at(0, 0.5F) - Vec2{0, 4};
        const int medal = boards_.medal(board(index));
        if (practice_) {
            const bool has_room_for_names = columns_ <= 2;
            const Circle icon = has_room_for_names
                                    ? Circle{left + Vec2{62, 1}, 44}
                                    : Circle{box.centre() - Vec2{0, 4}, std::min(52.0F, box.width * 0.45F)};
            canvas.sprite(library_.icon(*game), icon);
            if (has_room_for_names) draw_names(canvas, *game, title, left + Vec2{124, 0}, box.width - 138);
            if (medal > 0) draw_medal(canvas, medal, box.at(1, 0) + Vec2{-18, 24}, 0.55F);
            return;
        }
        const bool wide = columns_ == 1;
        const TextStyle style{.size = wide ? 30.0F : 26,
                              .colour = ink,
                              .align = Align::left,
                              .max_width = box.width - (wide ? 290 : 78),
                              .second = focused ? ink : vermilion};
        if (box.height >= 70)
            canvas.label(title, left + Vec2{24, 0}, style);
        else
            canvas.text(title, left + Vec2{20, 0}, style);
        if (course->imported && boards_.has(Stamp::of(*game, *course)))
            canvas.sprite("tick", Circle{left + Vec2{box.width - 32, 0}, 20});
        if (!course->medals.empty() && !course->imported)
            draw_medal(canvas, medal, left + Vec2{box.width - 32, 0}, 0.6F);
        if (const std::optional<int> best = best_value(boards_, spec(index)); best && wide)
            canvas.text(value_text(course->shown_measure(), *best), left + Vec2{box.width - 70, 0},
                        {.size = 36, .colour = ink, .align = Align::right, .max_width = 180});
    }

    void draw_details(Canvas& canvas, const Entry& entry) const {
        const Course& course = *entry.course;
        const Rect card{754, 424, 492, 206};
        kit::card(canvas, card);
        const std::string chapter = course.chapter.empty() ? "" : canvas.translate(course.chapter) + ": ";
        canvas.text(chapter + canvas.translate(practice_ ? entry.game->title : course.title),
                    card.at(0.5F, 0) + Vec2{0, 26}, {.size = 26, .colour = ink, .max_width = 450});
        if (course.imported)
            return canvas.label(boards_.has(Stamp::of(*entry.game, course)) ? "@clear" : "@try-it",
                                card.centre() + Vec2{0, 14}, {.size = 28, .colour = indigo, .max_width = 450});
        const bool medals = !course.medals.empty() && course.medal_measure.name == course.shown_measure().name;
        draw_board(canvas, {770, 472, medals ? 284 : 460, 144},
                   boards_.board(board(chosen_), library_.offer().period()), course);
        for (int medal = 1; medals && medal <= 3; ++medal) {
            const Vec2 at{1090, 493 + (3 - medal) * 48};
            draw_medal(canvas, medal, at, 0.55F);
            canvas.text(value_text(course.medal_measure, course.medals[medal - 1]), at + Vec2{138, 2},
                        {.size = 26, .colour = ink, .align = Align::right, .max_width = 112});
        }
    }

    Ui ui_;
    Navigator& navigator_;
    GameLibrary& library_;
    const Boards& boards_;
    Words title_;
    Colour colour_;
    std::vector<Entry> entries_;
    bool practice_;
    int columns_ = 4, rows_ = 4;
    int chosen_ = 0, level_ = 1, speed_ = 0;
    std::optional<BoardKey> last_played_;
    bool race_offered_ = false;
    Preview preview_;
    Form form_;
};

}  // namespace

std::optional<RunSpec> only_choice(const GameRef& game, const Offer& offer) {
    if (!game) return std::nullopt;
    const std::vector<Entry> entries = by_level_if_alone(entries_of(game), offer);
    return entries.size() == 1 ? std::optional(RunSpec(game, entries[0].course, 1, 0)) : std::nullopt;
}

SceneRef course_scene(Ui ui, Navigator& navigator, GameLibrary& library, const Boards& boards, Preview preview,
                      const GameRef& game, bool only_added) {
    return std::make_unique<CourseScene>(ui, navigator, library, boards, std::move(preview), game, only_added);
}

}  // namespace ennichi
