// What a process can learn about itself, and how it gets a last word in when it crashes.
#pragma once

#include <cstddef>
#include <string_view>

namespace ennichi {

/// The processor's time that all its threads have used, and that this one has.
double cpu_seconds();
double thread_cpu_seconds();
std::size_t resident_bytes();
/// False while the main thread waits for a disk, for a debugger or for its turn on a busy processor. Only Linux tells
/// those from sleep: elsewhere it is always true.
bool main_thread_may_be_asleep();

/// Runs no destructor, not even a module's.
[[noreturn]] void exit_at_once(int status);

/// It is given the cause, such as "Segmentation fault". It must allocate nothing, since the heap may be spoiled.
using LastWords = void (*)(std::string_view cause);

/// Call it on the main thread. From then on a crash, `abort` or `exit` calls `last_words` and ends the process, with no
/// core dump and no dialogue. Ctrl+C and SIGTERM are left to the parent.
void catch_crashes(LastWords last_words);
/// From another thread: stops the main thread where it is, and ends the process as a crash would.
[[noreturn]] void interrupt_main_thread();

}  // namespace ennichi
