#include "solver/tour.h"

#include "base/heap.h"
#include "sim/world.h"
#include "solver/route.h"

/* Adds a leg's buttons, and moves the state on to its end. */
static bool add_leg(Recording *buttons, const Stage *stage, SimState *state, SearchOptions options)
{
    Recording leg = {0};
    Search *search = search_start(stage, state, options);
    search_run(search, INT64_MAX);
    const bool found = search_route(search, &leg);
    recording_play(&leg, stage, state);
    recording_append(buttons, &leg, 0, leg.ticks);
    recording_free(&leg);
    search_free(search);
    return found;
}

/* Each by its number, at the tick when the cat is nearest to it. */
static Heap fish_in_passing(const Stage *stage, SearchOptions options)
{
    SimState state;
    Route route = {0};
    Heap order = {0};
    world_start(stage, &state);
    options.goal = GOAL_WIN;
    add_leg(&route.buttons, stage, &state, options);
    route_trace(&route, stage);
    const Point *path = route.path.items;
    for (size_t slot = 0; slot < stage->fish.count; slot++) {
        const Point fish = piece_point(stage_piece(stage, stage->fish.items[slot]));
        size_t when = 0;
        for (size_t tick = 0; tick < route.path.count; tick++) {
            if (point_distance(path[tick], fish) < point_distance(path[when], fish))
                when = tick;
        }
        heap_push(&order, (int64_t)when, (int64_t)slot + 1);
    }
    route_free(&route);
    return order;
}

bool tour_find(Recording *buttons, const Stage *stage, SearchOptions options)
{
    Heap fish = fish_in_passing(stage, options);
    SimState state;
    world_start(stage, &state);
    options.goal = GOAL_WIN_FAIRLY;
    options.thorough = true;
    bool found = true;
    while (found && !state.won_frame) {
        options.fish = fish.count ? (int32_t)heap_pop(&fish).value : 0;
        found = add_leg(buttons, stage, &state, options);
    }
    if (!found)
        recording_free(buttons);
    heap_free(&fish);
    return found;
}
