// The scene stack and its fixed step. It knows no window, so a test or a screenshot drives it just as the loop does.
#pragma once

#include "input/seat.hpp"
#include "stage/step_clock.hpp"
#include "stage/studio.hpp"
#include "ui/scene.hpp"

namespace ennichi {

class App {
public:
    explicit App(Studio& with) : studio(with) {}
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App() { clear(); }

    Studio& studio;
    bool fullscreen = false;
    /// True for an event that nothing else may hear, not even the one that quits.
    std::function<bool(const Event&)> screen_out;
    /// Each is called before the top scene gets its turn.
    std::function<void(const Event&)> on_event;
    std::function<void(double seconds)> on_frame;
    /// Outside the stack: it hears and advances before the top scene, and draws over it.
    Scene* overlay = nullptr;

    /// It goes on top once the App is between steps.
    void push(std::unique_ptr<Scene> scene) { arriving_.push_back(std::move(scene)); }
    /// Closes every scene, which ends the loop.
    void quit();
    /// Destroys every scene now, the top one first.
    void clear();
    /// Shows a line for a while, over whatever is on, and prints it.
    void notice(const Words& headline, const std::string& detail = "");
    /// Waits for quiet again, as a change of scene does: for a scene that has pages.
    void guard();

    void hear(const Event& event);
    void advance(double seconds);
    /// Between the studio's `begin_frame` and `end_frame`.
    void draw();

    [[nodiscard]] bool running() const { return !stack_.empty() || !arriving_.empty(); }
    [[nodiscard]] Scene* top() const { return stack_.empty() ? nullptr : stack_.back().get(); }
    [[nodiscard]] std::size_t depth() const { return stack_.size(); }
    /// That of the highest scene that has one.
    [[nodiscard]] const Stage* stage() const;
    /// Since anybody last pressed, tilted or pointed.
    [[nodiscard]] double idle_seconds() const { return idle_for_; }

private:
    struct Notice {
        Words headline;
        std::string detail;
        float age = 0;
    };

    void settle_stack();
    void draw_notice(Canvas& canvas) const;

    std::vector<std::unique_ptr<Scene>> stack_, arriving_;
    Seat seat_;
    StepClock clock_;
    double seconds_ = 0, idle_for_ = 0, quiet_for_ = 0;
    bool guarded_ = false;
    std::deque<Notice> notices_;
};

}  // namespace ennichi
