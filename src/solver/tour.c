#include "solver/tour.h"

#include "base/heap.h"
#include "base/memory.h"
#include "sim/world.h"
#include "solver/route.h"

enum {
    FLAG_BUDGET = 10000000, /* states */
    SPARING_BUDGET = 3000000,
    FLAG_CLEARANCE =
        2 * TICKS_PER_SECOND, /* before a fish, which a leg to a flag might overshoot */
};

static bool find_leg(Route *leg, const Stage *stage, const SimState *state, SearchOptions options)
{
    Search *search = search_start(stage, state, options);
    search_run(search, INT64_MAX);
    const bool found = search_route(search, &leg->buttons);
    search_free(search);
    if (!found || !options.enough || options.goal != GOAL_WIN_FAIRLY)
        return found;
    route_trace_from(leg, stage, state);
    leg->trial.keep_fish = true;
    while (route_measure_next(leg, stage, options.enough))
        continue;
    return true;
}

/* The search only estimates slack, and is most often wrong about a long flight with many presses.
 * So a leg that proves tight is sought again with fewer buttons. */
static void loosen(Route *leg, const Stage *stage, const SimState *state, SearchOptions options)
{
    static const Buttons spared[] = {HELD(BUTTON_RUN), HELD(BUTTON_POUNCE),
                                     HELD(BUTTON_RUN) | HELD(BUTTON_POUNCE), HELD(BUTTON_DASH)};
    const Buttons without = options.without;
    options.budget = SPARING_BUDGET;
    for (size_t i = 0; i < COUNT_OF(spared) && leg->measured && leg->slack < options.enough; i++) {
        Route other = {0};
        options.without = without | spared[i];
        if (!(without & spared[i]) && find_leg(&other, stage, state, options) &&
            other.slack > leg->slack) {
            route_free(leg);
            *leg = other;
        } else {
            route_free(&other);
        }
    }
}

/* Adds a leg's buttons, and moves the state on to its end. */
static bool add_leg(Recording *buttons, const Stage *stage, SimState *state, SearchOptions options)
{
    Route leg = {0};
    const bool found = find_leg(&leg, stage, state, options);
    loosen(&leg, stage, state, options);
    recording_play(&leg.buttons, stage, state);
    recording_append(buttons, &leg.buttons, 0, leg.buttons.ticks);
    route_free(&leg);
    return found;
}

/* Each fish, at the tick when a plain win is nearest to it. With `enough`, also each flag that the
 * win touches. */
static Heap stops_in_passing(const Stage *stage, SearchOptions options)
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
        heap_push(&order, (int64_t)when, stage->fish.items[slot]);
    }
    world_start(stage, &state);
    for (Playback playback = {.recording = &route.buttons};
         options.enough && playback.tick < route.buttons.ticks;) {
        if (world_tick(stage, &state, playback_next(&playback)) & EVENT_FLAG)
            heap_push(&order, playback.tick + FLAG_CLEARANCE,
                      stage_id_of(stage, stage_checkpoint(stage, state.checkpoint)));
    }
    route_free(&route);
    return order;
}

/* Short legs are far cheaper than long ones. No flag is needed, so failing here loses nothing. */
static void call_at_flag(Recording *buttons, const Stage *stage, SimState *state,
                         SearchOptions options, const Piece *flag)
{
    FlagSet wanted = {0};
    const Point aim = piece_point(flag);
    slot_set(wanted.slots, flag->slot);
    options.flags = &wanted;
    options.aim = &aim;
    options.lands = true;
    options.budget = options.budget ? min64(options.budget, FLAG_BUDGET) : FLAG_BUDGET;
    if (!state_is_marked(state, flag))
        add_leg(buttons, stage, state, options);
}

bool tour_find(Recording *buttons, const Stage *stage, SearchOptions options, TourLeg *leg)
{
    Heap stops = stops_in_passing(stage, options);
    SimState state;
    world_start(stage, &state);
    options.goal = GOAL_WIN_FAIRLY;
    options.thorough = !options.enough;
    *leg = (TourLeg){.to = stage->start};
    bool found = true;
    while (found && !state.won_frame) {
        const PieceId id = stops.count ? (PieceId)heap_pop(&stops).value : stage->finish;
        const Piece *stop = stage_piece(stage, id);
        options.fish = piece_is(stop, TRAIT_PRIZE) ? stop->slot + 1 : 0;
        if (piece_is(stop, TRAIT_CHECKPOINT)) {
            call_at_flag(buttons, stage, &state, options, stop);
            continue;
        }
        *leg = (TourLeg){leg->to, id};
        found = add_leg(buttons, stage, &state, options);
    }
    found = found && state.fish == (int32_t)stage->fish.count;
    if (!found)
        recording_free(buttons);
    heap_free(&stops);
    return found;
}
