#include "solver/ways.h"

#include <stdlib.h>

#include "sim/world.h"

void ways_free(Ways *ways)
{
    for (size_t i = 0; i < ways->count; i++)
        recording_free(&ways->items[i].buttons);
    free(ways->items);
    *ways = (Ways){0};
}

void itinerary_of(Itinerary *itinerary, const Stage *stage, const Recording *buttons)
{
    SimState *state = &itinerary->end;
    itinerary->count = 0;
    world_start(stage, state);
    for (Playback playback = {.recording = buttons}; playback.tick < buttons->ticks;) {
        if (world_tick(stage, state, playback_next(&playback)) & EVENT_FLAG)
            itinerary->checkpoints[itinerary->count++] = state->checkpoint;
    }
}

FlagSet itinerary_after(const Itinerary *itinerary, const Stage *stage, const SimState *state,
                        Point *aim)
{
    FlagSet later = {{0}};
    *aim = piece_point(stage_piece(stage, stage->finish));
    for (int i = itinerary->count; i-- > 0 && itinerary->checkpoints[i] != state->checkpoint;) {
        const Piece *flag = stage_checkpoint(stage, itinerary->checkpoints[i]);
        if (state_is_marked(state, flag))
            continue;
        slot_set(later.slots, flag->slot);
        *aim = piece_point(flag);
    }
    return later;
}
