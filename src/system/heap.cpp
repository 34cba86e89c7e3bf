#include "system/heap.hpp"

#ifdef __APPLE__
#include <malloc/malloc.h>
#else
#include <malloc.h>
#endif

namespace ennichi {

std::size_t heap_in_use() {
#if defined(_WIN32)
    std::size_t bytes = 0;
    for (_HEAPINFO block{}; _heapwalk(&block) == _HEAPOK;) bytes += block._useflag == _USEDENTRY ? block._size : 0;
    return bytes;
#elif defined(__APPLE__)
    return mstats().bytes_used;
#else
    const struct mallinfo2 books = mallinfo2();
    return books.uordblks + books.hblkhd;
#endif
}

void keep_heap_compact() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 16);
    mallopt(M_ARENA_MAX, 1);
#endif
}

void trim_heap() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

}  // namespace ennichi
