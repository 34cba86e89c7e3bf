#include "tools/doctor.hpp"

#include "input/devices.hpp"
#include "tools/checks.hpp"

namespace ennichi {
namespace {

Diagnosis check_display(Controllers& controllers, const fs::path& data_folder) {
    Window window;
    const Size size = window.painter().begin_frame();
    window.painter().present();
    Devices devices(window);
    devices.open_pads(data_folder);
    for (const Event& event : devices.poll(default_bindings)) controllers.hear(event);
    return {Health::ok, Phrase::same(fmt::format("a window of {}x{} opens; monitors: {}", size.width, size.height,
                                                 display_count()))};
}

}  // namespace

int run_doctor(const Catalogue& catalogue, const fs::path& data_folder) {
    int failures = 0;
    const auto tell = [&](const Check& check) {
        const Diagnosis found = check.run();
        failures += found.health == Health::failed ? 1 : 0;
        fmt::print("{:<8}{}: {}\n", std::array{"ok", "warning", "FAILED"}[static_cast<int>(found.health)],
                   check.what.english, found.words.english);
        std::fflush(stdout);
    };
    Controllers controllers;
    tell({Phrase::same("display"), [&] { return check_display(controllers, data_folder); }});
    std::ranges::for_each(all_checks(catalogue, data_folder, controllers, false), tell);
    fmt::print("{}\n", failures == 0 ? "Ready to open." : fmt::format("Not ready: {} failed.", failures));
    return failures == 0 ? status_done : status_wrong;
}

}  // namespace ennichi
