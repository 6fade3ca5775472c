#include "run/history.h"

#include <stdlib.h>

#include "base/memory.h"

void history_push(History *history, const Stage *stage, const SimState *state)
{
    const size_t size = state_size(stage);
    if (!history->states)
        history->states = mem_alloc(HISTORY_TICKS, size);
    state_copy(stage, history->states + (size_t)history->next * size, state);
    history->next = (history->next + 1) % HISTORY_TICKS;
    history->count += history->count < HISTORY_TICKS;
}

bool history_pop(History *history, const Stage *stage, SimState *state)
{
    if (!history->count)
        return false;
    history->count--;
    history->next = (history->next + HISTORY_TICKS - 1) % HISTORY_TICKS;
    state_copy(stage, state, history->states + (size_t)history->next * state_size(stage));
    return true;
}

void history_free(History *history)
{
    free(history->states);
    *history = (History){0};
}
