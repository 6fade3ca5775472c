#include "solver/rooms.h"

#include <stdlib.h>

#include "base/heap.h"
#include "base/memory.h"
#include "solver/reach.h"

#define WIDEST_SLAB (16 * UNIT)

enum { MOST_STEPS = 2000000 };

static int by_bottom(const void *a, const void *b)
{
    return sign64(((const Box *)a)->bottom - ((const Box *)b)->bottom);
}

/* Each with 1 + the number of the obstacle that begins there, or 0. */
static Heap list_cuts(const Boxes *obstacles, const Boxes *others)
{
    Heap cuts = {0};
    heap_push(&cuts, -BOUNDLESS, 0);
    heap_push(&cuts, BOUNDLESS, 0);
    for (size_t i = 0; i < obstacles->count; i++) {
        heap_push(&cuts, obstacles->items[i].left, (int64_t)i + 1);
        heap_push(&cuts, obstacles->items[i].right + 1, 0);
    }
    for (size_t i = 0; i < others->count; i++)
        heap_push(&cuts, floor_div(others->items[i].left, WIDEST_SLAB) * WIDEST_SLAB, 0);
    return cuts;
}

/* Drops from `across` the obstacles that have ended. */
static void add_slab(Rooms *rooms, Boxes *across, Box slab)
{
    size_t kept = 0;
    for (size_t i = 0; i < across->count; i++) {
        if (across->items[i].right >= slab.left)
            across->items[kept++] = across->items[i];
    }
    across->count = kept;
    if (kept > 1)
        qsort(across->items, kept, sizeof(Box), by_bottom);
    LIST_PUSH(&rooms->slabs, (Slab){slab.left, rooms->boxes.count});
    for (size_t i = 0; i < kept; i++) {
        if (across->items[i].bottom >= slab.bottom)
            LIST_PUSH(&rooms->boxes,
                      (Box){slab.left, slab.right, slab.bottom, across->items[i].bottom});
        slab.bottom = max64(slab.bottom, across->items[i].top);
    }
    LIST_PUSH(&rooms->boxes, slab);
}

bool rooms_build(Rooms *rooms, const Boxes *obstacles, const Boxes *others, Length floor)
{
    Heap cuts = list_cuts(obstacles, others);
    Boxes across = {0};
    size_t steps = 0;
    rooms->slabs.count = rooms->boxes.count = 0;
    while (cuts.count > 1 && steps < MOST_STEPS) {
        const HeapItem cut = heap_pop(&cuts);
        if (cut.value)
            LIST_PUSH(&across, obstacles->items[cut.value - 1]);
        if (cuts.items[0].priority == cut.priority)
            continue;
        steps += 1 + across.count;
        add_slab(rooms, &across, (Box){cut.priority, cuts.items[0].priority - 1, floor, BOUNDLESS});
    }
    LIST_PUSH(&rooms->slabs, (Slab){BOUNDLESS, rooms->boxes.count});
    heap_free(&cuts);
    free(across.items);
    return steps < MOST_STEPS;
}

void rooms_free(Rooms *rooms)
{
    free(rooms->slabs.items);
    free(rooms->boxes.items);
}

size_t rooms_slab_at(const Rooms *rooms, Length x)
{
    size_t low = 0;
    for (size_t high = rooms->slabs.count - 1; high - low > 1;) {
        const size_t middle = (low + high) / 2;
        *(rooms->slabs.items[middle].left <= x ? &low : &high) = middle;
    }
    return low;
}

bool rooms_next(const Rooms *rooms, RoomQuery *query)
{
    if (!query->begun)
        query->slab = rooms_slab_at(rooms, query->box.left);
    query->room = query->begun ? query->room + 1 : rooms->slabs.items[query->slab].first;
    query->begun = true;
    for (; query->room < rooms->boxes.count &&
           rooms->boxes.items[query->room].left <= query->box.right;
         query->room++) {
        query->slab += query->room == rooms->slabs.items[query->slab + 1].first;
        if (box_touches(rooms->boxes.items[query->room], query->box))
            return true;
    }
    return false;
}
