/* How much of the heap is in use, with or without the sanitizers. */
#ifndef HOP_TESTS_LINUX_HEAP_H
#define HOP_TESTS_LINUX_HEAP_H

#include <malloc.h>

// NOLINTNEXTLINE(bugprone-reserved-identifier): it is the sanitizers' own
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));

static inline size_t heap_in_use(void)
{
    if (__sanitizer_get_current_allocated_bytes)
        return __sanitizer_get_current_allocated_bytes();
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

#endif
