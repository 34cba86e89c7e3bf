// Runs the ennichi.exe beside it, and waits. It is built twice. As ennichi.com, it is what a terminal finds first, and
// the terminal waits for it as it would not for a program with a window. As ennichi-booth.exe, it starts a booth whose
// data is kept beside the program.
#include <windows.h>

#include <shlwapi.h>

#include <array>
#include <cstdio>
#include <cwchar>

static void end_with_this_process(HANDLE child) {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK;
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, child);
}

int main() {
    // Nothing here needs the C++ run-time, which would make each launcher ten times the size.
    constexpr DWORD longest = 32768;
    static std::array<wchar_t, longest> folder;
    static std::array<wchar_t, longest> line;
    GetModuleFileNameW(nullptr, folder.data(), longest);
    *std::wcsrchr(folder.data(), L'\\') = L'\0';
    const wchar_t* arguments = PathGetArgsW(GetCommandLineW());
#ifdef ENNICHI_BOOTH
    _snwprintf(line.data(), longest - 1, LR"("%ls\ennichi.exe" --booth --data "%ls\data" %ls)", folder.data(),
               folder.data(), arguments);
#else
    _snwprintf(line.data(), longest - 1, LR"("%ls\ennichi.exe" %ls)", folder.data(), arguments);
#endif

    STARTUPINFOW startup{.cb = sizeof startup,
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                         .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                         .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child{};
    if (!CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr, nullptr, &startup,
                        &child)) {
        MessageBoxW(nullptr,
                    L"ennichi.exe cannot be started. Extract the whole zip, and start it from that folder.\n\n"
                    L"ennichi.exe を起動できません。zip をすべて展開して、そのフォルダーから起動してください。",
                    L"Ennichi", MB_ICONERROR);
        return 2;
    }
    end_with_this_process(child.hProcess);
    ResumeThread(child.hThread);
    SetConsoleCtrlHandler(nullptr, TRUE);  // Ctrl+C is the child's to answer.
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = 0;
    GetExitCodeProcess(child.hProcess, &status);
    return static_cast<int>(status);
}
