// One game on a stage, with its author's keys. solo_view.cpp draws it.
#pragma once

#include "maker/solo/proof_board.hpp"
#include "stage/stage.hpp"
#include "ui/app.hpp"

namespace ennichi {

class SoloScene : public Scene {
public:
    struct Options {
        std::string course{};
        int level = 1;
        std::int64_t seed = 1;
        bool watch = false;
        /// The moment of that course, level and seed at which to begin, paused.
        BySeat<std::string> inputs = BySeat<std::string>();
        int tick = 0;
        int seats = most_players;  ///< On a party course.
    };

    SoloScene(App& app, Workbench& workbench, Options options, const BuildResult& first);

    void resume() override { std::ranges::for_each(seats_, &Seat::release_all); }
    void hear(const Event& event) override;
    void advance(double seconds) override;
    void draw(Canvas& canvas) override;
    /// Null until the game has been built once.
    [[nodiscard]] const Stage* stage() const override { return stage_.get(); }

    [[nodiscard]] const ProofBoard& proofs() const { return *proofs_; }
    /// Why the last build failed; empty if it did not.
    [[nodiscard]] const Findings& errors() const { return errors_; }

    /// What the last build does that will fail the check.
    [[nodiscard]] const Findings& warnings() const { return warnings_; }
    /// Why and where the run has failed; empty if it has not.
    [[nodiscard]] const Findings& failure() const { return failure_; }

private:
    static constexpr std::array speeds{0.25, 0.5, 1.0, 1.25, 1.5, double{top_rush_speed}};
    static constexpr int normal_speed = 2;
    static constexpr std::array rivals{"expert", "novice", "masher", "idle"};
    static constexpr float lead_in = 0.8F;

    void take(const BuildResult& result);
    /// Plays `inputs` silently up to `tick`, and then gives the stage to the author.
    void open_stage(const BySeat<std::string>& inputs = {}, int tick = 0);
    void give_stage_to_people();
    [[nodiscard]] int people() const { return stage_->spec().course->is_shared() ? people_ : 1; }
    /// On the terminal.
    void tell(const Findings& findings) const;
    void tell_result();
    void restart();
    void use_key(std::string_view key);
    void change_speed(int way);
    void pause(bool paused);
    void keep_win();

    void draw_over_stage(Canvas& canvas) const;
    void draw_proofs(Canvas& canvas) const;
    void draw_seating(Canvas& canvas) const;
    void draw_keys(Canvas& canvas) const;
    void draw_trouble(Canvas& canvas) const;

    App& app_;
    Workbench& workbench_;
    Options options_;
    Findings errors_, warnings_, failure_;
    std::shared_ptr<const Edition> edition_;
    std::unique_ptr<ProofBoard> proofs_;
    /// On a party course a second person has the right half of the keyboard, and the pads.
    std::array<std::shared_ptr<Seat>, 2> seats_{std::make_shared<Seat>(), std::make_shared<Seat>()};
    int people_ = 1, rival_ = 0;
    std::unique_ptr<Stage> stage_;

    int replayed_to_ = 0;  // The tick that the stage was opened at.
    int speed_ = normal_speed;
    bool paused_ = false, fills_window_ = false;
    bool slowed_ = false;  // This run has been in slow motion, so a win does not prove that a visitor could win.
    bool result_told_ = false;
    float since_start_ = 0, since_look_ = 0;
};

}  // namespace ennichi
