#include "system/vitals.hpp"

#include "system/call_stack.hpp"

#include <array>
#include <atomic>
#include <charconv>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <thread>

#ifdef _WIN32
#include <windows.h>

#include <psapi.h>
#else
#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace ennichi {
namespace {

std::atomic<LastWords> unspoken_words = nullptr;

[[noreturn]] void die(std::string_view cause, const void* registers = nullptr) {
    // Walking a smashed stack may crash again, and come back here.
    static std::string_view first_cause;
    if (first_cause.empty()) {
        first_cause = cause;
        note_stack(registers);
    }
    if (const LastWords last_words = unspoken_words.exchange(nullptr)) last_words(first_cause);
    exit_at_once(EXIT_FAILURE);
}

void die_of_exit() { die("it called exit"); }

}  // namespace

void exit_at_once(int status) {
#ifdef _WIN32
    TerminateProcess(GetCurrentProcess(), status);  // There, _Exit would still run the destructors of a DLL.
#endif
    std::_Exit(status);
}

#ifdef _WIN32

namespace {

HANDLE main_thread = nullptr, has_crashed = nullptr;
std::atomic<EXCEPTION_POINTERS*> first_fault = nullptr;

std::string_view name_of_exception(DWORD code) {
    switch (code) {
    case EXCEPTION_ACCESS_VIOLATION: return "Access violation";
    case EXCEPTION_STACK_OVERFLOW: return "Stack overflow";
    case EXCEPTION_INT_DIVIDE_BY_ZERO: return "Division by zero";
    case EXCEPTION_ILLEGAL_INSTRUCTION: return "Illegal instruction";
    default: return "Unhandled exception";
    }
}

double seconds_used(decltype(&GetThreadTimes) get_times, HANDLE by) {
    FILETIME created, ended, kernel, user;
    get_times(by, &created, &ended, &kernel, &user);
    const auto seconds = [](FILETIME time) { return (time.dwHighDateTime * 0x1p32 + time.dwLowDateTime) * 1e-7; };
    return seconds(kernel) + seconds(user);
}

}  // namespace

double cpu_seconds() { return seconds_used(GetProcessTimes, GetCurrentProcess()); }
double thread_cpu_seconds() { return seconds_used(GetThreadTimes, GetCurrentThread()); }

std::size_t resident_bytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters);
    return counters.WorkingSetSize;
}

bool main_thread_may_be_asleep() { return true; }

void catch_crashes(LastWords last_words) {
    unspoken_words = last_words;
    main_thread = OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT, FALSE, GetCurrentThreadId());
    ULONG stack_for_last_words = 1 << 16;
    SetThreadStackGuarantee(&stack_for_last_words);
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    _set_error_mode(_OUT_TO_STDERR);
    // After endless recursion there is no room to walk the stack, so another thread does the dying.
    has_crashed = CreateEventW(nullptr, TRUE, FALSE, nullptr);
    std::thread([] {
        WaitForSingleObject(has_crashed, INFINITE);
        const EXCEPTION_POINTERS* fault = first_fault;
        die(name_of_exception(fault->ExceptionRecord->ExceptionCode), fault->ContextRecord);
    }).detach();
    // It is called before any other handler, so also while a module loads. Lower codes are C++'s own exceptions.
    AddVectoredExceptionHandler(TRUE, [](EXCEPTION_POINTERS* fault) -> LONG {
        const DWORD code = fault->ExceptionRecord->ExceptionCode;
        if (code >> 28U != 0xC) return EXCEPTION_CONTINUE_SEARCH;
        if (EXCEPTION_POINTERS* none = nullptr; !first_fault.compare_exchange_strong(none, fault))
            die(name_of_exception(code));
        SetEvent(has_crashed);
        while (true) Sleep(INFINITE);
    });
    std::signal(SIGABRT, [](int) { die("Aborted"); });
    SetConsoleCtrlHandler(nullptr, TRUE);
    std::atexit(die_of_exit);
}

void interrupt_main_thread() {
    SuspendThread(main_thread);
    CONTEXT registers{.ContextFlags = CONTEXT_FULL};
    GetThreadContext(main_thread, &registers);  // Only this waits until it has really stopped.
    die("Interrupted", &registers);
}

#else

namespace {

pthread_t main_thread;

constexpr int interrupt_signal = SIGXCPU;
struct FatalSignal {
    int number;
    std::string_view name;
};
constexpr std::array<FatalSignal, 7> fatal_signals{{{SIGSEGV, "Segmentation fault"},
                                                    {SIGBUS, "Bus error"},
                                                    {SIGFPE, "Division by zero"},
                                                    {SIGILL, "Illegal instruction"},
                                                    {SIGTRAP, "Trap"},
                                                    {SIGABRT, "Aborted"},
                                                    {interrupt_signal, "Interrupted"}}};

// AddressSanitizer's, if it is loaded: whether it has found something, and a name such as "heap-use-after-free".
int (*sanitizer_has_found)() = nullptr;
const char* (*sanitizer_finding)() = nullptr;

void die_of_signal(int number) {
    if (sanitizer_has_found != nullptr && sanitizer_has_found() != 0) die(sanitizer_finding());
    for (const FatalSignal& signal : fatal_signals)
        if (signal.number == number) die(signal.name);
}

#ifdef __linux__
using ProcText = std::array<char, 256>;

/// The start of a file in /proc, read without allocating.
std::string_view read_proc(const char* name, ProcText& text) {
    const int file = open(name, O_RDONLY | O_CLOEXEC);
    const ssize_t size = read(file, text.data(), text.size());
    close(file);
    return {text.data(), size > 0 ? static_cast<std::size_t>(size) : 0};
}
#endif

}  // namespace

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

double thread_cpu_seconds() {
    timespec used{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return used.tv_sec + used.tv_nsec * 1e-9;
}

#ifdef __linux__
std::size_t resident_bytes() {
    ProcText text;
    const std::string_view counts = read_proc("/proc/self/statm", text);
    const std::string_view from_second = counts.substr(counts.find(' ') + 1);
    std::size_t pages = 0;
    std::from_chars(from_second.data(), from_second.data() + from_second.size(), pages);
    return pages * sysconf(_SC_PAGESIZE);
}

bool main_thread_may_be_asleep() {
    ProcText text;
    return read_proc("/proc/self/stat", text).find(") S ") != std::string_view::npos;  // As in "42 (name) S 1 ...".
}
#else
std::size_t resident_bytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;  // The most so far, which macOS gives in bytes.
}

bool main_thread_may_be_asleep() { return true; }
#endif

void catch_crashes(LastWords last_words) {
    unspoken_words = last_words;
    main_thread = pthread_self();
    sanitizer_has_found = reinterpret_cast<int (*)()>(dlsym(RTLD_DEFAULT, "__asan_report_present"));
    sanitizer_finding = reinterpret_cast<const char* (*)()>(dlsym(RTLD_DEFAULT, "__asan_get_report_description"));
    static std::array<char, 1 << 18> spare_stack;  // After endless recursion there is no room on the ordinary one.
    const stack_t stack{.ss_sp = spare_stack.data(), .ss_flags = 0, .ss_size = spare_stack.size()};
    sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_handler = die_of_signal;
    action.sa_flags = SA_ONSTACK | SA_NODEFER;
    for (const FatalSignal& signal : fatal_signals) sigaction(signal.number, &action, nullptr);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE}) std::signal(signal, SIG_IGN);
    const rlimit no_core_dump{};
    setrlimit(RLIMIT_CORE, &no_core_dump);
    std::atexit(die_of_exit);
}

void interrupt_main_thread() {
    pthread_kill(main_thread, interrupt_signal);
    std::this_thread::sleep_for(std::chrono::seconds(2));  // In case its last words hang too.
    exit_at_once(EXIT_FAILURE);
}

#endif

}  // namespace ennichi
