#include "maker/compiler.hpp"

#include "records/course.hpp"
#include "system/error.hpp"
#include "system/parallel.hpp"
#include "system/places.hpp"
#include "system/platform.hpp"
#include "system/text.hpp"

#include <ennichi/courses.hpp>

#include <map>
#include <semaphore>

namespace ennichi {
namespace {

constexpr double longest_step = 600;

void append(Command& command, const Command& more) { command.insert(command.end(), more.begin(), more.end()); }

/// However many games are being built, no more compilers run than there are cores.
Finished run_in_turn(const Command& command) {
    static std::counting_semaphore<> free_cores(cores());
    free_cores.acquire();
    const std::shared_ptr<void> turn(nullptr, [](void*) { free_cores.release(); });
    return run_program(command, longest_step);
}

fs::path own_tools() { return program_folder() / "compiler" / "bin"; }

/// The program, and what it says of its version.
std::pair<std::string, std::string> find_compiler() {
    Command candidates{"c++", "g++", "clang++"};
    if (const char* named = std::getenv("CXX"); named != nullptr && *named != '\0') candidates = {named};
    if (fs::exists(own_tools())) {
        candidates = {utf8(own_tools() / "g++.exe")};
        // These would lead it to the parts of another compiler that is installed.
        for (const char* name : {"CPATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "COMPILER_PATH", "GCC_EXEC_PREFIX"})
            forget_variable(name);
    }
    std::string reason;
    for (const std::string& program : candidates) {
        try {
            const Finished finished = run_program({program, "--version"}, 60);
            if (finished.succeeded()) return {program, finished.output};
            if (reason.empty()) reason = finished.output;
        } catch (const Error& error) {
            if (reason.empty()) reason = error.what();
        }
    }
    throw Error("{}\nThis needs a C++20 compiler, GCC or Clang. The tutorial's first step says how to get one.",
                reason);
}

/// One on each line, as core/CMakeLists.txt writes them.
Command read_flags(const char* name) {
    const std::string text = replaced(read_file(sdk_folder() / name, megabyte), "{sdk}", slashed(sdk_folder()));
    const std::vector<std::string_view> lines = lines_of(text);
    return {lines.begin(), lines.end()};
}

/// Each is 60 MB, and a new compiler or SDK needs new ones.
void keep_newest(const fs::path& folder, std::size_t count) {
    std::multimap<std::time_t, fs::path, std::greater<>> by_age;
    for (const fs::path& entry : entries_of(folder)) by_age.emplace(arrival_of(entry), entry);
    std::error_code in_use;
    for (const auto& [time, entry] : by_age)
        if (count > 0)
            --count;
        else
            fs::remove_all(entry, in_use);
}

}  // namespace

fs::path sdk_folder() {
    fs::path sdk = program_folder() / "sdk";
    if (!fs::exists(sdk / "include"))
        throw Error("this copy of Ennichi is only for playing. To make or import games, use the maker's: on Windows, "
                    "the zip whose name ends in -maker");
    return sdk;
}

const Compiler& Compiler::found() {
    static const Compiler compiler;
    return compiler;
}

Compiler::Compiler() : compile_flags_(read_flags("compile-flags.txt")), link_flags_(read_flags("link-flags.txt")) {
    std::string all;
    std::tie(program_, all) = find_compiler();
    is_clang_ = all.find("clang") != std::string::npos;
#ifdef __linux__
    for (const char* library :
         {is_clang_ ? "libclang_rt.asan-x86_64.so" : "libasan.so", "libclang_rt.asan-aarch64.so"}) {
        const std::string path(
            first_line(run_program({program_, fmt::format("-print-file-name={}", library)}, 60).output));
        if (path.starts_with('/')) sanitizer_ = path;
        if (!sanitizer_.empty()) break;
    }
    has_gold_ = run_program({program_, "-fuse-ld=gold", "-Wl,--version"}, 60).succeeded();
#endif
    all += listed(flags(Build::checked)) + listed(flags(Build::for_visitors));
    for (const fs::path& header : entries_of(sdk_folder() / "include" / "ennichi")) all += state_of(header);
    identity_ = fingerprint(all);
}

Command Compiler::flags(Build build) const {
    Command flags = compile_flags_;
    if (!is_clang_) flags.emplace_back("-fno-gnu-unique");  // Unique symbols would pin a module in memory.
    if (build == Build::for_visitors) {
        flags.emplace_back("-O2");
        return flags;
    }
    append(flags, {"-O0", build == Build::debugged ? "-g" : "-g1", "-fno-builtin", "-Wall", "-D_GLIBCXX_ASSERTIONS",
                   "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error"});
    if (sanitizer_.empty()) return flags;
    flags.emplace_back("-fsanitize=address");
    // Checks that are calls, and not written out, compile sooner.
    if (!is_clang_) flags.emplace_back("--param=asan-instrumentation-with-call-threshold=0");
    return flags;
}

const Command& Compiler::precompiled_flags(Build build) const {
    const int which = static_cast<int>(build);
    std::call_once(precompiling_[which], [&] {
        try {
            const fs::path all = spare_folders().at(0) / "precompiled";
            const fs::path header = all / fmt::format("{}-{}", identity_, which) / "sdk.hpp";
            const fs::path made = fs::path(header) += ".gch";
            if (!fs::exists(made)) {
                write_durably(header, "#include <ennichi/portable.hpp>\n#include <ennichi/game.hpp>\n");
                const ScratchFolder draft(header.parent_path());  // Another Ennichi may be making it too.
                Command command{program_, "-x", "c++-header", slashed(header), "-o", slashed(draft.path / "made")};
                append(command, flags(build));
                if (!run_in_turn(command).succeeded()) return;
                rename_patiently(draft.path / "made", made);
                keep_newest(all, 6);
            }
            precompiled_flags_[which] = {"-include", slashed(header)};
            // Clang would refuse it once a system's header has a new time. GCC does not look.
            if (is_clang_) append(precompiled_flags_[which], {"-Xclang", "-fno-validate-pch"});
        } catch (const std::exception&) {
            return;  // It only saves time.
        }
    });
    return precompiled_flags_[which];
}

Finished Compiler::compile(Build build, const fs::path& game, const fs::path& source, const fs::path& object,
                           bool precompiled) const {
    Command command{program_,
                    "-pipe",
                    "-c",
                    "-x",
                    "c++",
                    slashed(source),
                    "-o",
                    slashed(object),
                    "-I" + slashed(game),
                    "-I" + slashed(game / "src")};
    if (precompiled) append(command, precompiled_flags(build));
    append(command, flags(build));
    return run_in_turn(command);
}

Finished Compiler::link(Build build, std::span<const fs::path> objects, const fs::path& module) const {
    Command command{program_, "-shared", "-o", slashed(module)};
    for (const fs::path& object : objects) command.push_back(slashed(object));
    if (build != Build::for_visitors && has_gold_) command.emplace_back("-fuse-ld=gold");
    if (build != Build::for_visitors && !sanitizer_.empty()) {
        command.emplace_back("-fsanitize=address");
        if (is_clang_) command.emplace_back("-shared-libsan");
    }
#ifdef _WIN32
    if (build == Build::for_visitors) command.emplace_back("-s");  // It holds the standard library's symbols too.
#endif
    append(command, link_flags_);
    return run_in_turn(command);
}

std::string Compiler::tool(std::string_view name) const {
    return program_.starts_with(utf8(own_tools())) ? utf8(own_tools() / name) + ".exe" : std::string(name);
}

Command Compiler::runner_wrapper() const {
    if (sanitizer_.empty()) return {};
    // It must leave signals, leaks and the naming of lines to Ennichi, and keep well within the cap on memory.
    return {"env", "LD_PRELOAD=" + sanitizer_,
            "ASAN_OPTIONS=abort_on_error=1:handle_segv=0:handle_sigbus=0:handle_sigfpe=0:use_sigaltstack=0:"
            "detect_leaks=0:detect_odr_violation=0:symbolize=0:print_legend=0:quarantine_size_mb=64"};
}

}  // namespace ennichi
