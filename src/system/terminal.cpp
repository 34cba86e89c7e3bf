#include "system/terminal.hpp"

#include "system/files.hpp"

#include <unistd.h>

#include <condition_variable>
#include <csignal>
#include <mutex>
#include <string>
#include <thread>

namespace ennichi {
namespace {

class Printer {
public:
    /// It is never destroyed, since its thread may be blocked when the program ends.
    static Printer& instance() {
        static Printer& printer = *new Printer;
        return printer;
    }

    void add(std::string_view line) {
        const std::scoped_lock lock(mutex_);
        if (waiting_.size() + line.size() > megabyte) return;
        waiting_.append(line).append("\n");
        if (printing_) return;
        printing_ = true;
        std::thread(&Printer::print_all, this).detach();
    }

    void finish() {
        std::unique_lock lock(mutex_);
        finished_.wait_for(lock, std::chrono::seconds(1), [this] { return !printing_; });
    }

private:
    void print_all() {
#ifndef _WIN32
        sigset_t closed_pipe;  // A terminal that has gone must not end the program either.
        sigemptyset(&closed_pipe);
        sigaddset(&closed_pipe, SIGPIPE);
        pthread_sigmask(SIG_BLOCK, &closed_pipe, nullptr);
#endif
        std::unique_lock lock(mutex_);
        while (!waiting_.empty()) {
            std::string text;
            text.swap(waiting_);
            lock.unlock();
            print(text);
            lock.lock();
        }
        printing_ = false;
        finished_.notify_all();
    }

    /// Not through stdio, whose lock would be held for as long as the terminal blocks.
    static void print(std::string_view text) {
        while (!text.empty()) {
            const auto written = write(fileno(stderr), text.data(), text.size());
            if (written <= 0) return;
            text.remove_prefix(written);
        }
    }

    std::mutex mutex_;
    std::condition_variable finished_;
    std::string waiting_;
    bool printing_ = false;
};

}  // namespace

void say(std::string_view line) { Printer::instance().add(line); }
void finish_saying() { Printer::instance().finish(); }

}  // namespace ennichi
