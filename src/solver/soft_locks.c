/* Whether the windmill can be reached from each flag, with each set of changes that the flag can be
 * taken with. One need only lead to a later flag of the main route, which is tried in its turn; so
 * they are short searches, and run side by side. */
#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "sim/world.h"
#include "solver/detour.h"
#include "solver/findings.h"
#include "solver/searcher.h"

enum {
    SHARED_BUDGET = 1000000,
    LONE_BUDGET = 12000000,
    MOST_TOUCHES = 4096,
    MOST_DETOURS = 16,
    MOST_NAMED = 3,
    NO_TOUCH = -1
};

/* A flag as it can be taken. */
typedef struct {
    NodeId node;        /* the survey's; or NO_NODE if it came by */
    Recording approach; /* these buttons, */
    int32_t source;     /* from that other one or from the start */
    SimState *state;    /* just after a respawn there */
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

static int32_t add_touch(Trying *trying, SimState *state, NodeId node, int32_t source,
                         const Recording *approach)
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
        Touch touch = {node, .source = source, kept, SEARCH_RUNNING, .onward = NO_TOUCH};
        if (approach)
            recording_append(&touch.approach, approach, 0, approach->ticks);
        LIST_PUSH(&trying->touches, touch);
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

/* A puzzle can take more than a shared search has, yet far less than one to the windmill. */
static void try_touch_alone(const Trying *trying, Touch *touch)
{
    if (touch->status != SEARCH_OVER_BUDGET && touch->status != SEARCH_OVER_MEMORY)
        return;
    Inquiry *inquiry = trying->inquiry;
    Point aim;
    const FlagSet later = itinerary_after(trying->itinerary, inquiry->stage, touch->state, &aim);
    const SearchOptions options = {.budget = min64(LONE_BUDGET, inquiry->options.budget),
                                   bytes_beside(trying->survey),
                                   .flags = &later,
                                   .aim = &aim};
    touch->status = inquiry_ask(inquiry, inquiry->stage, touch->state, options, &touch->way);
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
    const int32_t onward = add_touch(trying, &state, NO_NODE, number, &touch.way);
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
    for (size_t i = 0; i < trying->wave.count; i++) {
        try_touch_alone(trying, &trying->touches.items[trying->wave.items[i]]);
        follow_way(trying, trying->wave.items[i]);
    }
    return trying->wave.count > 0;
}

/* --- Changes that no touch has --- */

static bool is_in_a_touch(const Trying *trying, const Piece *changer)
{
    for (size_t i = 0; i < trying->touches.count; i++) {
        if (piece_has_changed(trying->inquiry->stage, trying->touches.items[i].state, changer))
            return true;
    }
    return false;
}

/* The touch to set out from, or NO_TOUCH for the start: the nearest, but at another checkpoint. */
static int32_t nearest_touch(const Trying *trying, Point place, int32_t other_than)
{
    const Stage *stage = trying->inquiry->stage;
    int32_t nearest = NO_TOUCH;
    Length least =
        other_than ? point_distance(piece_point(stage_checkpoint(stage, 0)), place) : INT64_MAX;
    for (size_t i = 0; i < trying->touches.count; i++) {
        const SimState *state = trying->touches.items[i].state;
        const Length distance = point_distance(state->player.body.at, place);
        if (distance < least && state->checkpoint != other_than) {
            least = distance;
            nearest = (int32_t)i;
        }
    }
    return nearest;
}

/* From the two nearest checkpoints, since it lies after one of them and before the other. */
static void add_detours(Trying *trying, PieceId changer)
{
    const Stage *stage = trying->inquiry->stage;
    for (int32_t tries = 0, tried = -1; tries < 2; tries++) {
        const int32_t source =
            nearest_touch(trying, piece_point(stage_piece(stage, changer)), tried);
        SimState state;
        world_start(stage, &state);
        if (source != NO_TOUCH)
            state_copy(stage, &state, trying->touches.items[source].state);
        tried = state.checkpoint;
        Recording buttons = {0};
        const bool found = detour_find(&buttons, trying->inquiry, &state, changer);
        recording_play(&buttons, stage, &state);
        if (found && !state.won_frame)
            add_touch(trying, &state, NO_NODE, source, &buttons);
        recording_free(&buttons);
    }
}

static void try_detours(Trying *trying)
{
    const Facts *facts = trying->inquiry->facts;
    for (size_t i = 0, made = 0; i < facts->changers.count && made < MOST_DETOURS; i++) {
        const PieceId id = facts->changers.items[i];
        const Piece *changer = stage_piece(facts->stage, id);
        if (!change_is_kept(changer) || !chart_has(trying->survey->frontier.chart, id) ||
            is_in_a_touch(trying, changer))
            continue;
        add_detours(trying, id);
        made++;
    }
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
    const SearchOptions options = {.budget = max64(*budget, 1), bytes_beside(trying->survey)};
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
    if (touch->source != NO_TOUCH) {
        record_way_to(trying, &trying->touches.items[touch->source], buttons);
        way_add_respawn(buttons);
    }
    recording_append(buttons, &touch->approach, 0, touch->approach.ticks);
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

/* " without the key on line 4 and after the bell on line 9", or nothing. Returns a source that is
 * needed but that a fall turns off, or NULL. */
static const Piece *describe_changes(Buffer *out, const Trying *trying, const Touch *dead)
{
    const Facts *facts = trying->inquiry->facts;
    const SimState *good = likest_good_state(trying, dead);
    Chart *chart = good ? NULL : chart_create(facts, dead->state);
    const Piece *undone = NULL;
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
        if (!change_is_kept(piece)) {
            undone = changed || undone ? undone : piece;
            continue;
        }
        buffer_format(out, "%s %s %s%s", named++ ? " and" : "", changed ? "after" : "without",
                      piece_is(piece, TRAIT_BREAKS) ? "breaking " : "", piece_mention(piece).text);
    }
    chart_free(chart);
    return undone;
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
    const Piece *undone = describe_changes(&how, trying, touch);
    const bool explained = how.length || undone;
    buffer_add_string(&how, ", but ");
    if (undone)
        buffer_format(&how, "a fall turns off %s, and ", piece_mention(undone).text);
    diagnose(&verdict->findings, SEVERITY_ERROR, stage_place(verdict->stage, flag),
             "this flag can be touched%sthe windmill cannot %sbe reached from it, so every fall "
             "would strand the player; add a way %s, or move the flag",
             how.data, explained ? "then " : "", explained ? "back" : "on");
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
            add_touch(&trying, &state, survey->flag_touches.items[i], NO_TOUCH, NULL);
    }
    if (trying.touches.count)
        try_detours(&trying);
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
        recording_free(&trying.touches.items[i].approach);
    }
    free(trying.touches.items);
    free(trying.wave.items);
    table_free(&trying.numbers);
    table_free(&settled);
}
