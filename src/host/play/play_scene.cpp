// One course, from its zoom and how-to card to its result, for one player or several.
#include "host/decor.hpp"
#include "host/play/live_match.hpp"
#include "host/play/rule_card.hpp"
#include "host/scenes.hpp"
#include "ui/form.hpp"

namespace ennichi {
namespace {

using namespace palette;

constexpr float zoom_time = 0.3F, leave_time = 0.14F, card_fade_time = 0.15F, count_beat = 0.42F,
                visitors_reading_time = 4;
constexpr int count_beats = 3;

class PlayScene : public Scene {
    enum class Phase : std::uint8_t { zooming, explaining, counting, playing, finished, leaving };

public:
    PlayScene(Ui ui, Navigator& navigator, GameLibrary& library, const Boards& boards, Preview preview,
              std::shared_ptr<LiveMatch> match, PlayOptions options)
        : Scene("play"), ui_(ui), navigator_(navigator), library_(library), boards_(boards), match_(std::move(match)),
          options_(std::move(options)), preview_(std::move(preview)), form_(ui) {
        if (!match_->open_round()) throw Error("{} has failed twice, and is turned off", options_.game->id);
        if (options_.course->time_limit > 0 && lineup().has_people()) {
            trial_ = match_->make_trial();
            trial_->seek(1);
        }
        const Words start = match_->was_left_before() ? "@resume" : "@start";
        form_.add({screen, [start](Canvas& canvas, Rect, bool) { kit::prompt(canvas, Control::a, start, {640, 600}); },
                   [this] { begin(); }});
        // A card must not show one button with two meanings.
        form_.back([this] { leave(); }, options_.game->controls.has(Control::b) ? Button::menu : Button::b);
    }

    void resume() override {
        library_.in_focus = options_.game;
        lineup().release_all();
        if (has_ended()) return;
        stages().first().music().start();
        ui_.sounds.set_music_speed(static_cast<float>(options_.speed));
        if (is_under_way()) begin();
    }

    void closing() override {
        const RunSpec spec = stages().spec();
        const bool keeps_place = !starts_again_ && !stages().decided();
        const bool has_played = has_begun_ && ready();
        const Record so_far = stages().first().record();
        match_->close_round();
        match_->end();
        if (options_.on_leaving && (has_played || starts_again_))
            options_.on_leaving(spec, keeps_place ? std::optional(so_far) : std::nullopt);
    }

    void hear(const Event& event) override {
        if (!match_->hear(event) || !on_top() || !is_under_way() || stages().decided()) return;
        const Action retry = [this] { play_again(options_.course); };
        navigator_.open_pause(match_->lineup(), retry, [this] { leave(); });
    }

    void tick(const Input& input) override {
        if (phase_ == Phase::explaining) form_.tick(input);
    }

    void advance(double seconds) override {
        stages().update();
        learn_from_trial();
        const float before = in_phase_;
        if (ready() || phase_ == Phase::leaving) in_phase_ += static_cast<float>(seconds);
        switch (phase_) {
        case Phase::zooming: advance_zoom(); break;
        case Phase::explaining:
            preview_.advance(seconds);
            if (in_phase_ > visitors_reading_time && library_.offer().is_public) begin();
            break;
        case Phase::counting: advance_count(before); break;
        case Phase::playing: match_->advance(seconds); break;
        case Phase::finished: break;
        case Phase::leaving:
            if (in_phase_ >= leave_time || !options_.from) close();
            break;
        }
        if (has_ended()) return;
        if (stages().cut_short()) {
            close();
            navigator_.open_closed_stall(options_.game,
                                         describe_failure(stages().failed_stage()->report().failure_record()));
        } else if (stages().done() && !match_->saving()) {
            finish();
        }
    }

    void draw(Canvas& canvas) override {
        if (!covers()) return draw_zoom(canvas);
        const bool explains = phase_ == Phase::explaining && on_top();
        if (!explains || in_phase_ < card_fade_time) stages().draw(canvas);
        if (!on_top()) return;
        if (explains) draw_how_to(canvas);

        if (phase_ == Phase::counting) draw_count(canvas);
        if (is_under_way()) draw_pause_button(canvas);
    }

    [[nodiscard]] bool covers() const override {
        return !options_.from || (phase_ != Phase::zooming && phase_ != Phase::leaving);
    }
    /// It does not wait for quiet during a count-in, or a player who is already mashing would have presses dropped.
    [[nodiscard]] float quiet_needed() const override { return phase_ == Phase::counting ? 0 : Scene::quiet_needed(); }
    [[nodiscard]] const Stage* stage() const override { return &stages().first(); }

private:
    [[nodiscard]] SplitScreen& stages() const { return *match_->stages(); }
    [[nodiscard]] const Lineup& lineup() const { return *match_->lineup(); }

    [[nodiscard]] bool is_under_way() const { return phase_ == Phase::counting || phase_ == Phase::playing; }
    [[nodiscard]] bool has_ended() const { return phase_ == Phase::finished || phase_ == Phase::leaving; }
    [[nodiscard]] bool ready() const { return stages().ready() && !trial_ && !stages().first().is_seeking(); }

    /// A course that holds its clock in its first tick waits for the player by itself, and needs no count-in.
    void learn_from_trial() {
        if (!trial_) return;
        trial_->update();
        if (trial_->status().tick == 0 && !trial_->report().over()) return;
        clock_runs_at_once_ = !trial_->status().clock_held || trial_->report().over();
        trial_.reset();
    }

    void enter_phase(Phase phase) {
        phase_ = phase;
        in_phase_ = 0;
    }

    void advance_zoom() {
        if (!ready() || (options_.from && in_phase_ < zoom_time)) return;
        if (!options_.explain || !lineup().has_people()) return begin();
        preview_.show({demonstration_of(stages().spec())});
        enter_phase(Phase::explaining);
    }

    void advance_count(float before) {
        const bool on_a_beat = before == 0 || std::floor(in_phase_ / count_beat) > std::floor(before / count_beat);
        if (in_phase_ >= count_beat * count_beats) {
            ui_.sounds.effect("go");
            start();
        } else if (on_a_beat) {
            ui_.sounds.effect("count");
        }
    }

    /// At the start, and again after a pause.
    void begin() {
        if (phase_ == Phase::explaining) wait_for_quiet();
        preview_.show({});
        has_begun_ = true;
        lineup().release_all();
        const RunStatus& status = stages().first().status();
        const bool clock_is_running = status.ticks_left > 0 && !status.clock_held;
        const bool clock_runs = status.tick == 0 ? clock_runs_at_once_ : clock_is_running;
        if (clock_runs && lineup().has_people())
            enter_phase(Phase::counting);
        else
            start();
    }

    void start() {
        lineup().settle();
        enter_phase(Phase::playing);
    }

    void leave() { enter_phase(Phase::leaving); }

    void play_again(const std::shared_ptr<const Course>& course) {
        PlayOptions again = options_;
        if (!lineup().has_people()) again.seed = stages().spec().seed % largest_seed + 1;
        again.course = course;
        again.retry = course == options_.course;
        starts_again_ = again.retry;
        again.explain = false;
        again.from.reset();
        navigator_.open_play(again);
        close();
    }

    [[nodiscard]] std::shared_ptr<const Course> next_course() const {
        const Courses courses = options_.game->courses_of(CourseKind::full);
        const auto current = std::ranges::find(courses, options_.course);
        const bool leads_on = options_.course->leads_on || options_.course->imported;
        return leads_on && courses.end() - current > 1 ? *(current + 1) : nullptr;
    }

    void finish() {
        match_->advance(0);  // The result may have come in since the last time.
        if (match_->saving()) return;
        enter_phase(Phase::finished);
        if (lineup().has_people())
            navigator_.open_result(summary());
        else
            play_again(options_.course);
    }

    ResultSummary summary() {
        const Course& course = *options_.course;
        const Record record = match_->record();
        const bool won = record.result.success;
        const bool loss_counts = course.ranks(record.result) && course.kind == CourseKind::full;
        const char* after_loss = loss_counts ? "@finish" : "@oops";
        if (course.is_close_to_a_medal(record.result)) after_loss = "@so-close";
        ResultSummary made{.headline = won ? "@clear" : after_loss,
                           .happy = won,
                           .course = options_.course,
                           .measure = measure_name(course.shown_measure(), options_.game->texts),
                           .record = record,
                           .score = match_->score(),
                           .retry = [this] { play_again(options_.course); },
                           .leave = [this] { leave(); }};

        if (const std::vector<int> marks = match_->match().marks(); marks.size() > 1) {
            made.happy = marks[0] >= marks[1];
            made.headline = made.happy ? "@you-win" : "@champion-wins";
            if (marks[0] == marks[1]) made.headline = "@draw";
            made.rival = {stages().tags[1].name, stages().stage_of(1)->report().result()};
            return made;
        }
        if (const auto next = next_course(); next && won) made.next = [this, next] { play_again(next); };
        if (course.kind == CourseKind::full && best_value(boards_, stages().spec()))
            made.race = [this] {
                navigator_.open_race(BoardKey::of(stages().spec()));
                close();
            };
        return made;
    }

    void draw_zoom(Canvas& canvas) {
        if (!stages().ready()) return;
        const float share = phase_ == Phase::zooming ? ease_in_out(progress(in_phase_, 0, zoom_time))
                                                     : 1 - ease_in(progress(in_phase_, 0, leave_time));
        if (canvas.reduced_motion())
            stages().draw(canvas, screen, share);
        else
            stages().draw(canvas, mix(*options_.from, screen, share), progress(share, 0, 0.3F));
    }

    void draw_how_to(Canvas& canvas) {
        const Course& course = *options_.course;
        const auto view = canvas.view({.alpha = progress(in_phase_, 0, card_fade_time)});
        canvas.backdrop("burst");
        draw_rule_card(canvas, stages().spec(), course.kind == CourseKind::full ? course.title : course.command,
                       preview_, library_.icon(*options_.game));
        kit::mascot(canvas, {1130, 626}, 0.66F, Mood::smile);
        form_.draw(canvas);
    }

    void draw_count(Canvas& canvas) const {
        const Course& course = *options_.course;
        if (course.kind != CourseKind::full) return command(canvas, course.command, {640, 300}, in_phase_);
        const int beat = std::min(static_cast<int>(in_phase_ / count_beat), count_beats - 1);
        const Vec2 stretch = canvas.reduced_motion() ? Vec2{1, 1} : kit::squash(in_phase_ - beat * count_beat);
        const auto view = canvas.view({.at = {640, 250}, .stretch = stretch});
        canvas.sprite("drum", Vec2{});
        canvas.text(count_beats - beat, {}, {.size = 96, .colour = ink});
    }

    Ui ui_;
    Navigator& navigator_;
    GameLibrary& library_;
    const Boards& boards_;
    std::shared_ptr<LiveMatch> match_;
    PlayOptions options_;
    std::unique_ptr<Stage> trial_;  // Until it has played its one tick.
    Preview preview_;
    bool clock_runs_at_once_ = false, has_begun_ = false, starts_again_ = false;
    Phase phase_ = Phase::zooming;
    float in_phase_ = 0;
    Form form_;
};

}  // namespace

SceneRef play_scene(Ui ui, Navigator& navigator, GameLibrary& library, const Boards& boards, Preview preview,
                    std::shared_ptr<LiveMatch> match, PlayOptions options) {
    return std::make_unique<PlayScene>(ui, navigator, library, boards, std::move(preview), std::move(match),
                                       std::move(options));
}

}  // namespace ennichi
