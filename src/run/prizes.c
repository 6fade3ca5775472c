#include "run/prizes.h"

#include <assert.h>

#include "base/memory.h"

/* In ticks. The first comes just after the results have opened. */
enum { FIRST_ARRIVAL = 56, BETWEEN_FISH = 10, BETWEEN_OTHERS = 20 };

void prizes_add(Prizes *prizes, PrizeKind kind, int which, bool fresh)
{
    assert(prizes->count < (int)COUNT_OF(prizes->items));
    int32_t arrival = FIRST_ARRIVAL;
    if (prizes->count) {
        const Prize *last = &prizes->items[prizes->count - 1];
        const bool in_a_shoal = kind == PRIZE_FISH && last->kind == PRIZE_FISH;
        arrival = last->arrival + (in_a_shoal ? BETWEEN_FISH : BETWEEN_OTHERS);
    }
    prizes->items[prizes->count++] = (Prize){kind, which, fresh, arrival};
}

const Prize *prizes_find(const Prizes *prizes, PrizeKind kind, int which)
{
    for (const Prize *prize = prizes->items; prize < prizes->items + prizes->count; prize++) {
        if (prize->kind == kind && prize->which == which)
            return prize;
    }
    return NULL;
}

Sounds prizes_sounds(const Prizes *prizes, int32_t since_win)
{
    for (const Prize *prize = prizes->items; prize < prizes->items + prizes->count; prize++) {
        if (prize->arrival != since_win)
            continue;
        if (prize->kind == PRIZE_FISH)
            return SOUNDS_OF(SOUND_FISH);
        return SOUNDS_OF(prize->kind < PRIZE_SCARF ? SOUND_FLAG : SOUND_KEY);
    }
    return 0;
}
