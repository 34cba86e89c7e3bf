// A run that can be seen and heard: its offscreen texture, its cues, and the pointer mapped into it.
#pragma once

#include "catalogue/run_spec.hpp"
#include "input/seat.hpp"
#include "stage/effects.hpp"
#include "stage/step_clock.hpp"
#include "stage/studio.hpp"

namespace ennichi {

class Stage {
public:
    /// Throws an Error if the game cannot be loaded. Give it a player before it advances.
    Stage(Studio& studio, RunSpec spec);

    void give_to(std::shared_ptr<Seat> seat);
    void give_to(std::unique_ptr<InputSource> source);
    /// If the author's proof stands in for the bot, the stage moves to the proof's seed.
    void give_to_bot(const std::string& name, BotOptions options = {});
    /// The game's `expert`, or `masher` if it has neither that nor a proof.
    [[nodiscard]] std::string best_bot() const;

    double speed = 1;
    float volume = 1, pan = 0;
    bool conducts = false;  ///< It may change the music.
    std::optional<int> best;
    Colour cursor_colour = palette::white;

    /// Plays the ticks that are due after a frame of this length.
    void advance(double seconds);
    /// False if a bot is still thinking.
    bool step();
    /// Plays silently up to a tick, however long a bot thinks.
    void skip_to(int tick);
    void start_music();

    /// Draws into `box` of the screen. While it zooms, `rests_at` is where it will end up, and sets its resolution.
    void draw(Rect box = screen, float alpha = 1, std::optional<Rect> rests_at = {});

    /// Its pictures are in memory, so its first frame will not wait.
    [[nodiscard]] bool loaded() const { return assets_.loaded(); }
    /// The run is over, and so is its outro.
    [[nodiscard]] bool done() const;
    [[nodiscard]] const RunSpec& spec() const { return spec_; }
    [[nodiscard]] Run& run() { return run_; }
    [[nodiscard]] const Run& run() const { return run_; }
    [[nodiscard]] const Assets& assets() const { return assets_; }
    [[nodiscard]] Record record() const;

private:
    void perform(const abi::Cue& cue);
    void play(std::string_view sound, int step = 0);
    void render();
    [[nodiscard]] abi::Moment moment() const;

    Studio& studio_;
    RunSpec spec_;
    Run run_;
    Assets assets_;
    std::shared_ptr<InputSource> source_;
    Seat* seat_ = nullptr;  // The source, if it is a person.
    std::string bot_;

    StepClock clock_;
    float fraction_ = 1;
    double frozen_for_ = 0;
    bool silent_ = false;
    std::string music_;
    Effects effects_;
    std::unique_ptr<Layer> layer_;
    Rect shown_at_;
    int shown_tick_ = 0;
};

}  // namespace ennichi
