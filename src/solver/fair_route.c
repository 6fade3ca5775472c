#include "solver/fair_route.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "level/course.h"
#include "sim/world.h"
#include "solver/findings.h"
#include "solver/rooms.h"

#define RUN HELD(BUTTON_RUN)
#define DASH HELD(BUTTON_DASH)
#define POUNCE HELD(BUTTON_POUNCE)

/* In states. A leg is first looked for plainly, to see whether those buttons can do it at all. */
enum {
    TRIAL_BUDGET = 100000,
    WALKING_BUDGET = 1000000,
    SPARING_BUDGET = 1000000,
    LEG_BUDGET = 6000000,
    STATES_A_TICK = 1500
};

/* In ticks of slack. */
enum {
    MODEST = 5,
    FIRST_ASKED = 14,
    GOOD_ENOUGH = 20, /* for a leg to be tried with no more buttons */
    TIGHT = 8,        /* under this it is tried once more, at length; */
    AMPLE = 32,       /* or under this, if the route is brief enough to leave time for that */
};

#define BRIEF (45 * TICKS_PER_SECOND)

enum { MOST_EFFORTS = 4 };

typedef struct {
    Buttons without;
    bool thorough, fullest;
    Way way; /* with a slack of 0 if it found none */
} Effort;

typedef struct {
    Inquiry *inquiry;
    Itinerary itinerary;
    Boxes edits; /* where the stage differs from the earlier one */

    Buttons without;
    int32_t bar, too_little;
    int32_t will_do;  /* a known leg with this much slack is not searched again */
    bool at_its_best; /* the leg that last lowered the bar is */
    SimState state;
    FlagSet later;
    Point aim;
    Effort *efforts;
} Journey;

/* --- Legs --- */

/* Plays the leg, and sets its slack if it still gets there with no fall. */
static void measure(Journey *journey, Way *way)
{
    const Stage *stage = journey->inquiry->stage;
    Route route = {.buttons = way->buttons};
    route_trace_from(&route, stage, &journey->state);
    SimState end = journey->state;
    recording_play(&way->buttons, stage, &end);
    way->from = piece_point(stage_checkpoint(stage, journey->state.checkpoint));
    way->span = box_at(end.player.body.at);
    for (size_t i = 0; i < route.path.count; i++)
        way->span = box_union(way->span, box_at(route.path.items[i]));
    const bool arrives = end.falls == journey->state.falls &&
                         (end.won_frame ? end.won_frame == end.frame
                                        : flag_set_has(&journey->later, end.checkpoint) &&
                                              body_is_standing(&end.player.body));
    for (int64_t spent = arrives; spent; spent = route_measure_next(&route, stage, journey->bar))
        atomic_fetch_add(&journey->inquiry->spent, spent);
    way->slack = arrives ? (int32_t)min64(route.slack, journey->bar) : 0;
    route.buttons = (Recording){0};
    route_free(&route);
}

/* A fair search that cannot get there at all is slow to find that out. */
static bool is_worth_making(Journey *journey, const Effort *effort, SearchOptions options)
{
    if (effort->thorough || effort->without == journey->inquiry->options.without)
        return true;
    options.budget = effort->fullest ? WALKING_BUDGET : TRIAL_BUDGET;
    return inquiry_ask(journey->inquiry, journey->inquiry->stage, &journey->state, options, NULL) ==
           SEARCH_FOUND;
}

static int64_t budget_for(const Journey *journey, const Effort *effort)
{
    if (!effort->fullest)
        return SPARING_BUDGET;
    /* There is no stopping in a race, so its leg may be the whole route. */
    const bool whole = journey->inquiry->facts->races.count || !journey->itinerary.count;
    return (effort->thorough ? LEG_BUDGET / 2 : LEG_BUDGET) +
           (whole ? STATES_A_TICK * (int64_t)journey->itinerary.end.frame : 0);
}

static void make_effort(void *context, size_t number)
{
    Journey *journey = context;
    Inquiry *inquiry = journey->inquiry;
    Effort *effort = &journey->efforts[number];
    Facts *facts = facts_create(inquiry->stage, effort->without);
    SearchOptions options = {.most_bytes = effort->fullest ? SPARE_BYTES : SHARED_BYTES,
                             .without = effort->without,
                             .facts = facts,
                             .flags = &journey->later,
                             .aim = &journey->aim};
    if (is_worth_making(journey, effort, options)) {
        options.goal = GOAL_WIN_FAIRLY;
        options.budget = budget_for(journey, effort);
        options.lands = true;
        options.enough = journey->bar;
        options.too_little = journey->too_little;
        options.thorough = effort->thorough;
        if (inquiry_ask(inquiry, inquiry->stage, &journey->state, options, &effort->way.buttons) ==
            SEARCH_FOUND)
            measure(journey, &effort->way);
    }
    effort->way.without = effort->without;
    facts_free(facts);
}

/* Keeps the better of the two, and frees the other. */
static void keep_better(Way *best, Way *other)
{
    if (other->slack > best->slack) {
        recording_free(&best->buttons);
        *best = *other;
    } else {
        recording_free(&other->buttons);
    }
}

static void make_efforts(Journey *journey, Effort *efforts, size_t count, Way *best)
{
    const int32_t too_little = journey->too_little;
    journey->too_little = (int32_t)max64(too_little, best->slack);
    journey->efforts = efforts;
    crew_do(&journey->inquiry->crew, make_effort, journey, count);
    journey->too_little = too_little;
    for (size_t i = 0; i < count; i++)
        keep_better(best, &efforts[i].way);
}

/* Among crates or many lifts, a search that is fussy about each hop can use up its memory or its
 * budget. One that asks for less may get through. */
static void settle_for_less(Journey *journey, Buttons without, Way *best)
{
    const int32_t bar = journey->bar;
    if (best->slack || bar <= MODEST || journey->too_little >= MODEST)
        return;
    journey->bar = MODEST;
    make_efforts(journey, &(Effort){without, .fullest = true}, 1, best);
    journey->bar = bar;
    if (best->slack)
        measure(journey, best);
}

/* With the fewest buttons first. */
static size_t list_efforts(const Journey *journey, Effort efforts[MOST_EFFORTS])
{
    static const Buttons unused[] = {DASH | POUNCE, POUNCE, DASH, 0};
    const Physics *physics = &journey->inquiry->facts->physics;
    const Buttons lacking = (Buttons)((physics->dash ? 0 : DASH) | (physics->pounce ? 0 : POUNCE));
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(unused); i++) {
        if ((unused[i] & lacking) == lacking)
            efforts[count++] = (Effort){(Buttons)((unused[i] & ~lacking) | journey->without),
                                        .fullest = unused[i] == lacking};
    }
    return count;
}

static bool is_near_an_edit(const Journey *journey, Box span)
{
    for (size_t i = 0; i < journey->edits.count; i++) {
        if (box_touches(box_grown(span, 12 * UNIT, 12 * UNIT, 12 * UNIT), journey->edits.items[i]))
            return true;
    }
    return false;
}

/* A leg that is known is kept if it is as good as it was, and nothing near it has changed. */
static void try_known_legs(Journey *journey, const Ways *legs, Way *best)
{
    const Stage *stage = journey->inquiry->stage;
    for (size_t i = 0; i < legs->count; i++) {
        const Way *leg = &legs->items[i];
        if (best->slack >= journey->bar || !way_leaves(leg, stage, &journey->state) ||
            (journey->without & ~leg->without))
            continue;
        Way way = {.without = leg->without};
        recording_append(&way.buttons, &leg->buttons, 0, leg->buttons.ticks);
        measure(journey, &way);
        const bool stands = leg->best && leg->chain == journey->without &&
                            way.slack >= leg->slack && !is_near_an_edit(journey, leg->span);
        keep_better(best, &way);
        best->best = best->best || stands;
    }
}

static Way find_leg(Journey *journey, const Ways *known)
{
    const Verdict *earlier = journey->inquiry->options.earlier;
    const bool brief = journey->itinerary.end.frame < BRIEF;
    Way best = {0};
    journey->later = itinerary_after(&journey->itinerary, journey->inquiry->stage, &journey->state,
                                     &journey->aim);
    try_known_legs(journey, known, &best);
    if (earlier)
        try_known_legs(journey, &earlier->fair_ways, &best);
    best.chain = journey->without;
    if (best.slack >= journey->will_do)
        return best;
    Effort efforts[MOST_EFFORTS];
    const size_t count = list_efforts(journey, efforts);
    if (!best.best && best.slack < journey->bar)
        make_efforts(journey, efforts, 1, &best);
    for (size_t done = 1;
         done < count && !best.best && best.slack < min64(journey->bar, GOOD_ENOUGH); done += 2)
        make_efforts(journey, efforts + done, done + 1 < count ? 2 : 1, &best);
    if (!best.best && best.slack && best.slack < min64(journey->bar, brief ? AMPLE : TIGHT)) {
        Effort last = {(Buttons)(best.without & ~RUN) | journey->without, .thorough = true,
                       .fullest = true};
        make_efforts(journey, &last, 1, &best);
    }
    settle_for_less(journey, journey->without, &best);
    best.best = best.best || best.slack < journey->bar;
    best.chain = journey->without;
    return best;
}

/* Adds its legs to the list. Returns false if it cannot have more than `too_little` slack. */
static bool travel(Journey *journey, Ways *legs, Recording *buttons)
{
    const Stage *stage = journey->inquiry->stage;
    world_start(stage, &journey->state);
    while (!journey->state.won_frame && journey->bar > journey->too_little) {
        const Way leg = find_leg(journey, legs);
        if (leg.slack < journey->bar)
            journey->at_its_best = leg.best;
        journey->bar = (int32_t)min64(journey->bar, leg.slack);
        recording_play(&leg.buttons, stage, &journey->state);
        recording_append(buttons, &leg.buttons, 0, leg.buttons.ticks);
        LIST_PUSH(legs, leg);
    }
    return journey->bar > journey->too_little;
}

Way fair_leg_find(Inquiry *inquiry, const Itinerary *itinerary, const SimState *from,
                  int32_t enough)
{
    const Physics *physics = &inquiry->facts->physics;
    Journey *journey = mem_alloc(1, sizeof *journey);
    journey->inquiry = inquiry;
    journey->itinerary = *itinerary;
    journey->state = *from;
    journey->bar = enough;
    journey->later = itinerary_after(itinerary, inquiry->stage, from, &journey->aim);
    const Buttons lacking = (Buttons)(inquiry->options.without | (physics->dash ? 0 : DASH) |
                                      (physics->pounce ? 0 : POUNCE) |
                                      (physics->run_speed != physics->walk_speed ? 0 : RUN));
    /* Each set of unused buttons is tried if the leg so far has less than that much slack. */
    static const struct {
        Buttons unused;
        int32_t slack;
    } ladder[] = {{RUN | DASH | POUNCE, GOOD_ENOUGH},
                  {DASH | POUNCE, GOOD_ENOUGH},
                  {0, GOOD_ENOUGH},
                  {POUNCE, FIRST_ASKED},
                  {RUN, FIRST_ASKED}};
    Way best = {0};
    uint64_t tried = 0;
    for (size_t i = 0; i < COUNT_OF(ladder); i++) {
        const Buttons unused = ladder[i].unused & (Buttons)~lacking;
        if (best.slack >= ladder[i].slack || (tried >> unused & 1))
            continue;
        tried |= UINT64_C(1) << unused;
        make_efforts(journey, &(Effort){unused | inquiry->options.without, .fullest = !unused}, 1,
                     &best);
    }
    settle_for_less(journey, inquiry->options.without | RUN, &best);
    free(journey);
    return best;
}

/* --- The whole route --- */

static void add_pieces_not_in(Boxes *edits, const Stage *stage, const Stage *other)
{
    Table shares = {0};
    for (size_t i = 0; i < other->pieces.count; i++)
        table_add(&shares, course_share(&other->pieces.items[i]));
    for (const Piece *piece = stage->pieces.items;
         piece < stage->pieces.items + stage->pieces.count; piece++) {
        const bool remote = piece_is(piece, TRAIT_PLACELESS | TRAIT_SIGNALS);
        if (!piece_is(piece, TRAIT_DRESSING) && !table_get(&shares, course_share(piece)))
            LIST_PUSH(edits, remote ? stage->extent : piece->range);
    }
    table_free(&shares);
}

static Boxes list_edits(const Stage *stage, const Stage *earlier)
{
    Boxes edits = {0};
    if (stage->format != earlier->format ||
        memcmp(stage->feel.values, earlier->feel.values, sizeof stage->feel.values) != 0)
        LIST_PUSH(&edits, stage->extent);
    add_pieces_not_in(&edits, stage, earlier);
    add_pieces_not_in(&edits, earlier, stage);
    return edits;
}

/* Takes the buttons over. */
static Route measured_route(Inquiry *inquiry, Recording buttons)
{
    Route route = {.buttons = buttons};
    route_trace(&route, inquiry->stage);
    for (int64_t spent = 1; spent && !atomic_load(&inquiry->cancelled);) {
        spent = route_measure_next(&route, inquiry->stage, SLACK_MOST);
        atomic_fetch_add(&inquiry->spent, spent);
    }
    return route;
}

/* Widening a hop is costly, and wasted unless it is the tightest. So a route is asked for with only
 * somewhat more slack than the best so far. Returns whether it got more, and could have more yet.
 */
static bool improve(Journey *journey, Ways *legs, Route *best)
{
    const int32_t asked = (int32_t)clamp64(best->slack * 3 / 2 + 2, FIRST_ASKED, SLACK_MOST);
    Recording buttons = {0};
    journey->bar = asked;
    journey->will_do = best->slack ? (int32_t)min64(best->slack * 5 / 4 + 1, asked) : asked;
    journey->too_little = best->slack;
    journey->at_its_best = false;
    if (!travel(journey, legs, &buttons)) {
        recording_free(&buttons);
        return false;
    }
    Route route = measured_route(journey->inquiry, buttons);
    const bool better = route.slack > best->slack;
    route_free(better ? best : &route);
    *best = better ? route : *best;
    return better && !journey->at_its_best;
}

/* Walking first, so that the run key can only add to the slack. */
static Route find_best(Journey *journey, Ways *legs)
{
    const Inquiry *inquiry = journey->inquiry;
    const Physics *physics = &inquiry->facts->physics;
    Route best = {0};
    journey->without = (Buttons)(inquiry->options.without | RUN);
    while (improve(journey, legs, &best))
        continue;
    journey->without = inquiry->options.without;
    while (physics->run_speed != physics->walk_speed && improve(journey, legs, &best))
        continue;
    return best;
}

Route fair_route_find(Inquiry *inquiry, const Recording *known, Ways *legs)
{
    const Verdict *earlier = inquiry->options.earlier;
    Journey *journey = mem_alloc(1, sizeof *journey);
    journey->inquiry = inquiry;
    journey->edits = earlier ? list_edits(inquiry->stage, earlier->stage) : (Boxes){0};
    itinerary_of(&journey->itinerary, inquiry->stage, known);
    Route best = find_best(journey, legs);
    /* A leg may have left a key behind for good. */
    if (!best.path.count && journey->itinerary.count && inquiry->facts->changers.count) {
        journey->itinerary.count = 0;
        best = find_best(journey, legs);
    }
    if (!best.path.count) {
        Recording buttons = {0};
        recording_append(&buttons, known, 0, known->ticks);
        best = measured_route(inquiry, buttons);
        ways_free(legs);
    }
    free(journey->edits.items);
    free(journey);
    return best;
}
