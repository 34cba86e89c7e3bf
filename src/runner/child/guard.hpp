// Ends a runner whose game throws, crashes, hangs or eats memory, with last words that tell the host where it was.
// It watches from inside the process, so a debugger or a laptop's sleep stops its clock along with the game.
#pragma once

#include "runner/protocol.hpp"
#include "system/channel.hpp"

namespace ennichi {

class Run;

namespace guard {

inline constexpr std::size_t memory_cap = 1024 * megabyte;

/// Starts the watchdog. A call has hung once it has taken `patience` seconds; with 0, none ever has.
/// Replies that are still `unsent` at a failure go to the host ahead of it.
void start(const Channel& host, const std::string& unsent, double patience);

/// The run whose status the last words will hold; null for none.
void follow(const Run* run);
/// Before each call into the game. This one may take `extra_seconds` longer than others.
void calling(Call call, float extra_seconds = 0);

/// While it lives, the runner is waiting for the host, and the time is not the game's.
class Waiting {
public:
    Waiting();
    Waiting(const Waiting&) = delete;
    Waiting& operator=(const Waiting&) = delete;
    ~Waiting();
};

/// Tells the host, and ends the process.
[[noreturn]] void fail(Failure::Kind kind, std::string_view cause);
/// For a module to report an exception to. That too ends the process.
abi::Sink exception_sink();

}  // namespace guard

}  // namespace ennichi
