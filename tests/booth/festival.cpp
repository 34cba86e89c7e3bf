// A booth with no supervisor and no people, for the long trials in scripts/booth/. It reads Linux's /proc.
#include "booth/crowd.hpp"
#include "graphics/window.hpp"
#include "input/devices.hpp"
#include "runner/job_runner.hpp"
#include "system/heap.hpp"

#include <SDL.h>
#include <sys/resource.h>

#include <chrono>
#include <fstream>

namespace ennichi::test {
namespace {

using Clock = std::chrono::steady_clock;

double milliseconds_since(Clock::time_point then) {
    return std::chrono::duration<double, std::milli>(Clock::now() - then).count();
}

struct Site {
    /// In simulated time, runners must be waited for.
    explicit Site(const fs::path& data, bool simulated = true)
        : exact(simulated), host(services, catalogue, {data, spare_folders()}) {}

    void draw() {
        services.graphics.begin_frame();
        app.draw();
        services.graphics.end_frame();
    }
    void resize(Vec2 size) {
        SDL_SetWindowSize(SDL_GetWindowFromID(1), static_cast<int>(size.x), static_cast<int>(size.y));
        devices.poll(services.controllers.bindings);
    }

    bool exact;
    Catalogue catalogue{program_folder() / "games"};
    Window window;
    Devices devices{window};
    StageServices services{window.painter(), exact};
    Host host;
    App& app = host.app;
    Booth booth{host};
};

double resident_megabytes() {
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * 4096 / megabyte;
}

/// Prints the memory in use, averaged over each hour.
void soak(Site& site, int hours) {
    Rng rng(1);
    Crowd crowd(site.host, 1);
    double sum = 0;
    double heap = 0;
    int samples = 0;
    site.resize({480, 270});
    crowd.on_step = [&] {
        if (rng.chance(0.0005F)) site.resize(rng.point_in({320, 180, 320, 240}));
        if (!rng.chance(0.04F)) return;
        site.draw();
        sum += resident_megabytes();
        heap += static_cast<double>(heap_in_use()) / megabyte;
        ++samples;
    };
    int visitors = 0;
    for (int hour = 1; hour <= hours; ++hour) {
        for (sum = heap = samples = 0; crowd.seconds < hour * 3600; ++visitors) crowd.visit();
        fmt::print("hour {} memory {:.1f} MB resident, {:.1f} MB allocated\n", hour, sum / samples, heap / samples);
        std::fflush(stdout);
    }
    fmt::print("{} visitors; {} games failed; scenes:", visitors, site.host.library.failed_games().size());
    for (const auto& [scene, count] : crowd.arrivals) fmt::print(" {} {},", scene, count);
    fmt::print("\n");
}

/// Sits through short runs and Rushes in the real scenes, and prints the file of each that a result shows.
void play_on(Site& site, int runs) {
    site.resize({320, 180});
    std::set<std::string> earlier;
    site.host.catch_up();
    for (const Score& score : site.host.scores.everything({})) earlier.insert(score.identity);
    for (; runs > 0; --runs) {
        site.booth.welcome(0);
        const GameRef snake = site.catalogue.game("snake");
        if (runs % 50 == 1)
            site.host.navigator.open_rush();
        else
            site.host.navigator.open_play({snake, snake->course("walls"), 3});
        do {
            for (const bool down : {true, false}) site.app.hear({.button = Button::up, .down = down});
            site.app.advance(0.1);
            if (site.host.scores.store.saving())
                SDL_Delay(10);  // Or a turn would be over before the disk had answered.
            site.services.graphics.art.finish();
        } while (site.app.top()->name != "result");
        for (const Score& score : site.host.scores.everything({}))
            if (earlier.insert(score.identity).second)
                fmt::print("shown {} {}\n", score.file,
                           site.host.scores.store.on_disk(score.file) ? "saved" : "waiting");
        std::fflush(stdout);
    }
    fmt::print("played\n");
    std::fflush(stdout);
    // What a full disk refused is saved once there is room.
    while (std::getchar() != EOF) site.host.catch_up();
}

/// All on one board, which is the worst case.
void fill(const fs::path& data, int records) {
    const Catalogue catalogue({program_folder() / "games"});
    const GameRef game = catalogue.game("snake");
    JobRunner runner;
    fs::create_directories(data / "records");
    for (int seed = 0, written = 0; written < records; ++seed) {
        Record record = runner.run(RunOrder::for_bot({game, game->course("walls"), 1, seed}, "masher")).record();
        if (!game->course("walls")->earns_a_place(record.result)) continue;
        ++written;
        record.bot.clear();
        std::ofstream(data / "records" / fmt::format("{}.json", seed)) << write_record(record);
    }
}

rusage usage_of(int who) {
    rusage usage{};
    getrusage(who, &usage);
    return usage;
}

/// Of this process and the runners that have ended.
double cpu_seconds() {
    double sum = 0;
    for (const rusage& usage : {usage_of(RUSAGE_SELF), usage_of(RUSAGE_CHILDREN)})
        for (const timeval& time : {usage.ru_utime, usage.ru_stime}) sum += time.tv_sec + time.tv_usec / 1e6;
    return sum;
}

/// Prints a line of JSON: times in milliseconds, but the processor's in seconds, and the most memory in MB.
void time_start(const fs::path& data, int records) {
    const auto timed = [](const auto& work) {
        const Clock::time_point start = Clock::now();
        work();
        return milliseconds_since(start);
    };
    std::optional<Site> site;
    const auto frame = [&] {
        site->app.advance(1.0 / 60);
        site->draw();
    };
    const double first_frame = timed([&] {
        site.emplace(data, false);
        frame();
    });
    ScoreBook& scores = site->host.scores;
    const double boards_whole = timed([&] {
        for (; scores.edition() < records; SDL_Delay(16)) scores.advance(1.0 / 60);
        scores.catch_up();
    });
    const double cpu = cpu_seconds();
    const double board_opens = timed([&] {
        site->host.navigator.open_boards({"snake", "walls", 1});
        frame();
    });

    const GameRef game = site->catalogue.game("snake");
    Record run = JobRunner().run(RunOrder::for_bot({game, game->course("walls"), 1, largest_seed}, "masher")).record();
    run.bot.clear();
    std::string file;
    const double run_saves = timed([&] {
        file = scores.add(run).file;
        scores.store.flush();
    });
    const double next_look = timed([&] { scores.catch_up(); });
    fs::remove(data / "records" / file);
    fmt::print(R"({{"first_frame":{:.1f},"boards_whole":{:.0f},"cpu":{:.2f},"memory":{:.1f},"board_opens":{:.1f},)"
               R"("run_saves":{:.1f},"next_look":{:.1f}}})"
               "\n",
               first_frame, boards_whole, cpu, usage_of(RUSAGE_SELF).ru_maxrss / 1024.0, board_opens, run_saves,
               next_look);
}

/// Keeps boards open as a booth does, prints each change to them, and names or hides what the file `orders` asks for.
void watch(Site& site) {
    ScoreBook& scores = site.host.scores;
    const fs::path orders = site.host.data_folder / "orders";
    for (std::set<std::string> said;; SDL_Delay(50)) {
        scores.advance(0.05);
        std::string order;
        std::ifstream(orders) >> order;
        if (!order.empty()) fs::remove(orders);
        const auto say = [&](const std::string& line) {
            if (said.insert(line).second) fmt::print("{}\n", line);
        };
        say(fmt::format("scores {}", scores.everything({}).size()));
        for (const Score& score : scores.everything({})) {
            if (order == "hide") scores.add(Note{.subject = score.identity, .kind = Note::Kind::hidden, .value = 1});
            if (order == "name") scores.add(Note{.subject = score.identity, .kind = Note::Kind::name, .text = "ゆい"});
            say(fmt::format("score {} {}{}", score.result.score, score.name,
                            scores.notes().hidden(score.identity) ? " hidden" : ""));
        }
        std::fflush(stdout);
    }
}

}  // namespace
}  // namespace ennichi::test

int main(int count, char* arguments[]) try {
    using namespace ennichi::test;
    if (count != 4) throw ennichi::Error("usage: festival soak|play|fill|start|watch DATA_FOLDER NUMBER");
    const std::string_view trial = arguments[1];
    const int number = std::stoi(arguments[3]);
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    if (trial == "fill") fill(arguments[2], number);
    if (trial == "start") time_start(arguments[2], number);
    if (trial == "soak") soak(*std::make_unique<Site>(arguments[2]), number);
    if (trial == "play") play_on(*std::make_unique<Site>(arguments[2]), number);
    if (trial == "watch") watch(*std::make_unique<Site>(arguments[2]));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
