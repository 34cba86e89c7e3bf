#include "host/decor.hpp"
#include "host/game_library.hpp"
#include "host/scenes.hpp"
#include "scores/score_book.hpp"
#include "ui/form.hpp"

namespace ennichi {
namespace {

using namespace palette;

constexpr float count_up_time = 0.6F;

class ResultScene : public Scene {
public:
    ResultScene(Ui ui, Navigator& navigator, const ScoreBook& scores, const Offer& offer, ResultSummary summary)
        : Scene("result", Role::reward), ui_(ui), navigator_(navigator), scores_(scores), period_(offer.period()),
          is_public_(offer.is_public), summary_(std::move(summary)), form_(ui) {
        build();
        ui.sounds.duck();
        const char* usual_sound = summary_.happy ? "win" : "miss";
        ui.sounds.effect(new_best() ? "fanfare" : usual_sound);
    }

    void tick(const Input& input) override {
        if (has_time_ != navigator_.has_time()) {
            build();
            return wait_for_quiet();  // Or a press that was meant for Retry would end the turn.
        }
        form_.tick(input);
    }

    void advance(double seconds) override {
        effects_.advance(static_cast<float>(seconds));
        if (celebrated_ || age() < count_up_time) return;
        celebrated_ = true;
        if (medal() > 0) ui_.sounds.effect("medal");
        if (new_best() || summary_.happy)
            for (const Vec2 at : {Vec2{260, 220}, Vec2{1020, 220}}) effects_.burst(at, gold, 40, Particles::confetti);
    }

    void draw(Canvas& canvas) override {
        dim(canvas, progress(age(), 0, 0.15F));
        {
            const auto view = enter(canvas, age());
            draw_score(canvas);
            draw_standing(canvas);
            canvas.sprite("cloud", Vec2{130, 494});
            kit::mascot(canvas, {124, 380}, 0.85F, summary_.happy || new_best() ? Mood::joy : Mood::smile);
            form_.draw(canvas);
        }
        command(canvas, summary_.headline, {640, 84}, age(), 96);
        effects_.draw(canvas);
    }

    [[nodiscard]] bool covers() const override { return false; }
    [[nodiscard]] float quiet_needed() const override { return age() > 2 ? 0.35F : 0.6F; }

private:
    void build() {
        has_time_ = navigator_.has_time();
        const auto and_close = [this](const Action& then) {
            return [this, then] {
                close();
                then();
            };
        };
        std::vector<std::pair<Words, Action>> offers;
        if (has_time_) {
            if (summary_.next) offers.emplace_back("@next", and_close(summary_.next));
            offers.emplace_back("@retry", and_close(summary_.retry));
            offers.emplace_back("@watch", [this] { navigator_.open_replay(summary_.record); });
        } else {
            offers.emplace_back("@done", and_close(summary_.leave));
        }
        // A name is offered only for a ranked score that is on the disk. In a booth it is the first choice, until
        // given.
        if (rank() && scores_.store.on_disk(summary_.score->file)) {
            const bool comes_first = is_public_ && scores_.notes().name(summary_.score->identity).empty();
            offers.emplace(comes_first ? offers.begin() : offers.end(), "@enter-name", [this, comes_first] {
                navigator_.open_name(*summary_.score);
                if (comes_first) form_.focus = 1;
            });
        }
        form_.clear();
        form_.focus = 0;
        const float pitch = offers.size() > 3 ? 306 : 330;
        for (float column = (1 - std::ssize(offers)) / 2.0F; const auto& [label, act] : offers)
            form_.button(Rect::around({640 + pitch * column++, 582}, {pitch - 16, 84}), label, act);
        form_.back(and_close(summary_.leave));
        if (summary_.race && has_time_)
            form_.shortcut(Button::x, {836, 644, 420, 54}, "@race", and_close(summary_.race));
    }

    [[nodiscard]] std::optional<int> rank(Period period = Period::all_time) const {
        return summary_.score ? scores_.rank(*summary_.score, period) : std::nullopt;
    }
    [[nodiscard]] int medal() const { return summary_.score ? summary_.score->medal : 0; }
    [[nodiscard]] bool new_best() const {
        if (!rank()) return false;
        const std::vector<Score>& board = scores_.board(summary_.score->board);
        return !board.empty() && board.front().identity == summary_.score->identity;
    }

    void draw_score(Canvas& canvas) const {
        const Course& course = *summary_.course;
        const Rect card{262, 226, 400, 296};
        kit::card(canvas, card);
        const Measure& measure = course.shown_measure();
        const double share_counted = ease_out(progress(age(), 0, count_up_time));
        const auto shown = static_cast<int>(measure.of(summary_.record.result) * share_counted);
        canvas.label(summary_.measure, card.at(0.5F, 0) + Vec2{0, 44},
                     {.size = 30, .colour = vermilion, .max_width = 360, .second = ink});
        canvas.text(value_text(measure, shown), card.at(0.5F, 0) + Vec2{0, 128},
                    {.size = 96, .colour = ink, .max_width = 360});
        for (int place = 1; place <= std::ssize(course.medals) && !course.imported; ++place) {
            const Vec2 at = card.at(0.5F, 0) + Vec2{(place - 2) * 124, 218};
            const bool earned = place <= medal() && age() > count_up_time;
            draw_medal(canvas, earned ? place : 0, at,
                       earned ? 0.8F * kit::pop(age() - count_up_time - 0.08F * place) : 0.8F);
            if (course.medal_measure.name == measure.name)
                canvas.text(value_text(course.medal_measure, course.medals[place - 1]), at + Vec2{0, 50},
                            {.size = 22, .colour = earned ? ink : indigo, .max_width = 116});
        }
        if (!new_best() || age() < count_up_time) return;
        const auto view =
            canvas.view({.at = card.at(0, 0) + Vec2{30, 0}, .scale = kit::pop(age() - count_up_time), .angle = -0.16F});
        kit::card(canvas, {-112, -32, 224, 64}, vermilion, 18);
        canvas.text("@new-best", {0, -4}, {.size = 32, .max_width = 200});
    }

    void draw_rival(Canvas& canvas, Rect card) const {
        const auto& [rivals_name, result] = *summary_.rival;
        const Measure& measure = summary_.course->shown_measure();
        canvas.text(rivals_name, card.at(0.5F, 0) + Vec2{0, 44}, {.size = 40, .colour = vermilion, .max_width = 360});
        canvas.text(value_text(measure, measure.of(result)), card.at(0.5F, 0) + Vec2{0, 128},
                    {.size = 96, .colour = ink, .max_width = 360});
        canvas.sprite("crown", card.at(0.5F, 0) + Vec2{0, 228}, {.scale = 1.6F});
    }

    void draw_standing(Canvas& canvas) const {
        const Course& course = *summary_.course;
        const Record& record = summary_.record;
        const Rect card{682, 226, 400, 296};
        kit::card(canvas, card);
        if (summary_.rival) return draw_rival(canvas, card);
        const BoardKey key = course.imported ? BoardKey{} : BoardKey{record.game, record.course, record.level};
        const std::vector<Score>& board = scores_.board(key, period_);
        const Rect rows{702, 320, 360, 192};
        if (!rank()) {
            canvas.label(course.earns_a_place(record.result) ? "@not-ranked" : "@best", card.at(0.5F, 0) + Vec2{0, 44},
                         {.size = 30, .colour = vermilion, .max_width = 360, .second = ink});
            return draw_board(canvas, rows, board, course);
        }
        for (const Period period : {Period::today, Period::all_time}) {
            const Vec2 top = card.at(period == Period::today ? 0.27F : 0.73F, 0);
            canvas.text(period == Period::today ? "@today" : "@all-time", top + Vec2{0, 24},
                        {.size = 22, .colour = ink});
            canvas.text({"@your-rank", *rank(period)}, top + Vec2{0, 62},
                        {.size = 38, .colour = vermilion, .max_width = 170});
        }
        // Whoever is not among the first four has the fourth row.
        Score mine = *summary_.score;
        mine.name = scores_.notes().name(mine.identity);
        const auto place = std::ranges::find(board, mine.identity, &Score::identity);
        if (place != board.end() && place - board.begin() < 4)
            return draw_board(canvas, rows, board, course, mine.identity);
        draw_board(canvas, {rows.x, rows.y, rows.width, 144}, board, course);
        draw_board_row(canvas, {rows.x, rows.y + 144, rows.width, 42}, *rank(period_), &mine, course, true);
    }

    Ui ui_;
    Navigator& navigator_;
    const ScoreBook& scores_;
    Period period_;
    bool is_public_, has_time_ = true;
    ResultSummary summary_;
    Form form_;
    Effects effects_;
    bool celebrated_ = false;
};

}  // namespace

SceneRef result_scene(Ui ui, Navigator& navigator, const ScoreBook& scores, const Offer& offer, ResultSummary summary) {
    return std::make_unique<ResultScene>(ui, navigator, scores, offer, std::move(summary));
}

}  // namespace ennichi
