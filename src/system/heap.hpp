#pragma once

#include <cstddef>

namespace ennichi {

/// The bytes that this process, its modules included, has allocated and not yet freed.
std::size_t heap_in_use();
/// Makes large blocks, such as pictures, go back to the system as soon as they are freed, and leave no holes. All
/// threads share what is left.
void keep_heap_compact();
/// Gives freed memory back to the system, where the allocator would not by itself.
void trim_heap();

}  // namespace ennichi
