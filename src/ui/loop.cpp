#include "ui/loop.hpp"

#include "input/devices.hpp"
#include "system/program.hpp"

#include <chrono>
#include <thread>
#include <utility>

namespace ennichi {

namespace {

/// Keeps the window where the App wants it, even on a monitor that is switched on late.
class Placement {
public:
    void follow(const App& app, Window& window) {
        const std::tuple wanted(app.fullscreen, app.display, display_count());
        if (wanted == placed_) return;
        if (placed_) window.place(app.fullscreen, app.display);
        placed_ = wanted;
        no_prompts_.clear();
        if (app.fullscreen) no_prompts_ = silence_key_prompts();
    }

private:
    std::optional<std::tuple<bool, int, int>> placed_;
    std::vector<std::shared_ptr<void>> no_prompts_;
};

void hear_devices(App& app, Devices& devices, bool mute) {
    StageServices& services = app.services;
    for (const Event& event : devices.poll(services.controllers.bindings)) {
        if (event.kind == Event::Kind::speakers && !mute) services.sounds.open();
        if (event.kind == Event::Kind::layout) services.controllers.layout = keyboard_layout();
        app.hear(event);
    }
}

double frames_per_second(const App& app, const Window& window) {
    if (window.hidden()) return 10;
    return app.is_left_alone() ? 30 : window.frames_per_second();
}

}  // namespace

void run_loop(App& app, Window& window, const LoopOptions& options) {
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;

    constexpr Seconds shown_by(0.015);  // Any later, and a press would take over two frames to show.

    StageServices& services = app.services;
    Devices devices(window);
    services.controllers.layout = keyboard_layout();
    Placement placement;
    placement.follow(app, window);
    bool first_frame = true;
    Seconds lateness(0), showing(0);
    Clock::time_point last = Clock::now();
    Clock::time_point due = last;
    while (app.running()) {
        hear_devices(app, devices, options.mute);
        const Clock::time_point now = Clock::now();
        if (!window.hidden()) app.advance(Seconds(now - last).count());
        last = now;
        placement.follow(app, window);
        devices.set_text_box(app.top() != nullptr ? app.top()->text_box() : std::nullopt);

        if (!window.hidden() && app.running()) {
            services.graphics.begin_frame();
            app.draw();
            // Each frame is held back until it is as late as the slowest recent one, so that they come evenly.
            constexpr double decay_per_frame = 0.997;
            if (!first_frame) lateness = std::max<Seconds>(Clock::now() - due, lateness * decay_per_frame);
            lateness = std::min(lateness, shown_by - showing);
            std::this_thread::sleep_until(due + lateness);
            const Clock::time_point drawn = Clock::now();
            services.graphics.end_frame();
            showing = Clock::now() - drawn;
        }
        if (first_frame) {
            first_frame = false;
            if (options.hears_pads) devices.open_pads(options.data_folder);
            if (!options.mute) services.sounds.open();
        }
        if (options.after_frame) options.after_frame();

        // A driver may claim vsync and not wait for it, so the loop keeps its own pace.
        const Seconds frame(1 / frames_per_second(app, window));
        due = std::max(due + std::chrono::duration_cast<Clock::duration>(frame), Clock::now());
        std::this_thread::sleep_until(due);
    }
}

}  // namespace ennichi
