// Where in a game's module the main thread was when it failed. Nothing here allocates, since the heap may be spoiled.
#pragma once

#include <cstdint>
#include <span>

namespace ennichi {

inline constexpr std::size_t deepest_stack = 32;

/// From now on, the stack is noted whenever an exception is thrown: by the time that it is caught, the stack has gone.
void note_stack_at_throws();
/// Notes the calls that have led to this one. On Windows, `registers` may be the CONTEXT of another moment.
void note_stack(const void* registers = nullptr);
/// The innermost first, as addr2line takes them: offsets in the module or, on Windows, in its code section.
std::span<const std::uint32_t> noted_stack();

}  // namespace ennichi
