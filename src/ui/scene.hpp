#pragma once

#include "input/event.hpp"

#include <ennichi/canvas.hpp>

namespace ennichi {

class Stage;

/// An entry on the App's stack. Only the top one hears, ticks and advances; those below stay alive, and may show.
class Scene {
public:
    explicit Scene(std::string_view called) : name(called) {}
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    const std::string_view name;

    /// It has come to the top, for the first time or again.
    virtual void resume() {}
    /// For scenes with seats of their own. Pads that come and go are told to every scene.
    virtual void hear(const Event& /*event*/) {}
    virtual void tick(const Input& /*input*/) {}
    /// Once a frame, for what keeps its own time, as stages do.
    virtual void advance(double /*seconds*/) {}
    virtual void draw(Canvas& canvas) = 0;

    /// Nothing below it shows.
    [[nodiscard]] virtual bool covers() const { return true; }
    /// It takes no press until the buttons have been left alone for this many seconds, so mashing cannot run through
    /// it.
    [[nodiscard]] virtual float quiet_needed() const { return 0.25F; }
    /// The run that it shows, for a report to hold.
    [[nodiscard]] virtual const Stage* stage() const { return nullptr; }
    /// Where it takes typing, if it does.
    [[nodiscard]] virtual std::optional<Rect> text_box() const { return std::nullopt; }

    /// It leaves the stack once the App is between steps.
    void close() { closed_ = true; }

protected:
    /// Seconds on top.
    [[nodiscard]] float age() const { return age_; }
    [[nodiscard]] bool on_top() const { return on_top_; }

private:
    friend class App;
    float age_ = 0;
    bool closed_ = false, on_top_ = false;
};

}  // namespace ennichi
