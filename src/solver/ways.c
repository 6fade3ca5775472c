#include "solver/ways.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/world.h"

void ways_free(Ways *ways)
{
    for (size_t i = 0; i < ways->count; i++)
        recording_free(&ways->items[i].buttons);
    free(ways->items);
    *ways = (Ways){0};
}

void way_add_respawn(Recording *buttons)
{
    ButtonEvent events[BUTTON_COUNT + 2];
    for (Button button = 0; button < BUTTON_COUNT; button++)
        events[button] = (ButtonEvent){button, false};
    events[BUTTON_COUNT] = (ButtonEvent){BUTTON_RESPAWN, true};
    events[BUTTON_COUNT + 1] = (ButtonEvent){BUTTON_RESPAWN, false};
    recording_add_tick(buttons, (TickInput){events, COUNT_OF(events)});
}

bool ways_try(const Ways *ways, const Stage *stage, const SimState *from, const FlagSet *later,
              Recording *buttons)
{
    for (size_t i = 0; i < ways->count; i++) {
        const Way *way = &ways->items[i];
        if (!way_leaves(way, stage, from))
            continue;
        SimState state;
        state_copy(stage, &state, from);
        for (Playback playback = {.recording = &way->buttons};
             playback.tick < way->buttons.ticks;) {
            world_tick(stage, &state, playback_next(&playback));
            if (state.won_frame || flag_set_has(later, state.checkpoint)) {
                recording_append(buttons, &way->buttons, 0, playback.tick);
                return true;
            }
        }
    }
    return false;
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
