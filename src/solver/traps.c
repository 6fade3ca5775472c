/* Ground that can be left only by the respawn button. Each place is tried as the survey came to it,
 * and need only lead to one that is known to be safe. */
#include "base/memory.h"
#include "sim/world.h"
#include "solver/findings.h"
#include "solver/searcher.h"

typedef struct {
    Verdict *verdict;
    Inquiry *inquiry;
    const Search *survey;
    Table safe, trapped;
    int64_t budget;
} Trapping;

static void mark_way_safe(Trapping *trapping, SimState *state, const Recording *way)
{
    const Facts *facts = trapping->inquiry->facts;
    for (Playback playback = {.recording = way}; playback.tick < way->ticks;) {
        if (body_is_standing(&state->player.body))
            table_add(&trapping->safe, safe_spot_key(facts, state));
        world_tick(facts->stage, state, playback_next(&playback));
    }
}

/* All that can be reached from a trap is the same trap. */
static void report_trap(Trapping *trapping, const Spot *spot, const Search *inside)
{
    Verdict *verdict = trapping->verdict;
    bool known = false;
    for (size_t i = 0; i < inside->spots.count; i++)
        known = known || table_get(&trapping->trapped, inside->spots.items[i].key);
    for (size_t i = 0; i < inside->spots.count; i++)
        table_add(&trapping->trapped, inside->spots.items[i].key);
    if (known)
        return;
    const Piece *floor = stage_piece(verdict->stage, spot->floor);
    Stranding trap = {.piece = spot->floor};
    tree_record(&trapping->survey->tree, 0, spot->node, &trap.route.buttons);
    route_trace(&trap.route, verdict->stage);
    LIST_PUSH(&verdict->traps, trap);
    verdict->marks[spot->floor] = MARK_TRAP;
    diagnose(&verdict->findings, SEVERITY_WARNING, stage_place(verdict->stage, floor),
             "the cat can get onto this %s at x %s, and then leave only by the respawn button; add "
             "a way out, or a pit",
             floor->type->name, number_text(round_div(spot->at.x, UNIT / 10) * 100).text);
}

/* Returns false if it is left open. */
static bool try_spot(Trapping *trapping, const Spot *spot)
{
    Inquiry *inquiry = trapping->inquiry;
    const Piece *floor = stage_piece(inquiry->stage, spot->floor);
    SimState state;
    tree_state(&trapping->survey->tree, spot->node, &state);
    if (piece_is(floor, TRAITS_CHANGING | TRAIT_LOOSE) || state.won_frame ||
        table_get(&trapping->safe, safe_spot_key(inquiry->facts, &state)) ||
        table_get(&trapping->trapped, spot->key))
        return true;
    const SearchOptions options = {GOAL_ESCAPE, max64(trapping->budget, 1),
                                   bytes_beside(trapping->survey), .safe_spots = &trapping->safe};
    Search *search = inquiry_search(inquiry, inquiry->stage, &state, options);
    SearchStatus status = inquiry_run(inquiry, search, UNTIL_ROUTE);
    if (status == SEARCH_OUTRUN)
        status = inquiry_settle_race(inquiry, &state, options);
    trapping->budget -= search->spent;
    Recording way = {0};
    if (search_route(search, &way))
        mark_way_safe(trapping, &state, &way);
    else if (status == SEARCH_EXHAUSTED)
        report_trap(trapping, spot, search);
    else
        verdict_leave_open(trapping->verdict, floor, "the cat can be trapped here", status);
    recording_free(&way);
    search_free(search);
    return status == SEARCH_FOUND || status == SEARCH_EXHAUSTED;
}

void find_traps(Verdict *verdict, Inquiry *inquiry, const Search *survey, const Recording *route)
{
    const Stage *stage = verdict->stage;
    /* From islands alone the cat can always walk off and fall, and a storm comes for it anywhere.
     */
    if (!(stage->traits & (TRAITS_BLOCKING | TRAIT_BLOWS)) || (stage->traits & TRAIT_PURSUES))
        return;
    Trapping trapping = {verdict, inquiry, survey, .budget = inquiry->options.budget};
    SimState state;
    world_start(stage, &state);
    mark_way_safe(&trapping, &state, route);
    for (size_t i = 0; i < survey->spots.count && try_spot(&trapping, &survey->spots.items[i]); i++)
        continue;
    table_free(&trapping.safe);
    table_free(&trapping.trapped);
}
