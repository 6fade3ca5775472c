#include "solver/patch.h"

#include "sim/world.h"

/* In states, for each stretch. */
#define PATCH_BUDGET 1000000

/* For how many ticks the buttons still lead to a flag or a win, with no fall. */
static int32_t ticks_still_good(const Stage *stage, const Recording *buttons)
{
    SimState state;
    world_start(stage, &state);
    int32_t good = 0;
    for (Playback playback = {.recording = buttons};
         playback.tick < buttons->ticks && !state.falls && !state.won_frame;) {
        if (world_tick(stage, &state, playback_next(&playback)) & (EVENT_FLAG | EVENT_WON))
            good = playback.tick;
    }
    return good;
}

/* A respawn puts every lift back where the ways from that flag expect it. */
static bool find_stretch(Recording *stretch, Inquiry *inquiry, const Verdict *earlier,
                         const Itinerary *itinerary, const SimState *from)
{
    const Stage *stage = inquiry->stage;
    Point aim;
    const FlagSet later = itinerary_after(itinerary, stage, from, &aim);
    SimState state = *from;
    if (state.checkpoint)
        way_add_respawn(stretch);
    recording_play(stretch, stage, &state);
    const SearchOptions options = {.budget = PATCH_BUDGET, .flags = &later, .aim = &aim};
    return ways_try(&earlier->flag_ways, stage, &state, &later, stretch) ||
           inquiry_ask(inquiry, stage, &state, options, stretch) == SEARCH_FOUND;
}

bool patch_route(Recording *route, Inquiry *inquiry, const Verdict *earlier)
{
    const Stage *stage = inquiry->stage;
    const Recording *known = &earlier->route.buttons;
    Itinerary itinerary = {0};
    if (earlier->stage->flags.count == stage->flags.count)
        itinerary_of(&itinerary, earlier->stage, known);
    SimState state;
    world_start(stage, &state);
    recording_append(route, known, 0, ticks_still_good(stage, known));
    recording_play(route, stage, &state);
    for (bool found = true; found && !state.won_frame;) {
        Recording stretch = {0};
        found = find_stretch(&stretch, inquiry, earlier, &itinerary, &state);
        recording_play(&stretch, stage, &state);
        recording_append(route, &stretch, 0, stretch.ticks);
        recording_free(&stretch);
    }
    if (!state.won_frame)
        recording_free(route);
    return state.won_frame > 0;
}
