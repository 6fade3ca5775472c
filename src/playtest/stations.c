#include "playtest/stations.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/player.h"
#include "solver/ways.h"

/* A player stops for a flag that the route passes this high over. */
#define FLAG_IN_REACH (4 * UNIT)

/* In states. */
enum { WALKING_BUDGET = 300000, SIDE_BUDGET = 600000 };

/* A flag is on the way if going by it takes no more than this many times as long, and a little. */
enum { LONGEST_DETOUR = 2, A_LITTLE = 5 * TICKS_PER_SECOND };

SimState state_respawned(const Stage *stage, const SimState *from, int32_t checkpoint)
{
    SimState state = *from;
    if (!state.frame && !checkpoint)
        return state;
    if (state.checkpoint != checkpoint) {
        player_set_checkpoint(stage, &state, checkpoint);
        state_note_flag(stage, &state);
    }
    Recording respawn = {0};
    way_add_respawn(&respawn);
    recording_play(&respawn, stage, &state);
    recording_free(&respawn);
    return state;
}

static bool has_station(const Stations *stations, int32_t checkpoint)
{
    size_t i = 0;
    while (i < stations->count && stations->items[i].checkpoint != checkpoint)
        i++;
    return i < stations->count;
}

/* Those that the cat has just taken; or is leaping over, and will never take. */
static void add_flags_met(Stations *way, const Stage *stage, const SimState *state,
                          const SimState *end)
{
    const Body *cat = &state->player.body;
    PieceQuery query =
        stage_query(stage, box_grown(box_at(cat->at), UNIT, FLAG_IN_REACH, UNIT), TRAIT_CHECKPOINT);
    for (const Piece *flag; (flag = index_next_without(&query, TRAIT_START));) {
        const bool leapt = !state_is_marked(end, flag) && !body_is_standing(cat);
        if ((leapt || state_is_marked(state, flag)) && !has_station(way, flag->slot + 1))
            LIST_PUSH(way, (Station){flag->slot + 1, .state = *state});
    }
}

/* Each way onward runs on to a landing. */
static void cut_route(Stations *way, const Stage *stage, const Recording *route)
{
    SimState state;
    world_start(stage, &state);
    SimState end = state;
    recording_play(route, stage, &end);
    LIST_PUSH(way, (Station){.state = state});
    size_t open = 0;
    for (Playback playback = {.recording = route}; playback.tick < route->ticks;) {
        const TickInput input = playback_next(&playback);
        for (size_t i = open; i < way->count; i++)
            recording_add_tick(&way->items[i].onward, input);
        world_tick(stage, &state, input);
        add_flags_met(way, stage, &state, &end);
        open = body_is_standing(&state.player.body) ? way->count - 1 : open;
    }
}

static Point place_of(const Stations *way, const Stage *stage, size_t number)
{
    return piece_point(number < way->count ? stage_checkpoint(stage, way->items[number].checkpoint)
                                           : stage_piece(stage, stage->finish));
}

/* The station after which a place is least out of the way. */
static size_t station_before(const Stations *way, const Stage *stage, Point place)
{
    size_t best = 0;
    Length least = INT64_MAX;
    for (size_t i = 0; i < way->count; i++) {
        const Point from = place_of(way, stage, i);
        const Point to = place_of(way, stage, i + 1);
        const Length detour =
            point_distance(from, place) + point_distance(place, to) - point_distance(from, to);
        best = detour < least ? i : best;
        least = min64(least, detour);
    }
    return best;
}

/* Gives the station its way onward, to one of those flags or the windmill. */
static bool find_onward(Station *station, Inquiry *inquiry, const FlagSet *flags, Point aim)
{
    const SearchOptions options = {
        .budget = SIDE_BUDGET, SPARE_BYTES, .flags = flags, .lands = true, .aim = &aim};
    return inquiry_ask(inquiry, inquiry->stage, &station->state, options, &station->onward) ==
           SEARCH_FOUND;
}

static void insert_after(Stations *way, size_t number, Station station)
{
    LIST_PUSH(way, station);
    Station *place = &way->items[number + 1];
    memmove(place + 1, place, (way->count - number - 2) * sizeof *place);
    *place = station;
}

/* For one that the route leaves out, as a short cut does. */
static void consider_flag(Stations *way, Stations *aside, Inquiry *inquiry, int32_t slot)
{
    const Stage *stage = inquiry->stage;
    const Piece *flag = stage_checkpoint(stage, slot + 1);
    const size_t number = station_before(way, stage, piece_point(flag));
    Station *before = &way->items[number];
    FlagSet later = {{0}};
    for (size_t i = number + 1; i < way->count; i++)
        slot_set(later.slots, way->items[i].checkpoint - 1);
    Station side = {slot + 1, .state = state_respawned(stage, &before->state, slot + 1)};
    if (!find_onward(&side, inquiry, &later, place_of(way, stage, number + 1)))
        return;
    FlagSet only = {{0}};
    slot_set(only.slots, slot);
    Station lead_in = {before->checkpoint,
                       .state = state_respawned(stage, &before->state, before->checkpoint)};
    const bool found = find_onward(&lead_in, inquiry, &only, piece_point(flag));
    SimState end = lead_in.state;
    recording_play(&lead_in.onward, stage, &end);
    const bool on_the_way = found && end.checkpoint == side.checkpoint &&
                            lead_in.onward.ticks + side.onward.ticks <=
                                LONGEST_DETOUR * before->onward.ticks + A_LITTLE;
    recording_free(on_the_way ? &before->onward : &lead_in.onward);
    if (on_the_way) {
        *before = lead_in;
        insert_after(way, number, side);
    } else {
        LIST_PUSH(aside, side);
    }
}

/* A walking route takes fewer short cuts, and so more of the way that its maker meant. */
void stations_find(Stations *way, Stations *aside, Inquiry *inquiry, const Recording *route)
{
    const Stage *stage = inquiry->stage;
    const SearchOptions walking = {.budget = WALKING_BUDGET, SPARE_BYTES, HELD(BUTTON_RUN)};
    Recording walk = {0};
    SimState start;
    world_start(stage, &start);
    cut_route(way, stage,
              inquiry_ask(inquiry, stage, &start, walking, &walk) == SEARCH_FOUND ? &walk : route);
    recording_free(&walk);
    for (size_t slot = 0; slot < stage->flags.count; slot++) {
        if (!has_station(way, (int32_t)slot + 1))
            consider_flag(way, aside, inquiry, (int32_t)slot);
    }
}

void stations_free(Stations *stations)
{
    for (size_t i = 0; i < stations->count; i++)
        recording_free(&stations->items[i].onward);
    free(stations->items);
}
