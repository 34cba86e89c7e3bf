#pragma once

#include "input/event.hpp"

#include <ennichi/canvas.hpp>

namespace ennichi {

class Stage;

/// An entry on the App's stack. Only the top one hears, ticks and advances; those below stay alive, and may show.
class Scene {
public:
    /// What a scene is to whoever stands outside the stack, as a booth does.
    enum class Role : std::uint8_t {
        other,
        attract,   ///< It plays by itself until somebody comes.
        street,    ///< The menu, which is worth looking at with nobody there.
        choosing,  ///< Between runs.
        rush,      ///< A match that is sure to end by itself.
        reward,    ///< It shows a result or asks for a name, so a booth gives it extra time.
        idle_prompt,
        ticket,  ///< It stays until it is dismissed.
        lock,    ///< It asks for the operator's PIN.
    };

    explicit Scene(std::string_view called, Role its_role = Role::other) : name(called), role(its_role) {}
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    const std::string_view name;  ///< For reports and tests.
    const Role role;

    /// It has come to the top, for the first time or again.
    virtual void resume() {}
    /// It is about to leave the stack, whoever closed it. What must be saved is saved here, and never in a destructor.
    virtual void closing() {}
    /// For scenes with seats of their own. Pads that come and go are told to every scene.
    virtual void hear(const Event& /*event*/) {}
    virtual void tick(const Input& /*input*/) {}
    /// Once a frame, for what keeps its own time, as stages do.
    virtual void advance(double /*seconds*/) {}
    virtual void draw(Canvas& canvas) = 0;

    /// Nothing below it shows.
    [[nodiscard]] virtual bool covers() const { return true; }
    /// For how many seconds the buttons must be left alone before it takes a press, so that mashing cannot run through.
    [[nodiscard]] virtual float quiet_needed() const { return 0.25F; }
    /// The run that it shows, for a report to hold.
    [[nodiscard]] virtual const Stage* stage() const { return nullptr; }
    /// Letter keys reach it as keys alone, and press no buttons.
    [[nodiscard]] virtual bool takes_letters() const { return false; }
    /// What is dropped on the window is for it, and nobody else.
    [[nodiscard]] virtual bool takes_files() const { return false; }
    /// Where it takes typing, if it does.
    [[nodiscard]] virtual std::optional<Rect> text_box() const { return std::nullopt; }

    /// It leaves the stack once the App is between steps.
    void close() { closed_ = true; }

protected:
    /// Drops the presses so far and waits for quiet again, as coming to the top does.
    void wait_for_quiet() { wants_quiet_ = true; }
    /// Seconds on top.
    [[nodiscard]] float age() const { return age_; }
    [[nodiscard]] bool on_top() const { return on_top_; }

private:
    friend class App;
    float age_ = 0;
    bool closed_ = false, on_top_ = false, wants_quiet_ = false;
};

}  // namespace ennichi
