// Microgames back to back, for one player or for a Party, on the beat of the music.
#include "host/play/interlude.hpp"
#include "host/play/live_match.hpp"
#include "host/scenes.hpp"
#include "ui/form.hpp"

namespace ennichi {
namespace {

constexpr float seconds_to_get_ready = 1;

class RushScene : public Scene {
    enum class Phase : std::uint8_t {
        interlude,
        getting_ready,  ///< After a pause in mid-game, a moment to find the controls again.
        playing,
        finished,
    };

public:
    RushScene(Ui ui, Navigator& navigator, std::shared_ptr<LiveMatch> match, RushOptions options)
        : Scene("rush", Role::rush), ui_(ui), navigator_(navigator), match_(std::move(match)),
          rush_(dynamic_cast<const Rush&>(match_->match())), options_(std::move(options)),
          interlude_(rush_, match_->open_round()) {
        if (stages() == nullptr) throw Error("there is no game with a rush course that works");
        if (!options_.retry) interlude_.introduce(title());
    }

    void resume() override {
        lineup().release_all();
        if (phase_ == Phase::finished) return;
        restart_music();
        if (phase_ == Phase::interlude) return;
        phase_ = Phase::getting_ready;
        getting_ready_for_ = 0;
    }

    void closing() override {
        match_->close_round();
        match_->end();
    }

    void hear(const Event& event) override {
        if (!match_->hear(event) || !on_top() || phase_ == Phase::finished) return;
        const Action retry = [this] { play_again(); };
        navigator_.open_pause(match_->lineup(), is_party() ? Action() : retry, [this] { close(); });
    }

    void advance(double seconds) override {
        const double beats = seconds * interlude_.speed() * Interlude::beats / Rush::interlude_seconds;
        const bool on_a_beat = std::floor(music_beat_ + beats) > std::floor(music_beat_);
        music_beat_ += beats;
        switch (phase_) {
        case Phase::interlude: advance_interlude(static_cast<float>(beats)); break;
        case Phase::getting_ready:
            getting_ready_for_ += static_cast<float>(seconds);
            if (getting_ready_for_ >= seconds_to_get_ready) start_playing();
            break;
        case Phase::playing:
            match_->advance(seconds);
            if (stages()->cut_short() || (stages()->done() && on_a_beat)) end_round();
            break;
        case Phase::finished: break;
        }
    }

    void draw(Canvas& canvas) override {
        // The result has a headline and a mascot of its own.
        if (phase_ == Phase::finished && !on_top()) return canvas.backdrop("burst");
        if (phase_ == Phase::interlude || phase_ == Phase::finished)
            interlude_.draw(canvas, last_stages_.get(), stages());
        else
            stages()->draw(canvas);
        if (!on_top()) return;
        if (phase_ == Phase::getting_ready)
            command(canvas, stages()->spec().course->command, {640, 300}, getting_ready_for_);
        draw_pause_button(canvas);
    }

    /// It never waits for quiet: an interlude ignores presses anyway, and the first game may be about mashing.
    [[nodiscard]] float quiet_needed() const override { return 0; }
    /// Until the next game's command, the one that was just played.
    [[nodiscard]] const Stage* stage() const override {
        const SplitScreen* shown = last_stages_ ? last_stages_.get() : stages();
        return shown != nullptr ? &shown->first() : nullptr;
    }

private:
    /// Of the round that is on, or is loading behind the interlude; null after the last.
    [[nodiscard]] SplitScreen* stages() const { return match_->stages(); }
    [[nodiscard]] const Lineup& lineup() const { return *match_->lineup(); }
    [[nodiscard]] bool is_party() const { return rush_.players() > 1; }

    [[nodiscard]] Words title() const {
        if (rush_.is_showcase()) return "@showcase";
        if (rush_.is_daily()) return "@daily-rush";
        return is_party() ? "@party-rush" : "@rush";
    }

    [[nodiscard]] std::string_view music_due() const {
        return stages() != nullptr && stages()->spec().course->kind == CourseKind::boss ? "boss" : "rush";
    }

    void restart_music() {
        music_ = music_due();
        music_beat_ = 0;
        ui_.sounds.music(music_, static_cast<float>(interlude_.speed()), true);
    }

    /// The next game loads behind it. `closed` is a game that has just failed, or null.
    void begin_interlude(const GameRef& closed) {
        interlude_ = Interlude(rush_, match_->open_round());
        interlude_.closed = closed;
        phase_ = Phase::interlude;
        if (closed) {
            // There is more to read than usual, and the failure did not come on a beat.
            constexpr float beats_to_read = 2;
            interlude_.beat = -beats_to_read;
            last_stages_.reset();
            ui_.sounds.effect("pause");
        }
        if (closed || music_ != music_due()) restart_music();
        ui_.sounds.set_music_speed(static_cast<float>(interlude_.speed()));
    }

    void advance_interlude(float beats) {
        const float before = interlude_.beat;
        interlude_.beat = std::min<float>(before + beats, Interlude::beats);
        const auto passes = [&](float beat) { return before < beat && interlude_.beat >= beat; };
        if (stages() == nullptr) {
            if (interlude_.beat >= Interlude::command_beat && !match_->saving()) finish();
            return;
        }

        stages()->update();
        if (stages()->failed_stage() != nullptr) {
            const GameRef failed = stages()->spec().game;
            match_->withdraw_round();
            return begin_interlude(failed);
        }
        if (passes(Interlude::round_beat)) ui_.sounds.effect(interlude_.news() != nullptr ? "speed-up" : "drum");
        if (passes(Interlude::command_beat)) {
            last_stages_.reset();
            ui_.sounds.duck();
            ui_.sounds.effect("go");
        }
        if (interlude_.beat < Interlude::beats || !stages()->ready()) return;
        ui_.sounds.effect("fuse");
        start_playing();
    }

    void start_playing() {
        lineup().settle();
        stages()->first().music().start(StageMusic::Say::if_rhythmic);
        phase_ = Phase::playing;
    }

    void end_round() {
        if (stages()->first().music().is_rhythmic()) music_ = {};  // It has played its own.
        last_stages_ = match_->close_round();
        if (last_stages_->cut_short()) return begin_interlude(GameRef(last_stages_->spec().game));
        begin_interlude(nullptr);
        ui_.sounds.effect(interlude_.happy() ? "win" : "miss");
    }

    void play_again() {
        close();
        options_.retry = true;
        navigator_.open_rush(options_);
    }

    void finish() {
        phase_ = Phase::finished;
        ui_.sounds.set_music_speed(1);
        if (is_party()) {
            close();
            return navigator_.open_podium(*match_,
                                          [&navigator = navigator_, again = options_] { navigator.open_rush(again); });
        }
        if (!lineup().has_people()) return play_again();
        const bool is_close = !rush_.is_showcase() && Rush::ranking().is_close_to_a_medal(match_->record().result);
        navigator_.open_result({.headline = is_close ? "@so-close" : "@finish",
                                .happy = rush_.wins(0) > 0,
                                .course = std::make_shared<Course>(Rush::ranking()),
                                .measure = "@games-won",
                                .record = match_->record(),
                                .score = match_->score(),
                                .retry = [this] { play_again(); },
                                .leave = [this] { close(); }});
    }

    Ui ui_;
    Navigator& navigator_;
    std::shared_ptr<LiveMatch> match_;
    const Rush& rush_;
    RushOptions options_;
    Phase phase_ = Phase::interlude;
    Interlude interlude_;
    std::unique_ptr<SplitScreen> last_stages_;
    std::string_view music_;
    double music_beat_ = 0;
    float getting_ready_for_ = 0;
};

}  // namespace

SceneRef rush_scene(Ui ui, Navigator& navigator, std::shared_ptr<LiveMatch> match, RushOptions options) {
    return std::make_unique<RushScene>(ui, navigator, std::move(match), std::move(options));
}

}  // namespace ennichi
