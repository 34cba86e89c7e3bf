// A run that can be seen and heard: its offscreen texture, its cues, and the pointer mapped into it.
#pragma once

#include "input/seat.hpp"
#include "stage/effects.hpp"
#include "stage/stage_music.hpp"
#include "stage/stage_services.hpp"
#include "stage/step_clock.hpp"

namespace ennichi {

class Stage {
public:
    /// Starts the run, in a process of its own. The order's driver plays it, until it is given to a seat.
    Stage(StageServices& services, RunOrder order);

    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage();

    /// `place` is which of a party course's seats.
    void give_to(std::shared_ptr<Seat> seat, int place = 0);
    /// Called once if the game fails, even in its destructor, when the stage has gone.
    void on_failure(std::function<void(const RunReport&)> listener) { run_->on_failure = std::move(listener); }

    double speed = 1;
    float volume = 1, pan = 0;
    std::optional<int> best;
    Colour cursor_colour = palette::white;
    Rect shown_part = screen;  ///< Of its picture. The rest is cut off.

    /// Takes in what the runner has sent. `advance` and `draw` do this too.
    void update();
    /// Has the ticks played that are due after a frame of this length.
    void advance(double seconds);
    /// Has the run played silently up to a tick. To go back it starts again, and then has no listener for failures.
    void seek(int tick);
    [[nodiscard]] bool is_seeking() const { return seeking_.has_value(); }
    StageMusic& music() { return music_; }

    /// Draws into `box` of the screen. While it zooms, `rests_at` is where it will end up, and sets its resolution.
    void draw(Rect box = screen, float alpha = 1, std::optional<Rect> rests_at = {});

    /// Its runner has started and its pictures are in memory, so its first frame will not wait.
    [[nodiscard]] bool ready() const { return run_->started() && assets_.loaded(); }
    /// The run is over, and so is its outro.
    [[nodiscard]] bool done() const;
    /// The tick that it is at, or is seeking.
    [[nodiscard]] int tick() const { return seeking_.value_or(status().tick); }
    [[nodiscard]] const RunSpec& spec() const { return report().order.spec; }
    [[nodiscard]] const RunReport& report() const { return run_->report(); }
    [[nodiscard]] const RunStatus& status() const { return report().status; }
    [[nodiscard]] const Assets& assets() const { return assets_; }
    /// The processor time that the game took to draw its latest picture.
    [[nodiscard]] double drawing_seconds() const { return run_->drawing() ? run_->drawing()->seconds : 0; }
    [[nodiscard]] Record record() const;

private:
    [[nodiscard]] LiveRun::Answerer answerer();
    [[nodiscard]] Controller hand() const;
    [[nodiscard]] abi::Moment moment() const;
    [[nodiscard]] BySeat<abi::Figure> cast() const;
    void play_due_ticks();
    void restart();
    void go_on_seeking();
    void perform_cues();
    void perform_while_seeking(const std::vector<Cue>& cues);
    void perform(const Cue& cue);
    void sound_last_seconds();
    void play(std::string_view sound, int step = 0);
    void render();
    void draw_overlay(const abi::Moment& moment, const KeyNames& key_names);

    StageServices& services_;
    std::shared_ptr<LiveRun> run_;
    Assets assets_;
    BySeat<std::shared_ptr<Seat>> seats_;

    StepClock clock_;
    double unplayed_seconds_ = 0, frozen_for_ = 0;
    float fraction_ = 1;
    int ticks_ordered_ = 0;       // The tick that the runner was last asked to reach.
    std::optional<int> seeking_;  // The tick that is wanted.
    bool seek_under_way_ = false;
    RunStatus performed_;  // As it was when cues were last performed.

    StageMusic music_;
    bool has_sounded_ = false;
    int lines_logged_ = 0;
    Effects effects_;
    std::optional<Drawing> picture_before_restart_;
    std::unique_ptr<Layer> layer_;
    Rect shown_at_;
    int shown_tick_ = 0;
};

}  // namespace ennichi
