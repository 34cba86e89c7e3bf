// Only the runner may have this, so it cannot stand in the library with the rest of system/call_stack.
#include "system/call_stack.hpp"

#ifdef __linux__
#include <dlfcn.h>

/// Stands in front of the C++ run-time's own function, which every `throw` calls.
extern "C" void ennichi_throw(void* thrown, void* type, void* destructor) __asm__("__cxa_throw");
extern "C" void ennichi_throw(void* thrown, void* type, void* destructor) {
    static const auto run_time = reinterpret_cast<decltype(&ennichi_throw)>(dlsym(RTLD_NEXT, "__cxa_throw"));
    ennichi::note_stack();
    run_time(thrown, type, destructor);
}
#endif
