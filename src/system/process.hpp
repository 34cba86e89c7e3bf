// Child processes. No shell is involved, so an argument is never anything but text.
#pragma once

#include "system/channel.hpp"
#include "system/files.hpp"

#include <cstdint>
#include <optional>

namespace ennichi {

/// A program, by path or by a name on the PATH, and then its arguments. All are UTF-8.
using Command = std::vector<std::string>;

/// How a process ended.
struct Exit {
    int status = 0;
    /// The system stopped it, and `status` is the signal or, on Windows, the exception.
    bool crashed = false;

    [[nodiscard]] bool succeeded() const { return status == 0 && !crashed; }
    /// As "exit status 2" or "Segmentation fault".
    [[nodiscard]] std::string describe() const;
};

/// A child never outlives its parent, however that ends. On Linux it also ends with the thread that started it.
class Process {
public:
    /// The `output` that throws away whatever is printed.
    static fs::path no_output();

    /// What it prints goes to the file `output`, or else where ours does. With a `channel`, that end becomes the
    /// child's, and its name is the last argument. Throws an Error if it cannot be started.
    explicit Process(Command command, const fs::path& output = {}, std::optional<Channel> channel = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Nothing while it runs. Never blocks.
    std::optional<Exit> poll();
    /// Nothing if it still runs after this long.
    std::optional<Exit> wait(double seconds);
    /// Never blocks. Its own children are left to finish.
    void kill();

private:
    std::intptr_t id_ = 0;  // A pid, or a handle on Windows.
    std::optional<Exit> exit_;
};

struct Finished {
    std::optional<Exit> exit;  ///< Nothing if it ran out of time, and was killed.
    std::string output;        ///< Both its streams, up to 64 MB.

    [[nodiscard]] bool succeeded() const { return exit && exit->succeeded(); }
};
Finished run_program(const Command& command, double most_seconds);

/// One of Ennichi's own programs, such as "ennichi-solo", which lie side by side.
fs::path sibling_program(std::string_view name);

}  // namespace ennichi
