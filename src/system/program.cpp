#include "system/program.hpp"

#include "system/terminal.hpp"

#include <cstdio>
#include <exception>

#ifdef _WIN32
#include "system/files.hpp"

#include <csignal>
#include <io.h>
#include <windows.h>
#endif

namespace ennichi {
namespace {

#ifdef _WIN32
HANDLE handle_of(std::FILE* stream) { return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))); }
bool leads_somewhere(std::FILE* stream) { return GetFileType(handle_of(stream)) != FILE_TYPE_UNKNOWN; }

/// A program with a window starts with no terminal. This joins that of whoever started it, and never opens one.
class Terminal {
public:
    Terminal() {
        AttachConsole(ATTACH_PARENT_PROCESS);
        code_page_ = GetConsoleOutputCP();
        const bool joined = code_page_ != 0;
        heard_ = joined || leads_somewhere(stderr);
        for (const auto& [stream, id] : {std::pair(stdout, STD_OUTPUT_HANDLE), std::pair(stderr, STD_ERROR_HANDLE)}) {
            // Printing must succeed even after a double click.
            if (!leads_somewhere(stream)) std::freopen(joined ? "CONOUT$" : "NUL", "w", stream);
            SetStdHandle(id, handle_of(stream));  // For child processes.
        }
        std::setvbuf(stderr, nullptr, _IONBF, 0);
        SetConsoleOutputCP(CP_UTF8);
    }
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal() {
        std::fflush(stdout);
        SetConsoleOutputCP(code_page_);
    }

    void tell(const char* failure) const {
        std::fprintf(stderr, "%s\n", failure);
        if (!heard_) MessageBoxW(nullptr, path_of(failure).c_str(), L"Ennichi", MB_ICONERROR | MB_SETFOREGROUND);
    }

private:
    UINT code_page_ = 0;
    bool heard_ = false;
};

void crash_quietly() {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    _set_error_mode(_OUT_TO_STDERR);
    // No debugger is started either. The lower codes are C++'s own exceptions, which the run-time must still see.
    static const LPTOP_LEVEL_EXCEPTION_FILTER run_time = SetUnhandledExceptionFilter([](EXCEPTION_POINTERS* fault) {
        const DWORD code = fault->ExceptionRecord->ExceptionCode;
        if (code >= 0x80000000) TerminateProcess(GetCurrentProcess(), code);
        return run_time != nullptr ? run_time(fault) : LONG{EXCEPTION_CONTINUE_SEARCH};
    });
    // By itself `abort` leaves with status 3, which does not look like a crash.
    std::signal(SIGABRT, [](int) { TerminateProcess(GetCurrentProcess(), STATUS_STACK_BUFFER_OVERRUN); });
}

/// Turns off the shortcut to one aid, unless somebody is using the aid. Nothing is stored, so signing out undoes it
/// too.
template <class Aid>
std::shared_ptr<void> silence(UINT get, UINT set, DWORD in_use, DWORD shortcut) {
    Aid before{.cbSize = sizeof(Aid)};
    if (!SystemParametersInfoW(get, sizeof(Aid), &before, 0) || (before.dwFlags & in_use) != 0) return nullptr;
    Aid silent = before;
    silent.dwFlags &= ~shortcut;
    SystemParametersInfoW(set, sizeof(Aid), &silent, 0);
    if (silent.dwFlags == before.dwFlags) return nullptr;  // Whoever turned it off will turn it on.
    return {nullptr, [set, before](void*) mutable { SystemParametersInfoW(set, sizeof(Aid), &before, 0); }};
}
#else
struct Terminal {
    static void tell(const char* failure) { std::fprintf(stderr, "%s\n", failure); }
};

void crash_quietly() {}
#endif

}  // namespace

int run_main(const std::function<int()>& body) {
    const Terminal terminal;
    crash_quietly();
    try {
        const int status = body();
        finish_saying();
        return status;
    } catch (const std::exception& error) {
        finish_saying();
        terminal.tell(error.what());  // NOLINT(readability-static-accessed-through-instance): it is not on Windows.
        return status_bad_usage;
    }
}

std::vector<std::shared_ptr<void>> silence_key_prompts() {
#ifdef _WIN32
    return {silence<STICKYKEYS>(SPI_GETSTICKYKEYS, SPI_SETSTICKYKEYS, SKF_STICKYKEYSON, SKF_HOTKEYACTIVE),
            silence<FILTERKEYS>(SPI_GETFILTERKEYS, SPI_SETFILTERKEYS, FKF_FILTERKEYSON, FKF_HOTKEYACTIVE),
            silence<TOGGLEKEYS>(SPI_GETTOGGLEKEYS, SPI_SETTOGGLEKEYS, TKF_TOGGLEKEYSON, TKF_HOTKEYACTIVE)};
#else
    return {};
#endif
}

}  // namespace ennichi
