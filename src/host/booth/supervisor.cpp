#include "host/booth/supervisor.hpp"

#include "system/error.hpp"
#include "system/terminal.hpp"

#include <array>
#include <bit>
#include <csignal>
#include <thread>

namespace ennichi {
namespace {

// Time is counted in looks at the booth and not by the clock, so that a laptop's sleep is not taken for a hang.
constexpr double seconds_between_counts = 0.1;
constexpr int looks_until_hung = 100, looks_to_start = 300, looks_to_stop = 30;
constexpr std::uint32_t frames_to_be_up = 5;
constexpr int most_false_starts = 3;

// The supervisor sends one of these, and the booth answers with how many frames it has drawn.
constexpr std::string_view are_you_there = "?", please_stop = "x";
using FrameCount = std::array<char, sizeof(std::uint32_t)>;

std::atomic<bool> interrupted = false;  // A signal sets it.

/// One booth process, and a thread that keeps asking how many frames it has drawn.
class Ward {
public:
    explicit Ward(const Command& command) : Ward(command, Channel::open()) {}
    Ward(const Ward&) = delete;
    Ward& operator=(const Ward&) = delete;
    ~Ward() {
        process_.kill();
        asker_.join();
    }

    [[nodiscard]] bool came_up() const { return frames_ >= frames_to_be_up; }

    /// How it ended; nothing if it has hung, or has not stopped when asked.
    std::optional<Exit> watch() {
        int looks_without_frame = 0, looks_stopping = 0;
        for (std::uint32_t seen = 0; looks_stopping < looks_to_stop; seen = frames_) {
            if (const std::optional<Exit> exit = rest_and_poll()) return exit;
            looks_without_frame = frames_ == seen ? looks_without_frame + 1 : 0;
            if (looks_without_frame > (came_up() ? looks_until_hung : looks_to_start)) break;
            if (interrupted) ++looks_stopping;
        }
        return std::nullopt;
    }

private:
    Ward(const Command& command, std::pair<Channel, Channel> ends)
        : channel_(std::move(ends.first)), process_(command, {}, std::move(ends.second)) {}

    static void rest() { std::this_thread::sleep_for(std::chrono::duration<double>(seconds_between_counts)); }

    std::optional<Exit> rest_and_poll() {
        rest();
        return process_.poll();
    }

    void keep_asking() {
        for (FrameCount count{}; channel_.write(interrupted ? please_stop : are_you_there); rest()) {
            if (channel_.read(count) != count.size()) return;
            frames_ = std::bit_cast<std::uint32_t>(count);
        }
    }

    Channel channel_;
    Process process_;
    std::atomic<std::uint32_t> frames_ = 0;
    std::thread asker_{&Ward::keep_asking, this};
};

}  // namespace

void supervise(Command command) {
    command.emplace_back("--supervisor");
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { interrupted = true; });
    for (int false_starts = 0;;) {
        Ward booth(command);
        const std::optional<Exit> exit = booth.watch();
        if (interrupted || (exit && exit->succeeded())) return;

        const std::string how = exit ? exit->describe() : "it hung";
        false_starts = booth.came_up() ? 0 : false_starts + 1;
        const bool has_said_why = exit && !exit->crashed && !booth.came_up();
        if (has_said_why || false_starts >= most_false_starts)
            throw Error("The booth cannot start ({}), and is not tried again. `ennichi doctor` checks this machine.",
                        how);
        if (command.end()[-2] != "--unwatched") command.insert(command.end() - 1, "--unwatched");
        say(fmt::format("The booth stopped ({}), and is started again.", how));
    }
}

SupervisorLink::SupervisorLink(std::string_view channel_name) {
    std::thread([channel = Channel(channel_name), shared = shared_] {
        for (std::array<char, 1> asked{}; channel.read(asked) > 0;) {
            if (asked[0] == please_stop[0]) shared->asked_to_stop = true;
            const auto count = std::bit_cast<FrameCount>(shared->frames.load());
            channel.write({count.data(), count.size()});
        }
        shared->asked_to_stop = true;
    }).detach();
}

}  // namespace ennichi
