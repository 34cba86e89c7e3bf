// The panel's lists: what is on, the scores to hide, and the words to block.
#include "host/booth/booth_offer.hpp"
#include "host/desk/desk.hpp"
#include "host/list_page.hpp"
#include "scores/score_book.hpp"

namespace ennichi {
namespace {

class OfferScene : public ListPage {
public:
    OfferScene(Ui ui, const Catalogue& catalogue, LiveSettings& settings)
        : ListPage("offer", ui, "@games-on"), catalogue_(catalogue), settings_(settings) {
        for (const GameRef& game : catalogue_.games())
            if (!game->courses_of(CourseKind::full).empty()) with_courses_.push_back(game);
    }

private:
    static constexpr int modes = mode_names.size();

    [[nodiscard]] const Game* chosen() const { return chosen_ > 0 ? with_courses_[chosen_ - 1].get() : nullptr; }
    [[nodiscard]] int count() const override {
        return static_cast<int>(chosen() != nullptr ? chosen()->courses.size() : modes + catalogue_.games().size());
    }

    Switch switch_for(const std::string& key, const std::function<bool()>& on) {
        return {[on] { return Words(on() ? "@on" : "@off"); }, on,
                [this, key, on] {
                    settings_.change([&, now = on()](Settings& settings) { settings.booth.offer[key] = !now; });
                }};
    }

    Row row(int index) override {
        const BoothSettings& settings = settings_.values().booth;
        if (const Game* game = chosen()) {
            const Course& course = *game->courses[index];
            const Words length = course.time_limit > 0 ? Words("@seconds-long", course.time_limit / ticks_per_second)
                                                       : Words("@no-limit");
            return {{{course.title, 480}, {course.id, 280}, {length, 200}},
                    {switch_for(game->id + "/" + course.id, [&, game] { return is_on(settings, *game, course); })}};
        }
        const GameRef game = index >= modes ? catalogue_.games()[index - modes] : nullptr;
        const std::string key = game ? game->id : std::string(mode_names[index]);
        return {{{game ? Words(game->title) : Words("@" + key), 480}, {key, 280}},
                {switch_for(key, [&settings, key] { return is_on(settings, key); })}};
    }

    void add_chooser(Rect box) override {
        form_.dial(
            box, "@courses-of", [this] { return chosen() != nullptr ? Words(chosen()->title) : Words("@all-games"); },
            [this](int way) {
                chosen_ = wrap(chosen_ + way, static_cast<int>(with_courses_.size()) + 1);
                pager_.page = 0;
                build();
            });
    }

    const Catalogue& catalogue_;
    LiveSettings& settings_;
    std::vector<GameRef> with_courses_;
    int chosen_ = 0;  // From 1; 0 is the list of modes and games.
};

class HidingScene : public ListPage {
public:
    HidingScene(Ui ui, const Catalogue& catalogue, ScoreBook& book)
        : ListPage("hiding", ui, "@hide-scores"), catalogue_(catalogue), book_(book), keys_(book.keys()),
          scores_(book.everything(std::nullopt)) {}

private:
    [[nodiscard]] int count() const override { return static_cast<int>(scores_.size()); }

    Switch switch_for(const Score& score, Note::Kind kind, const char* label,
                      bool (Notes::*hidden)(const std::string&) const) {
        const auto shown = [this, identity = score.identity, hidden] { return !(book_.notes().*hidden)(identity); };
        return {[label] { return Words(label); }, shown,
                [this, identity = score.identity, kind, shown] {
                    book_.add(Note{.subject = identity, .kind = kind, .value = shown() ? 1 : 0});
                }};
    }

    Row row(int index) override {
        const Score& score = scores_[index];
        const Measure& measure = score.board.course_in(catalogue_)->shown_measure();
        const std::string& whole_time = score.time(book_.now());
        std::string time = whole_time.size() >= 16 ? whole_time.substr(5, 11) : "";  // As "01-02T14:05".
        std::ranges::replace(time, 'T', ' ');
        return {{{verbatim(book_.notes().name(score.identity)), 180},
                 {value_text(measure, measure.of(score.result)), 120},
                 {board_title(score.board, catalogue_), 280},
                 {verbatim(time), 170}},
                {switch_for(score, Note::Kind::name_hidden, "@name", &Notes::name_hidden),
                 switch_for(score, Note::Kind::hidden, "@score", &Notes::hidden)}};
    }

    void add_chooser(Rect box) override {
        form_.dial(
            box, "@board",
            [this] { return chosen_ > 0 ? board_title(keys_[chosen_ - 1], catalogue_) : Words("@newest"); },
            [this](int way) {
                chosen_ = wrap(chosen_ + way, static_cast<int>(keys_.size()) + 1);
                scores_ = book_.everything(chosen_ > 0 ? std::optional(keys_[chosen_ - 1]) : std::nullopt);
                pager_.page = 0;
                build();
            });
    }

    const Catalogue& catalogue_;
    ScoreBook& book_;
    std::vector<BoardKey> keys_;
    std::vector<Score> scores_;
    int chosen_ = 0;  // From 1; 0 is every board, the newest first.
};

class BlockedWordsScene : public ListPage {
public:
    BlockedWordsScene(Ui ui, ScoreBook& book, Action add)
        : ListPage("blocked words", ui, "@blocked-words"), book_(book), add_(std::move(add)) {}

    void resume() override {
        for (const std::string& word : book_.notes().blocked_words())
            if (std::ranges::count(words_, word) == 0) words_.insert(words_.begin(), word);
        ListPage::resume();
    }

private:
    [[nodiscard]] int count() const override { return static_cast<int>(words_.size()); }

    Row row(int index) override {
        const std::string& word = words_[index];
        const auto is_blocked = [this, word] { return book_.notes().value(word, Note::Kind::blocked) != 0; };
        return {{{verbatim(word), 900}},
                {{[is_blocked] { return Words(is_blocked() ? "@on" : "@off"); }, is_blocked,
                  [this, word, is_blocked] {
                      book_.add(Note{.subject = word, .kind = Note::Kind::blocked, .value = is_blocked() ? 0 : 1});
                  }}}};
    }

    void add_chooser(Rect box) override { form_.button(box, "@add-word", add_); }

    ScoreBook& book_;
    Action add_;
    std::vector<std::string> words_;  // One that is turned off stays until the page is left.
};

}  // namespace

SceneRef blocked_words_scene(Ui ui, ScoreBook& scores, Action add) {
    return std::make_unique<BlockedWordsScene>(ui, scores, std::move(add));
}

SceneRef offer_scene(Ui ui, const Catalogue& catalogue, LiveSettings& settings) {
    return std::make_unique<OfferScene>(ui, catalogue, settings);
}

SceneRef hiding_scene(Ui ui, const Catalogue& catalogue, ScoreBook& scores) {
    return std::make_unique<HidingScene>(ui, catalogue, scores);
}

}  // namespace ennichi
