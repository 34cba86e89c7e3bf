#include "host/booth/supervisor.hpp"

#include "host/booth/trail.hpp"

#include <chrono>
#include <csignal>
#include <utility>

namespace ennichi {
namespace {

// Time is counted in looks, so that a laptop's sleep is not taken for a hang.
constexpr double seconds_between_looks = 0.02;
constexpr int looks_until_hung = 80, looks_to_start = 1500, looks_to_stop = 150;
constexpr int frames_to_be_up = 5;
/// Starts in a row that may fail. Where a game is to blame, benching it or setting its record aside will end them.
constexpr int most_false_starts = 3, most_blamed_starts = 100;

std::atomic<bool> interrupted = false;  // NOLINT(cppcoreguidelines-avoid-non-const-global-variables): for a signal.

class Pulse {
public:
    explicit Pulse(const Trail::Lane& lane) : lane_(lane) {}
    /// For how many looks it has been still.
    int look() {
        const std::uint32_t now = lane_.pulse;
        return still_ = std::exchange(last_, now) == now ? still_ + 1 : 0;
    }

private:
    const Trail::Lane& lane_;
    std::uint32_t last_ = 0;
    int still_ = 0;
};

struct End {
    std::string how;
    bool by_screens_game = false, by_stored_record = false;
    bool refused = false;  ///< It has said what is wrong, and left.
};

/// Says how long the screen stood still, each time that it comes back.
class Outages {
public:
    void look(int frames) {
        const auto now = std::chrono::steady_clock::now();
        const int before = std::exchange(frames_, frames);
        if (frames == 0 || frames == before) return;
        if (before == 0 && last_frame_)
            fmt::print(stderr, "The booth is back on screen after {:.2f} s.\n",
                       std::chrono::duration<double>(now - *last_frame_).count());
        last_frame_ = now;
    }

private:
    int frames_ = 0;
    std::optional<std::chrono::steady_clock::time_point> last_frame_;
};

End watch(Process& booth, Trail& trail, Outages& outages) {
    Pulse screen_pulse(trail.screen);
    Pulse auditor_pulse(trail.auditor);
    for (int stopping = 0; stopping < looks_to_stop; stopping += interrupted ? 1 : 0) {
        trail.asked_to_stop = interrupted.load();
        outages.look(trail.frames);
        const std::optional<Exit> exit = booth.wait(seconds_between_looks);
        const bool in_game = trail.screen.calls > 0;
        const bool replaying = trail.auditor.calls > 0;
        // With both threads in a game there is no telling which one crashed, and the auditor finds out for itself.
        if (exit) return {exit->describe(), in_game && !replaying, replaying, !exit->crashed && !in_game && !replaying};
        if (screen_pulse.look() > (in_game || trail.frames >= frames_to_be_up ? looks_until_hung : looks_to_start))
            return {"it hung", in_game};
        if (auditor_pulse.look() > looks_until_hung && replaying) return {"it hung", false, true};
    }
    return {};
}

}  // namespace

void supervise(Command command) {
    const std::string name = fmt::format("ennichi-{:014x}", fresh_seed());
    const TrailRef trail = shared_trail(name, true);
    command.insert(command.end(), {"--trail", name});
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { interrupted = true; });

    Outages outages;
    for (int false_starts = 1;; ++false_starts) {
        trail->frames = trail->screen.calls = trail->auditor.calls = 0;
        Process booth(command);
        const End end = watch(booth, *trail, outages);
        booth.kill();
        if (trail->stopped_on_purpose || interrupted) return;

        trail->failure.set(end.by_screens_game ? end.how : "");
        const bool blamed = end.by_screens_game || end.by_stored_record;
        if (trail->frames >= frames_to_be_up)
            false_starts = 0;
        else if (end.refused || false_starts >= (blamed ? most_blamed_starts : most_false_starts))
            throw Error("The booth cannot start ({}), and is not tried again. `ennichi doctor` checks this machine.",
                        end.how);
        fmt::print(stderr, "The booth stopped{} ({}), and is started again.\n",
                   end.by_screens_game    ? fmt::format(" in {}", trail->call.game.view())
                   : end.by_stored_record ? " while it verified a record"
                                          : "",
                   end.how);
    }
}

}  // namespace ennichi
