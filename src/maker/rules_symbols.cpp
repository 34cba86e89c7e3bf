// The calls that a game may not make. The symbols of its compiled objects decide whether it makes one. Its source is
// searched only to find the line to report.
#include "maker/rules.hpp"

#include <ennichi/courses.hpp>

#include <algorithm>

namespace ennichi {
namespace {

struct Ban {
    std::string_view rule;
    /// C names, with spaces between. One that ends in * stands for all that begin so.
    std::string_view functions;
    /// Names within std, with spaces between, as the source spells them.
    std::string_view standard;
    Wording wording;
};

constexpr std::array bans{
    Ban{"input",
        "SDL_* Mix_* IMG_* TTF_* glfw* XOpenDisplay XQueryKeymap GetAsyncKeyState GetKeyState GetCursorPos XInput* "
        "stdin getchar getc fgetc fgets scanf getch kbhit getenv",
        "cin wcin",
        {"it uses {}, which no record can replay\nread the Input that tick is given",
         "{} を使っています。これは記録から再生できません\ntick が受けとる Input を読んでください"}},
    Ban{"clock",
        "time clock clock_gettime gettimeofday timespec_get localtime localtime_r ftime GetTickCount timeGetTime "
        "QueryPerformanceCounter mach_absolute_time",
        "system_clock steady_clock",
        {"it uses {}, and a replay happens at another time\nuse game.tick(), game.seconds() or canvas.seconds()",
         "{} を使っています。再生するときには時刻が変わります\n"
         "game.tick()、game.seconds()、canvas.seconds() を使ってください"}},
    Ban{"random",
        "rand_r rand_s random srandom drand48 lrand48 srand48 arc4random* getrandom getentropy",
        "random_device shuffle random_shuffle sample generate_canonical uniform_int_distribution "
        "uniform_real_distribution normal_distribution bernoulli_distribution discrete_distribution "
        "poisson_distribution exponential_distribution binomial_distribution geometric_distribution",
        {"it uses {}, which differs from machine to machine\nuse rand(), or game.rng(): whole, real, chance, pick or "
         "shuffle",
         "{} を使っています。結果が PC ごとに変わります\nrand() か、game.rng() の whole、real、chance、pick、shuffle "
         "を使ってください"}},
    Ban{"files",
        "fopen fopen_s wfopen freopen tmpfile open openat creat read write remove rename unlink mkdir rmdir opendir "
        "stat mmap CreateFile* DeleteFile*",
        "ifstream ofstream fstream filebuf filesystem",
        {"it uses {}, and a game has no files of its own\nput data in a course and read game.course(); the host keeps "
         "the scores",
         "{} を使っています。ゲームはファイルを読み書きできません\n"
         "データはコースに入れて game.course() で読んでください。スコアは本体が保存します"}},
    Ban{"threads",
        "pthread_create thrd_create CreateThread beginthread* sleep usleep Sleep",
        "thread jthread async sleep_for sleep_until",
        {"it uses {}, whose timing differs from run to run\ncount ticks to wait, and do long work a slice at a time in "
         "on_frame()",
         "{} を使っています。タイミングが毎回変わります\n"
         "待つときは tick を数え、長い計算は on_frame() で少しずつ進めてください"}},
    Ban{"network",
        "socket connect bind listen accept send sendto recv recvfrom getaddrinfo gethostbyname curl_* WSA*",
        "",
        {"it uses {}, and a booth has no network\nuse game.set_score() and game.set_stat(); the host keeps the boards",
         "{} を使っています。会場にネットワークはありません\n"
         "game.set_score() と game.set_stat() を使ってください。ランキングは本体が作ります"}},
    Ban{"process",
        "exit Exit quick_exit system popen fork vfork execl* execv* posix_spawn* kill raise signal sigaction syscall "
        "dlopen dlsym setlocale fesetround LoadLibrary* CreateProcess* ShellExecute* ExitProcess",
        "",
        {"it uses {}, which acts on the whole host\nend a run with game.send_result()",
         "{} を使っています。本体全体に影響します\nゲームを終えるには game.send_result() を使ってください"}},
    Ban{"maths",
        "sinl cosl tanl asinl acosl atanl atan2l sinhl coshl tanhl asinhl acoshl atanhl expl exp2l expm1l logl log2l "
        "log10l log1pl powl cbrtl hypotl erfl erfcl tgammal lgammal sincosl exp10 exp10f",
        "",
        {"it uses {}, whose last digit differs from machine to machine\nuse <cmath> with float or double",
         "{} を使っています。最後のけたが PC ごとに変わります\n<cmath> を float か double で使ってください"}},
};

std::vector<std::string> words_of(std::string_view list) {
    const std::string lines = replaced(std::string(list), " ", "\n");
    const std::vector<std::string_view> words = lines_of(lines);
    return {words.begin(), words.end()};
}

/// A C function's name without what each system adds to it, as in `__imp__time64`.
std::string undecorated(std::string name) {
    for (const std::string_view prefix : {"imp_", "isoc99_", "isoc23_", "mingw_", ""}) {
        name.erase(0, name.find_first_not_of('_'));
        if (name.starts_with(prefix)) name.erase(0, prefix.size());
    }
    return name.substr(0, name.ends_with("64") ? name.size() - 2 : name.size());
}

struct Symbols {
    std::set<std::string> wanted, defined;  // Names outside std that the object uses, and that it provides.
    std::string standard;                   // Every symbol that mentions std, a line each, without inner namespaces.

    explicit Symbols(std::string_view listing) {
        for (const std::string_view line : lines_of(listing)) {
            // An address or blanks, a letter for the kind, and the name.
            const std::size_t kind = line.find_first_not_of(' ', line.find(' '));
            if (kind == std::string_view::npos || kind + 2 >= line.size()) continue;
            const std::string name(line.substr(kind + 2));
            if (name.find("std::") != std::string::npos)
                standard += name + '\n';
            else if (line[kind] == 'U')
                wanted.insert(undecorated(name));
            else if (std::isupper(line[kind]) != 0)  // A capital marks a symbol that other objects can use.
                defined.insert(undecorated(name));
        }
        for (const std::string_view inner : {"__1::", "__cxx11::", "_V2::", "__fs::", "chrono::", "this_thread::"})
            standard = replaced(standard, inner, "");
        standard = replaced(standard, "std::basic_", "std::");
    }

    /// A clock is only at fault when it is read: its types are in every time_point.
    [[nodiscard]] bool has(const std::string& name) const {
        if (name.ends_with("_clock")) return standard.find("std::" + name + "::now") != std::string::npos;
        return std::ranges::any_of(std::string_view("<:[(\n"), [&](char next) {
            return standard.find("std::" + name + next) != std::string::npos;
        });
    }
};

/// Whether a symbol is the banned function `name`, or one of a family that ends in *.
bool matches(const std::string& name, const std::string& symbol) {
    return name.ends_with('*') ? symbol.starts_with(name.substr(0, name.size() - 1)) : symbol == name;
}

/// The banned names that an object uses, as its source may spell them.
std::set<std::string> uses_of(const Ban& ban, const Symbols& symbols, const std::set<std::string>& own) {
    std::set<std::string> used;
    for (const std::string& name : words_of(ban.standard))
        if (!name.empty() && symbols.has(name)) used.insert(name);
    if (used.contains("system_clock") || used.contains("steady_clock")) used.insert("high_resolution_clock");
    for (const std::string& name : words_of(ban.functions))
        for (const std::string& wanted : symbols.wanted) {
            if (!matches(name, wanted) || own.contains(wanted)) continue;
            used.insert(wanted);
            // The source may say sin where the object has sinl.
            if (ban.rule == "maths" && name.ends_with('l')) used.insert(name.substr(0, name.size() - 1));
        }
    return used;
}

/// A source, and then every header.
std::vector<std::string> files_behind(const Submission& submission, const std::string& compiled) {
    std::vector<std::string> files;
    for (const auto& [name, source] : submission.sources) {
        if (ending_of(name) != ".cpp") files.push_back(name);
        if (name == compiled) files.insert(files.begin(), name);
    }
    return files;
}

/// Whether every line that asks for the time does so as in `srand(time(nullptr))`, where it has no effect.
bool time_only_seeds(const Submission& submission, const std::vector<std::string>& files) {
    bool is_named = false;
    for (const std::string& file : files) {
        const Source& source = submission.sources.at(file);
        const std::vector<int> seeding = source.lines_using("srand");
        for (const int line : source.lines_calling("time")) {
            if (std::ranges::count(seeding, line) == 0) return false;
            is_named = true;
        }
    }
    return is_named;
}

/// False if no line of the files names any of them.
bool report_lines(Submission& submission, const std::vector<std::string>& files, const Ban& ban,
                  const std::set<std::string>& names) {
    bool found = false;
    for (const std::string& file : files)
        for (const std::string& name : names)
            for (const int line : submission.sources.at(file).lines_using(name)) {
                submission.findings.add(ban.rule, {file, line}, ban.wording, name);
                found = true;
            }
    return found;
}

}  // namespace

void check_symbols(Submission& submission, const std::map<std::string, std::string>& listings) {
    std::map<std::string, Symbols> all;
    std::set<std::string> own;
    for (const auto& [source, listing] : listings)
        own.merge(all.emplace(source, Symbols(listing)).first->second.defined);

    for (const auto& [source, symbols] : all) {
        const std::vector<std::string> files = files_behind(submission, source);

        // A banned symbol that no line names is most likely pulled in by one that a line does name, as `log` is by
        // `normal_distribution`. So those with no line are reported only if none has a line.
        bool explained = false;
        Findings unplaced;
        for (const Ban& ban : bans) {
            std::set<std::string> names = uses_of(ban, symbols, own);
            if (names.contains("time") && time_only_seeds(submission, files)) names.erase("time");
            if (names.empty()) continue;
            explained |= report_lines(submission, files, ban, names);
            unplaced.add(ban.rule, {files.empty() ? "" : files.front()}, ban.wording, *names.rbegin());
        }
        if (!explained)
            for (const Finding& finding : unplaced.all) submission.findings.add(finding);
    }
}

}  // namespace ennichi
