#include "runner/child/guard.hpp"

#include "runner/child/run.hpp"
#include "runner/messages.hpp"
#include "system/call_stack.hpp"
#include "system/vitals.hpp"

#include <atomic>
#include <thread>

namespace ennichi::guard {
namespace {

constexpr std::chrono::duration<double> time_between_looks(0.04);
/// A load that uses no processor may be waiting for a slow disk or a virus scanner.
constexpr double patience_for_a_load = 30;
/// A call that is awake has hung only if it has had this share of a processor. With less, the machine is just busy.
constexpr double least_share = 0.4;
constexpr std::size_t longest_cause = 1000;

// Signal handlers and the watchdog reach these, so they cannot be any object's members.
const Channel* host_channel = nullptr;
const std::string* unsent_replies = nullptr;
const Run* followed_run = nullptr;
std::atomic<std::uint32_t> calls_made = 0;
std::atomic<Call> current_call = Call::load;
std::atomic<float> extra_patience = 0;
std::atomic<bool> waiting = false;
std::atomic<Failure::Kind> interrupted_for = Failure::Kind::crash;

/// The room for the last words is set aside at the start, since by then the heap may be spoiled.
struct LastWords {
    Reply reply = RunProgress{.failure = Failure{}};
    RunProgress& progress = std::get<RunProgress>(reply);
    std::string bytes;

    LastWords() {
        for (std::string& log : progress.inputs) log.reserve(megabyte);
        progress.failure->cause.reserve(longest_cause);
        progress.failure->stack.reserve(deepest_stack);
        bytes.reserve((most_players + 1) * megabyte);
    }
};
LastWords* last_words = nullptr;

void speak(Failure::Kind kind, std::string_view cause) {
    RunProgress& progress = last_words->progress;
    progress.failure->kind = kind;
    progress.failure->call = current_call;
    progress.failure->cause = cause.substr(0, longest_cause);
    progress.failure->stack.assign(noted_stack().begin(), noted_stack().end());
    if (followed_run != nullptr) {
        progress.status = followed_run->status();
        for (int seat = 0; seat < most_players; ++seat) progress.inputs[seat] = followed_run->unreported_inputs(seat);
    }
    encode(last_words->reply, last_words->bytes);
    host_channel->write(*unsent_replies);
    host_channel->write(last_words->bytes);
}

void speak_of_crash(std::string_view cause) {
    const Failure::Kind kind = interrupted_for;
    if (kind == Failure::Kind::hang) cause = "it hung";
    if (kind == Failure::Kind::memory) cause = "it used over 1 GB of memory";
    speak(kind, cause);
}

[[noreturn]] void interrupt(Failure::Kind kind) {
    interrupted_for = kind;
    interrupt_main_thread();
}

/// Time is counted in looks and not by the clock, so a process that was stopped has lost none.
void watch(double patience) {
    std::uint32_t watched_call = 0;
    double lasted = 0, slept = 0, computed = 0;
    double cpu_before = cpu_seconds();
    while (true) {
        std::this_thread::sleep_for(time_between_looks);
        const double cpu_since = cpu_seconds() - cpu_before;
        cpu_before += cpu_since;
        if (calls_made != watched_call) {
            watched_call = calls_made;
            lasted = slept = computed = 0;
        }
        if (waiting) continue;
        if (resident_bytes() > memory_cap) interrupt(Failure::Kind::memory);
        if (patience == 0) continue;

        lasted += time_between_looks.count();
        computed += std::min(cpu_since, 2 * time_between_looks.count());
        if (main_thread_may_be_asleep()) slept += time_between_looks.count();
        const double allowed = patience + extra_patience;
        const bool spins = lasted >= allowed && computed >= least_share * allowed;
        const bool sleeps = slept >= (current_call == Call::load ? patience_for_a_load : allowed);
        if (spins || sleeps) interrupt(Failure::Kind::hang);
    }
}

}  // namespace

void start(const Channel& host, const std::string& unsent, double patience) {
    unsent_replies = &unsent;
    host_channel = &host;
    last_words = new LastWords;
    catch_crashes(speak_of_crash);
    note_stack_at_throws();
    std::thread(watch, patience).detach();
}

void follow(const Run* run) { followed_run = run; }

void calling(Call call, float extra_seconds) {
    // This runs every tick, and only this thread writes these, so it uses the cheapest order.
    constexpr auto relaxed = std::memory_order_relaxed;
    calls_made.store(calls_made.load(relaxed) + 1, relaxed);
    current_call.store(call, relaxed);
    extra_patience.store(extra_seconds, relaxed);
}

Waiting::Waiting() { waiting = true; }
Waiting::~Waiting() { waiting = false; }

void fail(Failure::Kind kind, std::string_view cause) {
    waiting = true;
    speak(kind, cause);
    exit_at_once(EXIT_FAILURE);
}

abi::Sink exception_sink() {
    return {nullptr, [](void*, abi::Bytes what) { fail(Failure::Kind::exception, what.view()); }};
}

}  // namespace ennichi::guard
