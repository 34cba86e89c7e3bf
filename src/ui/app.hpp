// The scene stack and its fixed step. It knows no window, so a test or a screenshot drives it just as the loop does.
#pragma once

#include "input/seat.hpp"
#include "stage/stage_services.hpp"
#include "stage/step_clock.hpp"
#include "ui/scene.hpp"

namespace ennichi {

class App {
public:
    explicit App(StageServices& with) : services(with) {}
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    StageServices& services;
    bool fullscreen = false;
    int display = 1;
    /// Without it, notices are only printed.
    bool shows_notices = true;
    /// A line that stays on every screen for as long as it is set.
    std::optional<Words> warning;
    /// Sees each event first, and returns true to drop it. It may drop even a quit event.
    std::function<bool(const Event&)> screen_out;
    /// Each is called before the top scene gets its turn.
    std::function<void(const Event&)> on_event;
    std::function<void(double seconds)> on_frame;
    /// It draws over the scenes.
    std::function<void(Canvas&)> on_draw;
    /// Outside the stack: it hears and advances before the top scene, and draws over it.
    Scene* overlay = nullptr;

    /// It goes on top once the App is between steps.
    void push(std::unique_ptr<Scene> scene) { arriving_.push_back(std::move(scene)); }
    /// Closes every scene, which ends the loop unless another is pushed.
    void quit();

    /// Shows a line for a while, and prints it. The screen shrinks to make room, as it does for a `warning`.
    void notice(const Words& headline, const std::string& detail = "");
    /// Takes the closed scenes off the stack and puts the new ones on. Every step does this too.
    void settle_stack();

    void hear(Event event);
    void advance(double seconds);
    /// Between the graphics' `begin_frame` and `end_frame`.
    void draw();

    [[nodiscard]] bool running() const { return !stack_.empty() || !arriving_.empty(); }
    [[nodiscard]] Scene* top() const { return stack_.empty() ? nullptr : stack_.back().get(); }
    [[nodiscard]] std::size_t depth() const { return stack_.size(); }
    /// The stage of the highest scene that has one; null if none has.
    [[nodiscard]] const Stage* stage() const;
    /// It only waits for somebody to come, and can spare a battery by drawing less often.
    [[nodiscard]] bool is_left_alone() const;
    [[nodiscard]] bool has_scene_in(Scene::Role role) const;

private:
    struct Notice {
        Words headline;
        std::string detail;
        float age = 0;
    };

    void guard();
    void lift_guard_if_quiet();
    [[nodiscard]] bool holds_back_letter(const Event& event);
    /// The part of the screen that the notice and the warning leave for the scenes.
    [[nodiscard]] Rect room() const;
    void draw_strips(Canvas& canvas) const;
    void draw_scenes(Canvas& canvas) const;

    std::vector<std::unique_ptr<Scene>> stack_, arriving_;
    Seat seat_;
    StepClock clock_;
    double seconds_ = 0;
    bool guarded_ = false;  // Presses are dropped until the buttons have been quiet for as long as the top scene asks.
    double quiet_for_ = 0;
    std::deque<Notice> notices_;
};

}  // namespace ennichi
