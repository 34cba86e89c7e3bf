// One spec, from its zoom and how-to card to its result, for one player or several.
#include "host/decor.hpp"
#include "host/play/split_screen.hpp"
#include "host/scenes.hpp"
#include "ui/form.hpp"

namespace ennichi {
namespace {

using namespace palette;

constexpr float zoom_time = 0.3F, leave_time = 0.14F, count_beat = 0.42F, visitors_reading_time = 4;
constexpr int count_beats = 3;

/// A course that has no clock, or holds it at first, waits for the player by itself.
bool needs_count_in(const RunSpec& spec) {
    if (spec.course->time_limit == 0) return false;
    Run trial(spec.game->load(), spec.course, spec.level, spec.seed);
    trial.tick({});
    return !trial.state().clock_held || trial.over();
}

class PlayScene : public Scene {
    enum class Phase : std::uint8_t { zooming, explaining, counting, playing, finished, leaving };

public:
    PlayScene(Host& host, PlayOptions outing)
        : Scene("play"), host_(host), outing_(std::move(outing)),
          stages_(host, outing_.spec, outing_.lineup, outing_.speed), counts_in_(needs_count_in(outing_.spec)),
          only_bots_(!outing_.lineup->players[0].seat && !outing_.after), form_(host.studio) {
        form_.add({screen, [](Canvas& canvas, Rect, bool) { kit::prompt(canvas, Control::a, "@start", {640, 612}); },
                   [this] { begin(); }});
        form_.back([this] { leave(); });
        for (int player = 0; player < outing_.lineup->size(); ++player) {
            Stage& stage = *stages_.stage(player);
            if (outing_.lineup->players[player].seat)
                stage.run().on_result = [this, &stage](const Run&) { keep(stage); };
        }
    }

    ~PlayScene() override {
        for (int player = 0; player < outing_.lineup->size(); ++player) stages_.stage(player)->run().abandon();
    }

    void resume() override {
        host_.current_game = outing_.spec.game;
        outing_.lineup->release_all();
        if (phase_ == Phase::finished || phase_ == Phase::leaving) return;
        stages_.stage(0)->start_music();
        host_.studio.audio.set_music_speed(static_cast<float>(outing_.speed));
        if (phase_ == Phase::playing || phase_ == Phase::counting) begin();
    }

    void hear(const Event& event) override {
        const bool wants_pause = hear_players(*outing_.lineup, event, host_.studio);
        if (!wants_pause || !on_top() || (phase_ != Phase::playing && phase_ != Phase::counting) || stages_.decided())
            return;
        host_.app.push(pause_scene(
            host_, outing_.lineup, outing_.after ? Action() : [this] { play_again(outing_.spec.course); },
            [this] { leave(); }));
    }

    void tick(const Input& input) override {
        if (phase_ == Phase::explaining) form_.tick(input);
    }

    void advance(double seconds) override {
        const float before = in_phase_;
        if (stages_.loaded()) in_phase_ += static_cast<float>(seconds);
        switch (phase_) {
        case Phase::zooming:
            if (in_phase_ < zoom_time && (outing_.from || !stages_.loaded())) break;
            if (outing_.explain && !only_bots_)
                enter_phase(Phase::explaining);
            else
                begin();
            break;
        case Phase::explaining:
            if (in_phase_ > visitors_reading_time && host_.policy->is_public()) begin();
            break;
        case Phase::counting:
            if (in_phase_ >= count_beat * count_beats) {
                host_.studio.play("go");
                start();
            } else if (before == 0 || std::floor(in_phase_ / count_beat) > std::floor(before / count_beat)) {
                host_.studio.play("count");
            }
            break;
        case Phase::playing: stages_.advance(seconds); break;
        case Phase::leaving:
            if (in_phase_ >= leave_time || !outing_.from) close();
            break;
        default: break;
        }
        if (phase_ >= Phase::finished) return;
        if (const auto fault = stages_.fault(); fault && !stages_.stage(0)->run().state().settled) {
            close();
            host_.complain("@game-failed", *fault);
        } else if (stages_.done() && !host_.scores.saving()) {
            finish();
        }
    }

    void draw(Canvas& canvas) override {
        if (!covers() && !stages_.loaded()) return;
        if (!covers()) {
            const float share = phase_ == Phase::zooming ? ease_in_out(progress(in_phase_, 0, zoom_time))
                                                         : 1 - ease_in(progress(in_phase_, 0, leave_time));
            const bool fades = canvas.reduced_motion();
            return stages_.draw(canvas, fades ? screen : mix(*outing_.from, screen, share),
                                progress(share, 0, fades ? 1 : 0.3F));
        }
        stages_.draw(canvas);
        if (!on_top()) return;
        if (phase_ == Phase::explaining) draw_how_to(canvas);
        if (phase_ == Phase::counting) draw_count(canvas);
        if (phase_ == Phase::counting || phase_ == Phase::playing) draw_pause_button(canvas);
    }

    [[nodiscard]] bool covers() const override {
        return !outing_.from || (phase_ != Phase::zooming && phase_ != Phase::leaving);
    }
    /// A count-in is warning enough, and some games are about mashing.
    [[nodiscard]] float quiet_needed() const override { return phase_ == Phase::counting ? 0 : Scene::quiet_needed(); }
    [[nodiscard]] const Stage* stage() const override { return stages_.stage(0); }

private:
    void enter_phase(Phase phase) {
        phase_ = phase;
        in_phase_ = 0;
    }

    void begin() {
        if (phase_ == Phase::explaining) host_.app.guard();
        outing_.lineup->release_all();
        const abi::RunState& state = stages_.stage(0)->run().state();
        if (!only_bots_ && (state.tick == 0 ? counts_in_ : state.ticks_left > 0 && !state.clock_held))
            enter_phase(Phase::counting);
        else
            start();
    }

    void start() {
        outing_.lineup->settle();
        enter_phase(Phase::playing);
    }

    void leave() { enter_phase(Phase::leaving); }

    void keep(const Stage& stage) {
        Record record = stage.record();
        record.mode = outing_.mode;
        record.seed_given = outing_.seed_given;
        record.retry = outing_.retry;
        score_ = host_.save(record);
    }

    void play_again(const std::shared_ptr<const Course>& course) {
        PlayOptions again = outing_;
        const std::int64_t seed = only_bots_           ? outing_.spec.seed % largest_seed + 1
                                  : outing_.seed_given ? outing_.spec.seed
                                                       : fresh_seed();
        again.spec = {outing_.spec.game, course, outing_.spec.level, seed};
        again.retry = course == outing_.spec.course;
        again.explain = false;
        again.from.reset();
        host_.open([&] { return play_scene(host_, again); });
        close();
    }

    [[nodiscard]] std::shared_ptr<const Course> next_course() const {
        const Courses courses = outing_.spec.game->courses_of(CourseKind::full);
        const auto current = std::ranges::find(courses, outing_.spec.course);
        const bool leads_on = outing_.spec.course->leads_on || outing_.spec.course->imported;
        return leads_on && courses.end() - current > 1 ? *(current + 1) : nullptr;
    }

    void finish() {
        enter_phase(Phase::finished);
        if (only_bots_) return play_again(outing_.spec.course);
        std::vector<Result> results(outing_.lineup->size());
        for (int player = 0; player < outing_.lineup->size(); ++player)
            results[player] = stages_.stage(player)->run().result();
        if (!outing_.after) return host_.app.push(result_scene(host_, summary(results)));
        close();
        outing_.after(results);
    }

    ResultSummary summary(const std::vector<Result>& results) {
        const auto& course = outing_.spec.course;
        const bool won = results[0].success;
        const bool counted = course->ranks(results[0]) && course->kind == CourseKind::full;
        ResultSummary made{won       ? "@clear"
                           : counted ? "@finish"
                                     : "@try-again",
                           won,
                           course,
                           measure_name(course->shown_measure(), outing_.spec.game->texts),
                           stages_.stage(0)->record(),
                           score_};
        made.retry = [this] { play_again(outing_.spec.course); };
        made.leave = [this] { leave(); };
        if (results.size() > 1) {
            const std::strong_ordering race = course->compare(results[0], results[1]);
            made.headline = std::is_gt(race) ? "@you-win" : std::is_eq(race) ? "@draw" : "@champion-wins";
            made.happy = std::is_gteq(race);
            return made;
        }
        if (const auto next = next_course(); next && won) made.next = [this, next] { play_again(next); };
        if (course->kind == CourseKind::full && host_.best(outing_.spec))
            made.race = [this] {
                host_.open([this] { return race_scene(host_, board_of(outing_.spec)); });
                close();
            };
        return made;
    }

    void draw_how_to(Canvas& canvas) const {
        const Game& game = *outing_.spec.game;
        const Course& course = *outing_.spec.course;
        dim(canvas, progress(in_phase_, 0, 0.15F));
        const auto view = enter(canvas, in_phase_);
        kit::dark_card(canvas, {150, 96, 980, 452}, 30, game.colour);
        canvas.text(course.kind == CourseKind::full ? course.title : course.command, {640, 156},
                    {.size = 60, .colour = highlight(game.colour, 0.2F), .max_width = 680});
        canvas.label(game.blurb, {640, 250}, {.size = 34, .max_width = 900, .second = gold});
        const std::vector<Controls::Entry> entries = game.controls.on(canvas.device());
        const float pitch = std::min(170.0F, 940.0F / entries.size());
        for (float column = (1 - std::ssize(entries)) / 2.0F; const Controls::Entry& entry : entries)
            kit::control_card(canvas, entry.control, entry.label, {640 + pitch * column++, 420});
        {
            const auto sticker = canvas.view({.at = {180, 120}, .angle = -0.12F});
            kit::card(canvas, {-100, -80, 200, 160}, game.colour);
            canvas.sprite(host_.icon(game), Circle{{0, -4}, 84});
        }
        kit::mascot(canvas, {1130, 580}, 0.8F, Mood::smile);
        form_.draw(canvas);
    }

    void draw_count(Canvas& canvas) const {
        const Course& course = *outing_.spec.course;
        if (course.kind != CourseKind::full) return command(canvas, course.command, {640, 300}, in_phase_);
        const int beat = std::min(static_cast<int>(in_phase_ / count_beat), count_beats - 1);
        const Vec2 stretch = canvas.reduced_motion() ? Vec2{1, 1} : kit::squash(in_phase_ - beat * count_beat);
        const auto view = canvas.view({.at = {640, 250}, .stretch = stretch});
        canvas.sprite("drum", Vec2{});
        canvas.text(count_beats - beat, {}, {.size = 96, .colour = ink});
    }

    Host& host_;
    PlayOptions outing_;
    SplitScreen stages_;
    bool counts_in_, only_bots_;
    Phase phase_ = Phase::zooming;
    float in_phase_ = 0;
    std::optional<Score> score_;
    Form form_;
};

}  // namespace

SceneRef play_scene(Host& host, PlayOptions outing) { return std::make_unique<PlayScene>(host, std::move(outing)); }

SceneRef race_scene(Host& host, const BoardKey& board) {
    const Record champion = host.scores.record_of(host.scores.board(board).front());
    const auto lineup =
        std::make_shared<Lineup>(Lineup{{Player::person(host.studio), Player{.inputs = champion.inputs}}});
    return play_scene(host, {.spec = RunSpec::of(champion, host.catalogue),
                             .lineup = lineup,
                             .seed_given = true,
                             .mode = "race",
                             .explain = false});
}

}  // namespace ennichi
