/* A priority queue: the lowest priority first, and of equals the lowest value. Starts as {0}. */
#ifndef HOP_BASE_HEAP_H
#define HOP_BASE_HEAP_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    int64_t priority, value;
} HeapItem;

/* The next item out is the first. */
typedef struct {
    HeapItem *items;
    size_t count, capacity;
} Heap;

void heap_push(Heap *heap, int64_t priority, int64_t value);

/* The heap must not be empty. */
HeapItem heap_pop(Heap *heap);

void heap_free(Heap *heap);

#endif
