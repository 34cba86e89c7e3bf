// Measures an X11 program and its children from outside, as a player meets it, and prints one line of JSON.
//   probe SECONDS STEPS COMMAND [ARGUMENT...]
// STEPS are key names that are pressed before measuring or, after a "/", during it. Four are not keys: "wait" waits,
// "hide" unmaps the window, "latency" times a press of Down or Up until the pixel at (300, 170) changes, and "save"
// does the same for rewriting the file that SAVED_FILE names, with a new value for MARK. Use an otherwise empty
// display.
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <X11/extensions/Xdamage.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <set>
#include <sstream>
#include <thread>
#include <vector>

namespace {

double now() {
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch()).count();
}
void rest(double milliseconds) { std::this_thread::sleep_for(std::chrono::duration<double, std::milli>(milliseconds)); }

double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.empty() ? 0 : values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

class Watcher {
public:
    explicit Watcher(Display* display)
        : display_(display), root_(DefaultRootWindow(display)),
          damage_(XDamageCreate(display, root_, XDamageReportNonEmpty)) {}

    /// False if nothing was drawn within a twentieth of a second.
    bool await_drawing() {
        pollfd connection{ConnectionNumber(display_), POLLIN, 0};
        if (XPending(display_) == 0) poll(&connection, 1, 50);
        const bool drawn = XPending(display_) > 0;
        for (XEvent event; XPending(display_) > 0;) XNextEvent(display_, &event);
        XDamageSubtract(display_, damage_, None, None);
        XFlush(display_);
        return drawn;
    }

    /// The colours along part of a row.
    std::set<unsigned long> colours(int x, int y, int width) {
        XImage* row = XGetImage(display_, root_, x, y, width, 1, AllPlanes, ZPixmap);
        std::set<unsigned long> found;
        for (int column = 0; column < width; ++column) found.insert(XGetPixel(row, column, 0));
        XDestroyImage(row);
        return found;
    }

    bool shows_picture() { return colours(0, DisplayHeight(display_, 0) / 2, DisplayWidth(display_, 0)).size() > 4; }

    void press(const std::string& key) {
        for (const int down : {True, False})
            XTestFakeKeyEvent(display_, XKeysymToKeycode(display_, XStringToKeysym(key.c_str())), down, 0);
        XFlush(display_);
    }

    /// With no window manager, the probe must place and focus the program's window itself.
    Window focus() {
        Window unused = None;
        Window* windows = nullptr;
        unsigned count = 0;
        XQueryTree(display_, root_, &unused, &unused, &windows, &count);
        Window shown = None;
        for (unsigned index = 0; index < count; ++index)
            if (XWindowAttributes look;
                XGetWindowAttributes(display_, windows[index], &look) != 0 && look.map_state == IsViewable)
                shown = windows[index];
        XFree(windows);
        XMoveResizeWindow(display_, shown, 0, 0, DisplayWidth(display_, 0), DisplayHeight(display_, 0));
        XSetInputFocus(display_, shown, RevertToParent, CurrentTime);
        XFlush(display_);
        return shown;
    }

    std::vector<double> latencies() {
        std::vector<double> times;
        for (int round = 0; round < 60; ++round) {
            rest(280 + round * 1.37);  // At every phase of a frame, and after the last change has settled.
            const auto before = colours(300, 170, 1);
            const double pressed = now();
            press(round % 2 == 0 ? "Down" : "Up");
            while (colours(300, 170, 1) == before && now() - pressed < 200) await_drawing();
            times.push_back(now() - pressed);
        }
        return times;
    }

    std::vector<double> rebuild_times(const char* file) {
        std::string code;
        std::getline(std::ifstream(file), code, '\0');
        std::vector<double> times;
        for (int round = 1; round <= 20; ++round) {
            rest(700 + round * 1.37);
            const auto before = colours(300, 170, 1);
            const double saved = now();
            std::ofstream(file) << "#define MARK " << round * 10 << '\n' << code;
            while (colours(300, 170, 1) == before && now() - saved < 5000) await_drawing();
            times.push_back(now() - saved);
        }
        return times;
    }

private:
    Display* display_;
    Window root_;
    Damage damage_;
};

struct Usage {
    double cpu_milliseconds = 0, megabytes = 0;
};

/// The fields of /proc/PID/stat that follow the program's name, which may hold spaces. None if it has gone.
std::vector<std::string> status_of(pid_t process) {
    std::string line;
    std::getline(std::ifstream("/proc/" + std::to_string(process) + "/stat"), line);
    std::istringstream fields(line.substr(line.rfind(')') + 1));
    return {std::istream_iterator<std::string>(fields), {}};
}

/// Of a process and all its descendants. The CPU time includes those that have ended.
Usage usage_of(pid_t process) {
    constexpr std::size_t parent = 1, children_user_time = 13, children_system_time = 14, resident_pages = 21;
    const std::vector<std::string> status = status_of(process);
    clockid_t clock = 0;
    timespec spent{};
    if (status.empty() || clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &spent) != 0) return {};
    const double ended_children = std::stod(status[children_user_time]) + std::stod(status[children_system_time]);
    Usage usage{spent.tv_sec * 1e3 + spent.tv_nsec / 1e6 + ended_children * 1e3 / sysconf(_SC_CLK_TCK),
                std::stod(status[resident_pages]) * sysconf(_SC_PAGESIZE) / (1 << 20)};

    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        const std::string name = entry.path().filename();
        if (name.find_first_not_of("0123456789") != std::string::npos) continue;
        const std::vector<std::string> other = status_of(std::stoi(name));
        if (other.empty() || std::stoi(other[parent]) != process) continue;
        const Usage child = usage_of(std::stoi(name));
        usage.cpu_milliseconds += child.cpu_milliseconds;
        usage.megabytes += child.megabytes;
    }
    return usage;
}

int measure(Display* display, double seconds, const std::string& steps, char** command) {
    Watcher watcher(display);
    while (watcher.shows_picture()) rest(20);  // The last program's window is still going.
    const double started = now();
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execvp(command[0], command);
        _exit(127);
    }
    while (!watcher.await_drawing() || !watcher.shows_picture()) {
        if (waitpid(child, nullptr, WNOHANG) != 0) throw std::runtime_error("it showed no picture");
        if (now() - started > 20000) kill(child, SIGKILL);
    }
    const double first_picture = now() - started;

    std::vector<double> latencies;
    std::istringstream keys(steps);
    if (seconds > 0) {
        const Window window = watcher.focus();
        rest(800);
        for (std::string step; keys >> step && step != "/"; rest(step == "wait" ? 2000 : 700)) {
            if (step == "hide")
                XUnmapWindow(display, window);
            else if (step == "latency")
                latencies = watcher.latencies();
            else if (step == "save")
                latencies = watcher.rebuild_times(std::getenv("SAVED_FILE"));
            else if (step != "wait")
                watcher.press(step);
            XFlush(display);
        }
    }

    watcher.await_drawing();
    watcher.await_drawing();
    const Usage before = usage_of(child);
    const double begun = now();
    std::vector<double> gaps;
    int pressed = 0;
    for (double last = begun; now() - begun < seconds * 1000;) {
        if (std::string key; now() - begun > 700 * (pressed + 1) && keys >> key) {
            watcher.press(key);
            ++pressed;
        }
        constexpr double same_frame = 3;  // One frame can reach the server in pieces.
        if (!watcher.await_drawing() || now() - last < same_frame) continue;
        gaps.push_back(now() - last);
        last += gaps.back();
    }
    const double elapsed = now() - begun;
    const Usage after = usage_of(child);
    const double cpu = after.cpu_milliseconds - before.cpu_milliseconds;
    const auto frames = static_cast<double>(gaps.size());
    std::printf(
        R"({"start":%.1f,"memory":%.1f,"fps":%.1f,"gap99":%.1f,"worst":%.1f,"cpu":%.2f,"load":%.2f,"latency95":%.1f})"
        "\n",
        first_picture, after.megabytes, frames * 1000 / elapsed, percentile(gaps, 0.99), percentile(gaps, 1),
        cpu / std::max(frames, 1.0), 100 * cpu / elapsed, percentile(latencies, 0.95));
    kill(child, SIGKILL);
    waitpid(child, nullptr, 0);
    return 0;
}

}  // namespace

int main(int count, char** arguments) try {
    Display* display = XOpenDisplay(nullptr);
    int unused = 0;
    if (count < 4 || display == nullptr || XDamageQueryExtension(display, &unused, &unused) == 0)
        throw std::invalid_argument("usage, on an X display: probe SECONDS STEPS COMMAND [ARGUMENT...]");
    return measure(display, std::stod(arguments[1]), arguments[2], arguments + 3);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
