#include "ui/loop.hpp"

#include "input/devices.hpp"

#include <chrono>
#include <thread>
#include <utility>

namespace ennichi {

void run_loop(App& app, Window& window, bool mute, const std::function<void()>& after_frame) {
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;
    constexpr double frames_while_hidden = 10;
    constexpr Seconds latest(0.013);  // Any later, and a press would take over two frames to show.

    StageServices& services = app.services;
    Devices devices(window);
    bool fullscreen = app.fullscreen;
    bool first_frame = true;
    Seconds lateness(0);
    Clock::time_point last = Clock::now();
    Clock::time_point due = last;
    while (app.running()) {
        for (const Event& event : devices.poll(services.controllers.bindings)) {
            if (event.kind == Event::Kind::speakers && !mute) services.sounds.open();
            app.hear(event);
        }
        const Clock::time_point now = Clock::now();
        if (!window.hidden()) app.advance(Seconds(now - last).count());
        last = now;
        if (app.fullscreen != fullscreen) window.set_fullscreen(app.fullscreen);
        fullscreen = app.fullscreen;
        devices.set_text_box(app.top() != nullptr ? app.top()->text_box() : std::nullopt);

        if (!window.hidden() && app.running()) {
            services.graphics.begin_frame();
            app.draw();
            // Each frame is held back until it is as late as the slowest recent one, so that they come evenly.
            constexpr double decay_per_frame = 0.997;
            const Seconds remembered = lateness * decay_per_frame;
            if (!first_frame) lateness = std::clamp<Seconds>(Clock::now() - due, remembered, latest);
            std::this_thread::sleep_until(due + lateness);
            services.graphics.end_frame();
        }
        if (first_frame) {
            first_frame = false;
            Devices::open_pads();
            if (!mute) services.sounds.open();
        }
        if (after_frame) after_frame();

        // A driver may claim vsync and not wait for it, so the loop keeps its own pace.
        const Seconds frame(1 / (window.hidden() ? frames_while_hidden : window.frames_per_second()));
        due = std::max(due + std::chrono::duration_cast<Clock::duration>(frame), Clock::now());
        std::this_thread::sleep_until(due);
    }
}

}  // namespace ennichi
