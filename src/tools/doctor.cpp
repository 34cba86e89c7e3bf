#include "tools/doctor.hpp"

#include "graphics/window.hpp"
#include "scores/names.hpp"
#include "scores/quarantine.hpp"
#include "scores/spare_file.hpp"
#include "settings/disabled_games.hpp"
#include "settings/settings.hpp"
#include "sound/audio.hpp"
#include "system/platform.hpp"
#include "system/process.hpp"

#include <algorithm>

namespace ennichi {
namespace {

/// A booth can open in spite of a warning.
enum class Health : std::uint8_t { ok, warning, failed };

struct Finding {
    Health health;
    std::string words;
};

Finding check_display(int& pads) {
    Window window(false);
    const Size size = window.painter().begin_frame();
    window.painter().present();
    window.open_pads();
    pads = static_cast<int>(std::ranges::count(window.poll(default_bindings), Event::Kind::plugged, &Event::kind));
    return {Health::ok, fmt::format("a window of {}x{} opens", size.width, size.height)};
}

Finding check_sound() {
    const std::optional<std::string> fault = Audio().probe();
    if (fault) return {Health::warning, *fault + "; every game can be played without"};
    return {Health::ok, "the device opens"};
}

Finding check_data(const fs::path& data_folder) {
    const fs::path trial = data_folder / "records" / ".doctor.draft";
    write_durably(trial, "Ennichi");
    fs::remove(trial);
    const std::uintmax_t free = fs::space(data_folder).available / megabyte;
    const std::string words = fmt::format("{} can be written, with {} MB free", utf8(data_folder), free);
    constexpr std::uintmax_t enough = 200;
    return free >= enough ? Finding{Health::ok, words} : Finding{Health::warning, words + "; make room"};
}

Finding check_settings(const Catalogue& catalogue, const fs::path& data_folder) {
    const SettingsFile settings(data_folder / "settings.json");
    if (settings.fault()) return {Health::failed, *settings.fault()};
    if (const auto unknown = unknown_offers(settings.values.booth, catalogue)) return {Health::failed, *unknown};
    BlockList::read(data_folder);
    return {Health::ok, settings.values.booth.pin.empty() ? "can be read; the panel has no PIN" : "can be read"};
}

Finding check_set_aside(const fs::path& data_folder) {
    const std::vector<std::string> files = Quarantine(data_folder).files();
    if (files.empty()) return {Health::ok, "none is set aside"};
    return {Health::warning, "set aside, since they crash their game: " + listed(files)};
}

/// In a process of its own, as it may crash or hang: three seconds of one course of each kind, and a frame drawn.
Finding check_game(const Game& game, const DisabledGames& bench) {
    constexpr double patience = 10;
    const ScratchFolder scratch;
    for (const CourseKind kind : {CourseKind::full, CourseKind::rush, CourseKind::boss}) {
        const Courses courses = game.courses_of(kind);
        if (courses.empty()) continue;
        const Finished run =
            run_program({utf8(sibling_program("ennichi")), "--data", utf8(scratch.path), "--games", utf8(game.folder),
                         "--game", game.id, "--course", courses[0]->id, "--screenshot",
                         utf8(scratch.path / "frame.png"), "--at", std::to_string(ticks(3))},
                        patience);
        if (!run.succeeded())
            return {Health::failed, fmt::format("course {}: {}; mend it, or turn it off in the panel. {:.300}",
                                                courses[0]->id, run.exit ? run.exit->describe() : "it hangs",
                                                run.output.substr(0, run.output.find('\n')))};
    }
    if (bench.holds(game.id)) return {Health::warning, "plays, but is benched: " + bench.entries().at(game.id).why};
    return {Health::ok, "plays"};
}

}  // namespace

int run_doctor(const Catalogue& catalogue, const fs::path& data_folder) {
    int failures = 0;
    const auto check = [&](std::string_view what, const std::function<Finding()>& look) {
        Finding found;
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
        return pads > 0 ? Finding{Health::ok, fmt::format("{} plugged in", pads)}
                        : Finding{Health::warning, "none was found; keys and a mouse will do"};
    });
    check("clock", [] { return Finding{Health::ok, local_time() + "; if that is wrong, set it"}; });
    check("data folder", [&] { return check_data(data_folder); });
    check("settings", [&] { return check_settings(catalogue, data_folder); });
    check("records", [&] { return check_set_aside(data_folder); });
    for (const std::string& fault : catalogue.faults()) check("a game", [&] { return Finding{Health::failed, fault}; });
    const DisabledGames bench(read_or_nothing(data_folder / DisabledGames::file_name), catalogue);
    for (const GameRef& game : catalogue.games()) check(game->id, [&] { return check_game(*game, bench); });

    fmt::print("{}\n", failures == 0 ? "Ready to open." : fmt::format("Not ready: {} failed.", failures));
    return failures == 0 ? status_done : status_wrong;
}

}  // namespace ennichi
