#include "tools/doctor.hpp"

#include "graphics/window.hpp"
#include "input/devices.hpp"
#include "scores/names.hpp"
#include "settings/disabled_games.hpp"
#include "settings/settings.hpp"
#include "stage/stage.hpp"
#include "system/platform.hpp"

#include <algorithm>

namespace ennichi {
namespace {

/// A booth can open in spite of a warning.
enum class Health : std::uint8_t { ok, warning, failed };

struct Diagnosis {
    Health health;
    std::string words;
};

Diagnosis check_display(int& pads) {
    Window window;
    const Size size = window.painter().begin_frame();
    window.painter().present();
    Devices devices(window);
    Devices::open_pads();
    pads = static_cast<int>(std::ranges::count(devices.poll(default_bindings), Event::Kind::plugged, &Event::kind));
    return {Health::ok, fmt::format("a window of {}x{} opens", size.width, size.height)};
}

Diagnosis check_sound() {
    const std::optional<std::string> fault = Audio().probe();
    if (fault) return {Health::warning, *fault + "; every game can be played without"};
    return {Health::ok, "the device opens"};
}

Diagnosis check_data(const fs::path& data_folder) {
    const fs::path trial = data_folder / "records" / ".doctor.draft";
    write_durably(trial, "Ennichi");
    fs::remove(trial);
    const std::uintmax_t free = fs::space(data_folder).available / megabyte;
    const std::string words = fmt::format("{} can be written, with {} MB free", utf8(data_folder), free);
    constexpr std::uintmax_t enough = 200;
    return free >= enough ? Diagnosis{Health::ok, words} : Diagnosis{Health::warning, words + "; make room"};
}

Diagnosis check_settings(const Catalogue& catalogue, const fs::path& data_folder) {
    const SettingsFile settings(data_folder / "settings.json");
    if (settings.fault()) return {Health::failed, *settings.fault()};
    if (const auto unknown = unknown_offers(settings.values.booth, catalogue)) return {Health::failed, *unknown};
    BlockList::read(data_folder);
    return {Health::ok, settings.values.booth.pin.empty() ? "can be read; the panel has no PIN" : "can be read"};
}

/// Three seconds of one course of each kind, and a frame drawn.
Diagnosis check_game(const GameRef& game, StageServices& services, const DisabledGames& disabled) {
    for (const CourseKind kind : {CourseKind::full, CourseKind::rush, CourseKind::boss}) {
        const Courses courses = game->courses_of(kind);
        if (courses.empty()) continue;
        const auto failure = std::make_shared<std::string>();
        {
            Stage stage(services, RunOrder::for_bot({game, courses.front(), 1, 1}));
            stage.on_failure([failure](const RunReport& run) { *failure = describe_failure(run.failure_record()); });
            stage.seek(ticks(3));
            services.graphics.begin_frame();
            stage.draw();
            services.graphics.end_frame();
        }
        services.runs.advance();  // Its destructor may fail too.
        if (!failure->empty())
            return {Health::failed, fmt::format("{:.400}; mend it, or turn it off in the panel", *failure)};
    }
    if (disabled.holds(*game))
        return {Health::warning, "plays, but is turned off for failing twice: " + disabled.find(*game)->why};
    return {Health::ok, "plays"};
}

}  // namespace

int run_doctor(const Catalogue& catalogue, const fs::path& data_folder) {
    int failures = 0;
    const auto check = [&](std::string_view what, const std::function<Diagnosis()>& look) {
        Diagnosis found;
        try {
            found = look();
        } catch (const std::runtime_error& error) {
            found = {Health::failed, error.what()};
        }
        failures += found.health == Health::failed ? 1 : 0;
        fmt::print("{:<8}{}: {}\n", std::array{"ok", "warning", "FAILED"}[static_cast<int>(found.health)], what,
                   found.words);
        std::fflush(stdout);
    };

    int pads = 0;
    check("display", [&] { return check_display(pads); });
    check("sound", check_sound);
    check("pads", [&] {
        return pads > 0 ? Diagnosis{Health::ok, fmt::format("{} plugged in", pads)}
                        : Diagnosis{Health::warning, "none was found; keys and a mouse will do"};
    });
    check("clock", [] { return Diagnosis{Health::ok, local_time() + "; if that is wrong, set it"}; });
    check("data folder", [&] { return check_data(data_folder); });
    check("settings", [&] { return check_settings(catalogue, data_folder); });

    for (const std::string& fault : catalogue.faults())
        check("a game", [&] { return Diagnosis{Health::failed, fault}; });
    const DisabledGames disabled(data_folder);
    const auto painter = make_cpu_painter(nullptr, Size::of(screen.size()));
    StageServices services(*painter, true);
    for (const GameRef& game : catalogue.games()) check(game->id, [&] { return check_game(game, services, disabled); });
    fmt::print("{}\n", failures == 0 ? "Ready to open." : fmt::format("Not ready: {} failed.", failures));
    return failures == 0 ? status_done : status_wrong;
}

}  // namespace ennichi
