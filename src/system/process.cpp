#include "system/process.hpp"

#include "system/error.hpp"
#include "system/places.hpp"

#include <chrono>
#include <csignal>
#include <cstring>
#include <mutex>
#include <thread>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>
#endif
#ifdef __linux__
#include <sys/prctl.h>
#endif

namespace ennichi {
namespace {

[[noreturn]] void cannot_start(const Command& command, int reason) {
    throw Error("{}: cannot be started: {}", command.front(), std::system_category().message(reason));
}

#ifdef _WIN32
constexpr std::string_view program_ending = ".exe", null_device = "NUL";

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

/// Windows ends every process in this job when its last handle closes, as ours does when we end.
HANDLE job_of_children() {
    static const HANDLE job = [] {
        const HANDLE made = CreateJobObjectW(nullptr, nullptr);
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        SetInformationJobObject(made, JobObjectExtendedLimitInformation, &limits, sizeof limits);
        return made;
    }();
    return job;
}

std::intptr_t start(const Command& command, const fs::path& output, std::optional<Channel>& channel) {
    std::string line;
    for (const std::string& argument : command) line += quote(argument) + ' ';
    std::wstring wide = path_of(line).wstring();

    // A child inherits every inheritable handle, so no other may be started while this one's are.
    static std::mutex starting;
    const std::scoped_lock lock(starting);
    if (channel) channel->make_inheritable();
    STARTUPINFOW startup{.cb = sizeof startup};
    DWORD flags = CREATE_SUSPENDED;
    if (!output.empty()) {
        SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
        startup.dwFlags = STARTF_USESTDHANDLES;
        startup.hStdOutput = startup.hStdError =
            CreateFileW(output.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                        &inherited, CREATE_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr);
        // A compiler needs a hidden console for its own children to share. A silent child starts sooner with none.
        flags |= output == null_device ? DETACHED_PROCESS : CREATE_NO_WINDOW;
    }
    PROCESS_INFORMATION child{};
    const bool started =
        CreateProcessW(nullptr, wide.data(), nullptr, nullptr, TRUE, flags, nullptr, nullptr, &startup, &child);
    const DWORD reason = GetLastError();
    if (!output.empty()) CloseHandle(startup.hStdOutput);
    channel.reset();
    if (!started) cannot_start(command, static_cast<int>(reason));
    AssignProcessToJobObject(job_of_children(), child.hProcess);
    ResumeThread(child.hThread);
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
constexpr std::string_view program_ending, null_device = "/dev/null";

/// Runs in the child, which still shares its parent's memory, and so makes only system calls. Returns if it fails.
void become(char** arguments, const char* output, const std::optional<Channel>& channel, pid_t parent) {
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // A library may have a pipe open just now, as D-Bus has while a window opens, and would wait for ever on our copy.
    close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
#endif
    if (getppid() != parent) return;  // It has died already.
    if (channel) channel->make_inheritable();
    if (*output != '\0') {
        const int file = open(output, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
        if (file < 0) return;
        dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        dup2(file, STDOUT_FILENO);
        dup2(file, STDERR_FILENO);
    }
    execvp(arguments[0], arguments);
}

/// posix_spawn cannot ask for the child to die with its parent, and fork would copy a window's page tables.
std::intptr_t start(const Command& command, const fs::path& output, const std::optional<Channel>& channel) {
    std::vector<char*> arguments(command.size() + 1);
    for (std::size_t index = 0; index < command.size(); ++index)
        arguments[index] = const_cast<char*>(command[index].c_str());
    const pid_t parent = getpid();
    volatile int reason = 0;
    const pid_t child = vfork();  // NOLINT(bugprone-unsafe-functions)
    if (child == 0) {
        become(arguments.data(), output.c_str(), channel, parent);
        reason = errno;
        _exit(127);
    }
    if (child < 0) cannot_start(command, errno);
    if (reason == 0) return child;
    waitpid(child, nullptr, 0);
    cannot_start(command, reason);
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

fs::path Process::no_output() { return null_device; }

Process::Process(Command command, const fs::path& output, std::optional<Channel> channel) {
    if (channel) command.push_back(channel->name());
    id_ = start(command, output, channel);
}

Process::~Process() {
    kill();
    if (!exit_) reap(id_, true);
}

std::optional<Exit> Process::poll() {
    if (!exit_) exit_ = reap(id_, false);
    return exit_;
}

std::optional<Exit> Process::wait(double seconds) {
    using Clock = std::chrono::steady_clock;
    const auto deadline = Clock::now() + std::chrono::duration<double>(seconds);
    while (!poll() && Clock::now() < deadline) std::this_thread::sleep_for(std::chrono::milliseconds(2));
    return exit_;
}

void Process::kill() {
    if (!poll()) stop(id_);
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

}  // namespace ennichi
