#include "system/process.hpp"

#include "system/error.hpp"

#include <chrono>
#include <cstring>
#include <random>
#include <thread>

#ifdef _WIN32
#include <windows.h>
#else
#include <csignal>
#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
extern char** environ;
#endif

namespace ennichi {
namespace {

[[noreturn]] void cannot_start(const Command& command, int reason) {
    throw Error("{}: cannot be started: {}", command.front(), std::system_category().message(reason));
}

#ifdef _WIN32
constexpr std::string_view program_ending = ".exe";

/// Windows hands a program one line, which it splits again: backslashes count only before a quotation mark.
std::string quote(std::string_view argument) {
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char letter : argument) {
        if (letter == '"') quoted.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        quoted += letter;
    }
    return quoted.append(backslashes, '\\') + '"';
}

std::intptr_t start(const Command& command, const fs::path& output) {
    std::string line;
    for (const std::string& argument : command) line += quote(argument) + ' ';
    std::wstring wide = path_of(line).wstring();
    STARTUPINFOW startup{.cb = sizeof startup};
    if (!output.empty()) {
        SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
        startup.dwFlags = STARTF_USESTDHANDLES;
        startup.hStdOutput = startup.hStdError =
            CreateFileW(output.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                        &inherited, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
    }
    PROCESS_INFORMATION child{};
    const bool started = CreateProcessW(nullptr, wide.data(), nullptr, nullptr, TRUE,
                                        output.empty() ? 0 : CREATE_NO_WINDOW, nullptr, nullptr, &startup, &child);
    const DWORD reason = GetLastError();
    if (!output.empty()) CloseHandle(startup.hStdOutput);
    if (!started) cannot_start(command, static_cast<int>(reason));
    CloseHandle(child.hThread);
    return reinterpret_cast<std::intptr_t>(child.hProcess);
}

std::optional<Exit> reap(std::intptr_t id, bool block) {
    const auto handle = reinterpret_cast<HANDLE>(id);
    if (WaitForSingleObject(handle, block ? INFINITE : 0) == WAIT_TIMEOUT) return std::nullopt;
    DWORD status = 0;
    GetExitCodeProcess(handle, &status);
    CloseHandle(handle);
    return Exit{static_cast<int>(status), status >= 0x80000000};
}

void stop(std::intptr_t id) { TerminateProcess(reinterpret_cast<HANDLE>(id), STATUS_CONTROL_C_EXIT); }
std::string crash_name(int status) { return fmt::format("exception {:#x}", static_cast<DWORD>(status)); }
#else
constexpr std::string_view program_ending;

std::intptr_t start(const Command& command, const fs::path& output) {
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t index = 0; index < command.size(); ++index)
        arguments[index] = const_cast<char*>(command[index].c_str());
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    if (!output.empty()) {
        posix_spawn_file_actions_addopen(&streams, 0, "/dev/null", O_RDONLY, 0);
        posix_spawn_file_actions_addopen(&streams, 1, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0666);
        posix_spawn_file_actions_adddup2(&streams, 1, 2);
    }
    pid_t child = 0;
    const int reason = posix_spawnp(&child, command.front().c_str(), &streams, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    if (reason != 0) cannot_start(command, reason);
    return child;
}

std::optional<Exit> reap(std::intptr_t id, bool block) {
    int status = 0;
    if (waitpid(static_cast<pid_t>(id), &status, block ? 0 : WNOHANG) == 0) return std::nullopt;
    return WIFSIGNALED(status) ? Exit{WTERMSIG(status), true} : Exit{WEXITSTATUS(status)};
}

void stop(std::intptr_t id) { ::kill(static_cast<pid_t>(id), SIGKILL); }
std::string crash_name(int status) { return strsignal(status); }
#endif

}  // namespace

std::string Exit::describe() const { return crashed ? crash_name(status) : fmt::format("exit status {}", status); }

Process::Process(const Command& command, const fs::path& output) : id_(start(command, output)) {}

std::optional<Exit> Process::poll() {
    if (!exit_) exit_ = reap(id_, false);
    return exit_;
}

std::optional<Exit> Process::wait(double seconds) {
    using Clock = std::chrono::steady_clock;
    const auto deadline = Clock::now() + std::chrono::duration<double>(seconds);
    while (!poll() && Clock::now() < deadline) std::this_thread::sleep_for(std::chrono::milliseconds(5));
    return exit_;
}

void Process::kill() {
    if (poll()) return;
    stop(id_);
    exit_ = reap(id_, true);
}

Finished run_program(const Command& command, double most_seconds) {
    const ScratchFolder scratch;
    const fs::path output = scratch.path / "output";
    const std::optional<Exit> exit = Process(command, output).wait(most_seconds);
    constexpr std::size_t most_kept = 64 * megabyte;
    if (fs::file_size(output) > most_kept) fs::resize_file(output, most_kept);
    return {exit, read_file(output, most_kept)};
}

fs::path sibling_program(std::string_view name) {
    return program_folder() / path_of(fmt::format("{}{}", name, program_ending));
}

ScratchFolder::ScratchFolder(const fs::path& parent)
    : path(fs::absolute(parent) / fmt::format(".ennichi-{:08x}", std::random_device()())) {
    std::error_code fault;
    if (!fs::create_directories(path, fault))
        throw Error("{}: cannot be made: {}", utf8(path), fault ? fault.message() : "it is there already");
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
}

}  // namespace ennichi
