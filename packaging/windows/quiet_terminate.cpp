// Linked into each built-in game. The library's own handler brings a demangler, which is a sixth of a game's size, to
// print a message that nobody sees: the runner reports the failure.
#include <cstdlib>
#include <exception>

void __gnu_cxx::__verbose_terminate_handler() { std::abort(); }
