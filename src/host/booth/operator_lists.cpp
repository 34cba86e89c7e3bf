// The panel's lists: what is on, the scores to hide, and what has been benched.
#include "host/booth/booth.hpp"
#include "host/page.hpp"

namespace ennichi {
namespace {

using namespace palette;

/// Rows of words with switches at their ends, a page at a time.
class ListScene : public Page {
public:
    struct Switch {
        std::function<Words()> label;
        std::function<bool()> on;
        Action flip;
    };
    struct Row {
        std::vector<std::pair<Words, float>> cells;  ///< Each with its width.
        std::vector<Switch> switches{};
    };

    using Page::Page;
    void resume() override { build(); }

protected:
    [[nodiscard]] virtual int count() const = 0;
    virtual Row row(int index) = 0;
    /// What the list is of, if there is a choice.
    virtual void add_chooser(Rect /*box*/) {}

    void build() {
        const int from_end = form_.size() - form_.focus;
        const bool on_a_dial = form_.focus >= switches_ && switches_ >= 0;
        form_.clear();
        form_.back([this] { close(); });
        page_ = std::min(page_, pages() - 1);
        rows_.clear();
        for (int index = page_ * per_page; index < std::min(count(), (page_ + 1) * per_page); ++index) {
            const Rect box = row_box(index % per_page);
            const std::vector<Switch>& switches = rows_.emplace_back(row(index)).switches;
            for (float left = box.right() - 216.0F * switches.size(); const Switch& each : switches) {
                form_.add({{left, box.y + 6, 206, 48},
                           [each](Canvas& canvas, Rect at, bool focused) { draw_switch(canvas, each, at, focused); },
                           each.flip});
                left += 216;
            }
        }
        switches_ = form_.size();
        add_chooser({40, 572, 1200, 60});
        form_.dial(
            {810, 644, 430, 60}, "@page", [this] { return Words(fmt::format("{} / {}", page_ + 1, pages())); },
            [this](int way) {
                page_ = wrap(page_ + way, pages());
                build();
            });
        if (on_a_dial) form_.focus = form_.size() - from_end;
    }

    int page_ = 0;

private:
    static constexpr int per_page = 6;

    static Rect row_box(int slot) { return {40, 134 + slot * 72, 1200, 64}; }
    [[nodiscard]] int pages() const { return std::max(1, (count() + per_page - 1) / per_page); }

    static void draw_switch(Canvas& canvas, const Switch& each, Rect box, bool focused) {
        kit::card(canvas, box, focused ? gold : paper, 20);
        canvas.sprite(each.on() ? "tick" : "cross", Circle{box.at(0, 0.5F) + Vec2{28, -3}, 18});
        canvas.text(each.label(), box.centre() + Vec2{20, -4}, {.size = 24, .colour = ink, .max_width = 146});
    }

    void draw_behind(Canvas& canvas) const override {
        if (rows_.empty()) canvas.label("@nothing-here", {640, 330}, {.size = 40, .second = gold});
        for (int slot = 0; const Row& each : rows_) {
            const Rect box = row_box(slot++);
            kit::dark_card(canvas, box, 20);
            for (float left = box.x + 24; const auto& [words, width] : each.cells) {
                canvas.text(words, {left, box.centre().y}, {.size = 24, .align = Align::left, .max_width = width - 16});
                left += width;
            }
        }
    }

    std::vector<Row> rows_;
    int switches_ = -1;  // In the form, before its dials.
};

class OfferScene : public ListScene {
public:
    explicit OfferScene(Booth& booth) : ListScene("offer", booth.host, "@games-on") {
        for (const GameRef& game : host_.catalogue.games())
            if (!game->courses_of(CourseKind::full).empty()) with_courses_.push_back(game);
    }

private:
    static constexpr int modes = mode_names.size();

    [[nodiscard]] const Game* chosen() const { return chosen_ > 0 ? with_courses_[chosen_ - 1].get() : nullptr; }
    [[nodiscard]] int count() const override {
        return static_cast<int>(chosen() != nullptr ? chosen()->courses.size()
                                                    : modes + host_.catalogue.games().size());
    }

    Switch switch_for(const std::string& key, const std::function<bool()>& on) {
        return {[on] { return Words(on() ? "@on" : "@off"); }, on,
                [this, key, on] {
                    host_.change_settings([&, now = on()](Settings& settings) { settings.booth.offer[key] = !now; });
                }};
    }

    Row row(int index) override {
        const BoothSettings& settings = host_.settings().booth;
        if (const Game* game = chosen()) {
            const Course& course = *game->courses[index];
            const Words length = course.time_limit > 0 ? Words("@seconds-long", course.time_limit / ticks_per_second)
                                                       : Words("@no-limit");
            return {{{course.title, 480}, {course.id, 280}, {length, 200}},
                    {switch_for(game->id + "/" + course.id, [&, game] { return is_on(settings, *game, course); })}};
        }
        const GameRef game = index >= modes ? host_.catalogue.games()[index - modes] : nullptr;
        const std::string key = game ? game->id : std::string(mode_names[index]);
        return {{{game ? Words(game->title) : Words("@" + key), 480}, {key, 280}},
                {switch_for(key, [&settings, key] { return is_on(settings, key); })}};
    }

    void add_chooser(Rect box) override {
        form_.dial(
            box, "@courses-of", [this] { return chosen() != nullptr ? Words(chosen()->title) : Words("@all-games"); },
            [this](int way) {
                chosen_ = wrap(chosen_ + way, static_cast<int>(with_courses_.size()) + 1);
                page_ = 0;
                build();
            });
    }

    std::vector<GameRef> with_courses_;
    int chosen_ = 0;
};

class HidingScene : public ListScene {
public:
    explicit HidingScene(Booth& booth)
        : ListScene("hiding", booth.host, "@hide-scores"), keys_(host_.scores.keys()),
          scores_(host_.scores.everything(std::nullopt)) {}

private:
    [[nodiscard]] int count() const override { return static_cast<int>(scores_.size()); }

    Switch switch_for(const Score& score, Note::Kind kind, const char* label,
                      bool (Notes::*hidden)(const std::string&) const) {
        const auto shown = [this, &score, hidden] { return !(host_.scores.notes().*hidden)(score.identity); };
        return {[label] { return Words(label); }, shown,
                [this, &score, kind, shown] {
                    host_.scores.add(Note{.record = score.identity, .kind = kind, .value = shown() ? 1 : 0});
                }};
    }

    Row row(int index) override {
        const Score& score = *scores_[index];
        const Measure& measure = score.board.course_in(host_.catalogue)->shown_measure();
        std::string time = score.played_at.size() >= 16 ? score.played_at.substr(5, 11) : "";
        std::ranges::replace(time, 'T', ' ');
        return {{{verbatim(host_.scores.notes().name(score.identity)), 180},
                 {value_text(measure, measure.of(score.result)), 120},
                 {board_title(score.board, host_), 280},
                 {verbatim(time), 170}},
                {switch_for(score, Note::Kind::name_hidden, "@name", &Notes::name_hidden),
                 switch_for(score, Note::Kind::hidden, "@score", &Notes::hidden)}};
    }

    void add_chooser(Rect box) override {
        form_.dial(
            box, "@board", [this] { return chosen_ > 0 ? board_title(keys_[chosen_ - 1], host_) : Words("@newest"); },
            [this](int way) {
                chosen_ = wrap(chosen_ + way, static_cast<int>(keys_.size()) + 1);
                scores_ = host_.scores.everything(chosen_ > 0 ? std::optional(keys_[chosen_ - 1]) : std::nullopt);
                page_ = 0;
                build();
            });
    }

    std::vector<BoardKey> keys_;
    std::vector<const Score*> scores_;
    int chosen_ = 0;
};

class BenchScene : public ListScene {
public:
    explicit BenchScene(Booth& booth)
        : ListScene("bench", booth.host, "@failures"), booth_(booth),
          games_(booth.bench().entries().begin(), booth.bench().entries().end()),
          records_(Quarantine(host_.data_folder).files()) {}

private:
    [[nodiscard]] int count() const override { return static_cast<int>(games_.size() + records_.size()); }

    Row row(int index) override {
        if (index >= std::ssize(games_))
            return {{{"@set-aside", 300}, {verbatim(records_[index - games_.size()]), 860}}};
        const std::string id = games_[index].first;
        const DisabledGames::Entry& entry = games_[index].second;
        const auto playing = [this, id] { return !booth_.bench().holds(id); };
        return {{{host_.catalogue.game(id)->title, 260},
                 {{"@failed-times", entry.failures}, 180},
                 {verbatim(fmt::format("{:.44}", entry.why)), 520}},
                {{[playing] { return Words(playing() ? "@on" : "@is-benched"); }, playing,
                  [this, id] { booth_.pardon(id); }}}};
    }

    Booth& booth_;
    std::vector<std::pair<std::string, DisabledGames::Entry>> games_;
    std::vector<std::string> records_;
};

}  // namespace

SceneRef offer_scene(Booth& booth) { return std::make_unique<OfferScene>(booth); }
SceneRef hiding_scene(Booth& booth) { return std::make_unique<HidingScene>(booth); }
SceneRef bench_scene(Booth& booth) { return std::make_unique<BenchScene>(booth); }

}  // namespace ennichi
