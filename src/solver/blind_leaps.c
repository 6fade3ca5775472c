/* Leaps of the fair route that a player would have to make blind. The solver sees the whole stage,
 * so each is blamed only if a search that lands on nothing out of view finds no way round it. */
#include <stdlib.h>

#include "base/hash.h"
#include "base/ignore.h"
#include "sim/world.h"
#include "solver/findings.h"
#include "solver/keys.h"
#include "solver/sight.h"

/* In states. */
enum { WAY_ROUND_BUDGET = 150000, BUDGET_FOR_ALL = 10 * WAY_ROUND_BUDGET };

typedef enum { PAIR_UNTRIED, PAIR_OPEN, PAIR_BLIND } PairStatus;

typedef struct {
    const Stage *stage;
    Table beyond; /* the ground that the route comes to only by the leap */
    Table pairs;  /* a PairStatus for the ends of each hop */
} WayRound;

static uint64_t pair_key(PieceId from, PieceId to)
{
    return hash_mix(id_key(from), (uint64_t)to);
}

static Landing judge_landing(void *context, const SimState *state, PieceId from)
{
    WayRound *round = context;
    const Stage *stage = round->stage;
    const PieceId to = state->player.body.floor;
    int64_t *status = table_at(&round->pairs, pair_key(from, to));
    if (*status == PAIR_UNTRIED)
        *status = from == to || (from != NO_PIECE &&
                                 sight_leads_to(stage, state, stage_piece(stage, from),
                                                stage_piece(stage, to)))
                      ? PAIR_OPEN
                      : PAIR_BLIND;
    if (*status == PAIR_BLIND)
        return LANDING_BARRED;
    return table_get(&round->beyond, id_key(to)) ? LANDING_SOUGHT : LANDING_ALLOWED;
}

/* The route's earlier hops stay open, since a wall may show what their ground hides. */
static void way_round_start(WayRound *round, const Route *route, const Hop *blind)
{
    for (const Hop *hop = blind + 1; hop < route->hops.items + route->hops.count; hop++)
        *table_at(&round->beyond, id_key(hop->to)) = true;
    for (const Hop *hop = route->hops.items; hop < blind; hop++) {
        *table_at(&round->beyond, id_key(hop->from)) = false;
        *table_at(&round->beyond, id_key(hop->to)) = false;
        *table_at(&round->pairs, pair_key(hop->from, hop->to)) = PAIR_OPEN;
    }
    *table_at(&round->beyond, id_key(blind->from)) = false;
    *table_at(&round->beyond, id_key(blind->to)) = true;
}

/* It looks from the hop's start, and then from the last flag, in case the daring began earlier. */
static bool has_way_round(Inquiry *inquiry, const Search *survey, const Route *route,
                          const Hop *blind)
{
    const Stage *stage = inquiry->stage;
    SimState at_hop;
    world_start(stage, &at_hop);
    SimState at_flag = at_hop;
    for (Playback playback = {.recording = &route->buttons}; playback.tick < blind->takeoff;) {
        world_tick(stage, &at_hop, playback_next(&playback));
        if (at_hop.checkpoint != at_flag.checkpoint && body_is_standing(&at_hop.player.body))
            state_copy(stage, &at_flag, &at_hop);
    }
    WayRound round = {.stage = stage};
    way_round_start(&round, route, blind);
    const SearchOptions options = {.budget = WAY_ROUND_BUDGET,
                                   .most_bytes = bytes_beside(survey),
                                   .aim = &blind->to_at,
                                   .judge = judge_landing,
                                   .context = &round};
    const bool found = inquiry_ask(inquiry, stage, &at_hop, options, NULL) == SEARCH_FOUND ||
                       inquiry_ask(inquiry, stage, &at_flag, options, NULL) == SEARCH_FOUND;
    table_free(&round.beyond);
    table_free(&round.pairs);
    return found;
}

static void report_leap(Verdict *verdict, const Leap *leap)
{
    const Stage *stage = verdict->stage;
    diagnose(&verdict->findings, SEVERITY_WARNING, stage_place(stage, leap->to),
             "a blind leap: the %s is out of view when the cat leaves %s at x %s; add a \"view\" "
             "there that leans toward it, bring it nearer, or add ground on the way; if it is "
             "meant, add \"" IGNORE_COMMENT "\"",
             leap->to->type->name, piece_mention(leap->from).text,
             number_text(round_div(leap->from_at.x, UNIT / 10) * 100).text);
}

void find_blind_leaps(Verdict *verdict, Inquiry *inquiry, const Search *survey)
{
    const Stage *stage = verdict->stage;
    const Route *route = &verdict->route;
    if (inquiry->options.budget < WAY_ROUND_BUDGET)
        return;
    const int64_t limit = atomic_load(&inquiry->spent) + BUDGET_FOR_ALL;
    const Leaps leaps = sight_blind_leaps(stage, &route->buttons);
    const Hop *hop = route->hops.items;
    Table tried = {0};
    for (size_t i = 0; i < leaps.count && atomic_load(&inquiry->spent) < limit; i++) {
        const Leap *leap = &leaps.items[i];
        while (hop < route->hops.items + route->hops.count && hop->landing <= leap->takeoff)
            hop++;
        /* The cat can step straight onto the next piece, with no hop. */
        if (hop == route->hops.items + route->hops.count || hop->takeoff > leap->takeoff)
            continue;
        if (!ignore_is_on(source_line(&stage->source, leap->to->line)) &&
            table_add(&tried, id_key(stage_id_of(stage, leap->to))) &&
            !has_way_round(inquiry, survey, route, hop))
            report_leap(verdict, leap);
    }
    table_free(&tried);
    free(leaps.items);
}
