#include "base/heap.h"

#include <stdbool.h>
#include <stdlib.h>

#include "base/memory.h"

static bool comes_before(HeapItem a, HeapItem b)
{
    return a.priority != b.priority ? a.priority < b.priority : a.value < b.value;
}

void heap_push(Heap *heap, int64_t priority, int64_t value)
{
    const HeapItem item = {priority, value};
    LIST_PUSH(heap, item);
    size_t at = heap->count - 1;
    for (; at > 0 && comes_before(item, heap->items[(at - 1) / 2]); at = (at - 1) / 2)
        heap->items[at] = heap->items[(at - 1) / 2];
    heap->items[at] = item;
}

HeapItem heap_pop(Heap *heap)
{
    const HeapItem first = heap->items[0];
    const HeapItem last = heap->items[--heap->count];
    size_t at = 0;
    for (size_t child = 1; child < heap->count; child = 2 * at + 1) {
        child +=
            child + 1 < heap->count && comes_before(heap->items[child + 1], heap->items[child]);
        if (!comes_before(heap->items[child], last))
            break;
        heap->items[at] = heap->items[child];
        at = child;
    }
    heap->items[at] = last;
    return first;
}

void heap_free(Heap *heap)
{
    free(heap->items);
    *heap = (Heap){0};
}
