/* Whether the windmill can be reached from each flag, with each set of changes that the flag can be
 * taken with. One need only lead to a later flag of the main route, which is tried in its turn; so
 * they are short searches, and run side by side. */
#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "sim/world.h"
#include "solver/findings.h"
#include "solver/searcher.h"

enum { SHARED_BUDGET = 1000000, MOST_TOUCHES = 4096, MOST_NAMED = 3, NO_TOUCH = -1 };

/* A flag as it can be taken. */
typedef struct {
    NodeId node;     /* the survey's; or NO_NODE if it came by the way from */
    int32_t source;  /* this other one */
    SimState *state; /* just after a respawn there */
    SearchStatus status;
    Recording way;
    bool searched;  /* the way is a new one */
    int32_t onward; /* the touch that it ends in, if not a win */
} Touch;

typedef struct {
    Verdict *verdict;
    Inquiry *inquiry;
    const Search *survey;
    const Itinerary *itinerary;
    struct {
        Touch *items;
        size_t count, capacity;
    } touches;
    Table numbers; /* for each flag with its changes, 1 + its touch's */
    PieceIds wave; /* the numbers of those that are being tried */
} Trying;

static int32_t add_touch(Trying *trying, SimState *state, NodeId node, int32_t source)
{
    const Stage *stage = trying->inquiry->stage;
    Recording respawn = {0};
    way_add_respawn(&respawn);
    recording_play(&respawn, stage, state);
    recording_free(&respawn);
    int64_t *number =
        table_at(&trying->numbers, hash_mix(key_of_changes(trying->inquiry->facts, state),
                                            (uint64_t)state->checkpoint));
    if (!*number) {
        SimState *kept = mem_alloc(1, sizeof *kept);
        state_copy(stage, kept, state);
        LIST_PUSH(&trying->touches,
                  (Touch){node, source, kept, SEARCH_RUNNING, .onward = NO_TOUCH});
        *number = (int64_t)trying->touches.count;
    }
    return (int32_t)*number - 1;
}

static void try_touch(void *context, size_t number)
{
    const Trying *trying = context;
    Inquiry *inquiry = trying->inquiry;
    const Stage *stage = inquiry->stage;
    const Verdict *earlier = inquiry->options.earlier;
    Touch *touch = &trying->touches.items[trying->wave.items[number]];
    Point aim;
    const FlagSet later = itinerary_after(trying->itinerary, stage, touch->state, &aim);
    touch->status = SEARCH_FOUND;
    if (ways_try(&trying->verdict->flag_ways, stage, touch->state, &later, &touch->way))
        return;
    touch->searched = true;
    if (earlier && ways_try(&earlier->flag_ways, stage, touch->state, &later, &touch->way))
        return;
    touch->status = inquiry_ask(
        inquiry, stage, touch->state,
        (SearchOptions){.budget = SHARED_BUDGET, SHARED_BYTES, .flags = &later, .aim = &aim},
        &touch->way);
}

static void follow_way(Trying *trying, int32_t number)
{
    const Stage *stage = trying->inquiry->stage;
    const Touch touch = trying->touches.items[number];
    if (touch.status != SEARCH_FOUND)
        return;
    if (touch.searched) {
        Way way = {.from = piece_point(stage_checkpoint(stage, touch.state->checkpoint))};
        recording_append(&way.buttons, &touch.way, 0, touch.way.ticks);
        LIST_PUSH(&trying->verdict->flag_ways, way);
    }
    SimState state;
    state_copy(stage, &state, touch.state);
    recording_play(&touch.way, stage, &state);
    if (state.won_frame)
        return;
    if (trying->touches.count >= MOST_TOUCHES) {
        trying->touches.items[number].status = SEARCH_OVER_BUDGET;
        return;
    }
    const int32_t onward = add_touch(trying, &state, NO_NODE, number);
    trying->touches.items[number].onward = onward;
}

/* One touch of each flag at a time, since its way will likely do for the others. */
static bool try_wave(Trying *trying)
{
    bool taken[MAX_FLAGS + 1] = {false};
    trying->wave.count = 0;
    for (size_t i = 0; i < trying->touches.count; i++) {
        const Touch *touch = &trying->touches.items[i];
        if (touch->status != SEARCH_RUNNING || taken[touch->state->checkpoint])
            continue;
        taken[touch->state->checkpoint] = true;
        LIST_PUSH(&trying->wave, (int32_t)i);
    }
    crew_do(&trying->inquiry->crew, try_touch, trying, trying->wave.count);
    for (size_t i = 0; i < trying->wave.count; i++)
        follow_way(trying, trying->wave.items[i]);
    return trying->wave.count > 0;
}

/* A touch that is not settled, or whose way leads to a dead end, is searched to the windmill. */
static void settle(Trying *trying, int32_t number, Table *settled, int64_t *budget)
{
    Inquiry *inquiry = trying->inquiry;
    Touch *touch = &trying->touches.items[number];
    if (!table_add(settled, hash_mix(0, (uint64_t)number)) || touch->status == SEARCH_EXHAUSTED)
        return;
    if (touch->onward != NO_TOUCH)
        settle(trying, touch->onward, settled, budget);
    if (touch->status == SEARCH_FOUND &&
        (touch->onward == NO_TOUCH || trying->touches.items[touch->onward].status == SEARCH_FOUND))
        return;
    const SearchOptions options = {.budget = max64(*budget, 1), SPARE_BYTES};
    Search *search = inquiry_search(inquiry, inquiry->stage, touch->state, options);
    touch->status = inquiry_run(inquiry, search, UNTIL_ROUTE);
    *budget -= search->spent;
    search_free(search);
    if (touch->status == SEARCH_OUTRUN)
        touch->status = inquiry_settle_race(inquiry, touch->state, options);
}

/* --- Saying so --- */

static void record_way_to(const Trying *trying, const Touch *touch, Recording *buttons)
{
    if (touch->node != NO_NODE) {
        tree_record(&trying->survey->tree, 0, touch->node, buttons);
        return;
    }
    const Touch *source = &trying->touches.items[touch->source];
    record_way_to(trying, source, buttons);
    way_add_respawn(buttons);
    recording_append(buttons, &source->way, 0, source->way.ticks);
}

/* Of the touches of that flag which lead on, the most like this one; or NULL. */
static const SimState *likest_good_state(const Trying *trying, const Touch *dead)
{
    const Facts *facts = trying->inquiry->facts;
    const SimState *likest = NULL;
    int least = INT32_MAX;
    for (size_t i = 0; i < trying->touches.count; i++) {
        const Touch *touch = &trying->touches.items[i];
        if (touch->status != SEARCH_FOUND || touch->state->checkpoint != dead->state->checkpoint)
            continue;
        const int unlike =
            changes_count(era_of(facts, touch->state).changes ^ era_of(facts, dead->state).changes);
        likest = unlike < least ? touch->state : likest;
        least = (int)min64(least, unlike);
    }
    return likest;
}

/* " without the key on line 4 and after the bell on line 9", or nothing. */
static void describe_changes(Buffer *out, const Trying *trying, const Touch *dead)
{
    const Facts *facts = trying->inquiry->facts;
    const SimState *good = likest_good_state(trying, dead);
    Chart *chart = good ? NULL : chart_create(facts, dead->state);
    int named = 0;
    for (size_t i = 0; i < facts->changers.count && named < MOST_NAMED; i++) {
        const PieceId id = facts->changers.items[i];
        const Piece *piece = stage_piece(facts->stage, id);
        const bool changed = piece_has_changed(facts->stage, dead->state, piece);
        /* With no good touch to go by, the main route shows what is needed. */
        if (changed ==
                piece_has_changed(facts->stage, good ? good : &trying->itinerary->end, piece) ||
            (!good && !changed && chart_has(chart, id)))
            continue;
        buffer_format(out, "%s %s %s%s", named++ ? " and" : "", changed ? "after" : "without",
                      piece_is(piece, TRAIT_BREAKS) ? "breaking " : "", piece_mention(piece).text);
    }
    chart_free(chart);
}

static void report_soft_lock(const Trying *trying, const Touch *touch, const Piece *flag)
{
    Verdict *verdict = trying->verdict;
    Stranding lock = {.piece = stage_id_of(verdict->stage, flag)};
    record_way_to(trying, touch, &lock.route.buttons);
    route_trace(&lock.route, verdict->stage);
    LIST_PUSH(&verdict->soft_locks, lock);
    verdict->marks[lock.piece] = MARK_DEAD_END;
    Buffer how = {0};
    describe_changes(&how, trying, touch);
    diagnose(&verdict->findings, SEVERITY_ERROR, stage_place(verdict->stage, flag),
             "this flag can be touched%s, but the windmill cannot %sbe reached from it, so every "
             "fall would strand the player; add a way %s, or move the flag",
             buffer_string(&how), how.length ? "then " : "", how.length ? "back" : "on");
    buffer_free(&how);
}

static void report_flag(const Trying *trying, const Piece *flag)
{
    const Touch *open = NULL;
    for (size_t i = 0; i < trying->touches.count; i++) {
        const Touch *touch = &trying->touches.items[i];
        if (touch->state->checkpoint != flag->slot + 1 || touch->status == SEARCH_FOUND)
            continue;
        if (touch->status == SEARCH_EXHAUSTED) {
            report_soft_lock(trying, touch, flag);
            return;
        }
        open = touch;
    }
    if (open)
        verdict_leave_open(trying->verdict, flag, "the windmill can be reached from this flag",
                           open->status);
}

void find_soft_locks(Verdict *verdict, Inquiry *inquiry, const Search *survey,
                     const Itinerary *itinerary)
{
    const Stage *stage = verdict->stage;
    Trying trying = {verdict, inquiry, survey, .itinerary = itinerary};
    for (size_t i = 0; i < survey->flag_touches.count; i++) {
        SimState state;
        tree_state(&survey->tree, survey->flag_touches.items[i], &state);
        if (!state.won_frame && trying.touches.count < MOST_TOUCHES / 2)
            add_touch(&trying, &state, survey->flag_touches.items[i], NO_TOUCH);
    }
    while (try_wave(&trying))
        continue;
    Table settled = {0};
    int64_t budget = inquiry->options.budget;
    for (size_t i = 0; i < trying.touches.count; i++)
        settle(&trying, (int32_t)i, &settled, &budget);
    for (size_t slot = 0; slot < stage->flags.count; slot++)
        report_flag(&trying, stage_piece(stage, stage->flags.items[slot]));

    for (size_t i = 0; i < trying.touches.count; i++) {
        free(trying.touches.items[i].state);
        recording_free(&trying.touches.items[i].way);
    }
    free(trying.touches.items);
    free(trying.wave.items);
    table_free(&trying.numbers);
    table_free(&settled);
}
