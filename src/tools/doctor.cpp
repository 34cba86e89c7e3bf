#include "tools/doctor.hpp"

#include "input/devices.hpp"
#include "system/parallel.hpp"
#include "tools/checks.hpp"

#include <mutex>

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
    Controllers controllers;
    std::vector<Check> checks = all_checks(catalogue, data_folder, controllers, false);
    checks.insert(checks.begin(), {Phrase::same("display"), [&] { return check_display(controllers, data_folder); }});

    // Each line is printed as soon as those before it have been.
    std::vector<std::optional<Diagnosis>> found(checks.size());
    std::mutex printing;
    std::size_t printed = 0;
    int failures = 0;
    const auto run = [&](std::size_t index) {
        Diagnosis diagnosis = checks[index].run();
        const std::scoped_lock lock(printing);
        for (found[index] = std::move(diagnosis); printed < found.size() && found[printed]; ++printed) {
            const auto& [health, words] = *found[printed];
            failures += health == Health::failed ? 1 : 0;
            fmt::print("{:<8}{}: {} [{}/{}]\n", std::array{"ok", "warning", "FAILED"}[static_cast<int>(health)],
                       checks[printed].what.english, words.english, printed + 1, checks.size());
        }
        std::fflush(stdout);
    };
    const std::size_t first_game = std::ranges::count(checks, false, &Check::is_of_a_game);
    for (std::size_t index = 0; index < first_game; ++index) run(index);
    in_parallel(checks.size() - first_game, [&](std::size_t index) { run(first_game + index); });
    fmt::print("{}\n", failures == 0 ? "Ready to open." : fmt::format("Not ready: {} failed.", failures));
    return failures == 0 ? status_done : status_wrong;
}

}  // namespace ennichi
