#include "solver/surroundings.h"

#include "base/hash.h"
#include "level/zones.h"
#include "sim/world.h"
#include "solver/chains.h"

/* A piece this near counts even if it is out of the cat's reach, since the next hop may meet it. */
#define NEARBY (12 * UNIT)
#define AT_HAND (5 * UNIT / 2)

/* On a lift it is all that the lift passes, or else each trip would get the same keys. The costly
 * searches look only to the end of their own flight, unless something could prolong that. */
static Box neighbourhood(const Facts *facts, const Body *body, Grain grain)
{
    const Stage *stage = facts->stage;
    const Piece *floor = body_is_standing(body) ? stage_piece(stage, body->floor) : NULL;
    const bool riding = floor && piece_moves(floor);
    const Box around = box_grown(riding ? floor->range : box_at(body->at), NEARBY, NEARBY, NEARBY);
    Box near = around;
    bool boosted = facts->physics.wall_jump;
    PieceQuery query = stage_query(stage, around, TRAITS_LINKING);
    for (const Piece *link; (link = index_next(&query));) {
        near = box_union(near, box_grown(facts_of(facts, link)->chain, AT_HAND, AT_HAND, AT_HAND));
        boosted = boosted || piece_is(link, TRAITS_BOOSTING);
    }
    return grain == GRAIN_PLAIN || riding || boosted
               ? near
               : box_grown(box_at(body->at), AT_HAND, AT_HAND, AT_HAND);
}

static uint64_t key_of_piece(const Stage *stage, const SimState *state, const Piece *piece,
                             bool underfoot)
{
    uint64_t key = 0;
    for (TypeId id = piece->written.kind; id < TYPE_COUNT;
         id = line_next_type(&piece->written, id)) {
        const PieceType *type = stage->groups[id].type;
        const uint64_t own = type->key ? type->key(state, piece, underfoot)
                                       : type->is_gone && type->is_gone(state, piece);
        key += own ? hash_mix(hash_mix(0, id), own) : 0;
    }
    return key;
}

/* The key is a sum, so that the order of the pieces does not matter. */
static void add_piece(Surroundings *all, const Facts *facts, const SimState *state,
                      const Piece *piece, Grain grain)
{
    const PieceId id = stage_id_of(facts->stage, piece);
    const uint64_t own = key_of_piece(facts->stage, state, piece, id == state->player.body.floor);
    const uint64_t phase = piece_moves(piece) ? key_of_phase(facts, state, piece, grain) : 0;
    if (own || piece_moves(piece))
        all->key += hash_mix(hash_mix(hash_mix(6, (uint64_t)id), phase), own);
    const int32_t round = facts->pieces[id].longest;
    const bool halts = piece->signals[SIGNAL_WHEN] != NO_SIGNAL;
    if (!state_runs(state, piece) && !(facts_causes(facts, piece) & facts->fickle))
        return;
    all->longest = (int32_t)max64(all->longest, round);
    all->longest_phase = (int32_t)max64(
        all->longest_phase, piece_moves(piece) && !halts ? round / LEAST_PHASES : round / 2);
}

/* Returns whether any is near. */
static bool add_bodies(Surroundings *all, const Stage *stage, const SimState *state, Box near)
{
    bool any = false;
    for (size_t slot = 0; slot < stage->loose.count; slot++) {
        if (box_holds(near, state->pieces.bodies[slot].at)) {
            all->key += key_of_body(state, slot);
            any = true;
        }
    }
    return any;
}

/* What acts from afar: the sources that those signals go by, and a lift that may yet stop. */
static void add_remote(Surroundings *all, Frontier *frontier, Era era, Signals causes, Grain grain)
{
    const Facts *facts = frontier->facts;
    const Stage *stage = facts->stage;
    for (size_t i = 0; i < facts->races.count; i++)
        causes |= facts_causes(facts, stage_piece(stage, facts->races.items[i]));
    for (size_t i = 0; grain == GRAIN_PLAIN && i < facts->parked.count; i++) {
        const Piece *piece = stage_piece(stage, facts->parked.items[i]);
        if (state_runs(era.state, piece) && frontier_is_near(frontier, era, piece->range, 1)) {
            add_piece(all, facts, era.state, piece, GRAIN_COARSE);
            all->matter = true;
        }
    }
    for (size_t i = 0; i < facts->timers.count; i++) {
        const Piece *source = stage_piece(stage, facts->timers.items[i]);
        if (causes & signal_set(source->signals[SIGNAL_GIVEN]))
            add_piece(all, facts, era.state, source, grain);
    }
    if (causes & facts->fickle)
        all->key += hash_mix(7, era.state->signals & causes);
}

/* Whether its timing could make any difference. */
static bool can_act(const Frontier *frontier, Era era, const Piece *piece)
{
    const Facts *facts = frontier->facts;
    if (piece_is(piece, TRAIT_DRESSING | TRAIT_PLACELESS) ||
        facts_rule_out(facts, era.state, piece))
        return false;
    if (piece_is(piece, TRAIT_HURTS | TRAITS_BLOCKING))
        return true;
    if (!chart_has(frontier->chart, stage_id_of(facts->stage, piece)))
        return piece_is(piece, TRAIT_ONE_WAY) && facts->stage->loose.count;
    return piece_is(piece, TRAIT_ONE_WAY | TRAITS_BOOSTING) ||
           frontier_is_left_to_touch(frontier, era, piece);
}

Surroundings surroundings_of(Frontier *frontier, Era era, Grain grain)
{
    const Facts *facts = frontier->facts;
    const Stage *stage = facts->stage;
    const Player *cat = &era.state->player;
    Surroundings all = {.matter = race_ticks(facts, era.state) > 0};
    if (!(stage->traits & (TRAITS_CHANGING | TRAIT_LOOSE)))
        return all;
    const Box here = box_at(cat->body.at);
    const Box near = neighbourhood(facts, &cat->body, grain);
    all.by_body =
        add_bodies(&all, stage, era.state,
                   grain == GRAIN_PLAIN ? near : box_grown(here, AT_HAND, AT_HAND, AT_HAND));
    all.matter = all.matter || (all.by_body && frontier_is_near(frontier, era, near, 2));

    const bool riding = world_is_riding(&(World){.stage = stage}, &cat->body);
    const Envelope reach =
        reach_of_cat(&facts->physics, cat, riding ? facts->utmost.speed : facts->ground_speed);
    const Box far = box_grown(here, facts->farthest.x, BOUNDLESS, facts->farthest.y);
    PieceQuery query = stage_query(
        stage,
        box_union(near, frontier->far_sighted ? far : box_grown(here, NEARBY, NEARBY, NEARBY)),
        TRAITS_CHANGING);
    Signals causes = 0;
    for (const Piece *piece; (piece = index_next(&query));) {
        if (!can_act(frontier, era, piece) ||
            !(box_touches(near, piece->range) ||
              envelope_meets(&reach, here, box_grown(piece->range, ZONE_REACH, ZONE_REACH, 0))))
            continue;
        const bool leads_on = frontier_is_near(frontier, era, facts_of(facts, piece)->chain, 1);
        if (!leads_on && !all.by_body && stage_id_of(stage, piece) != cat->body.floor)
            continue;
        add_piece(&all, facts, era.state, piece, grain);
        causes |= facts_causes(facts, piece);
        all.matter = all.matter || leads_on;
    }
    if (stage->signals.count)
        add_remote(&all, frontier, era, causes, grain);
    return all;
}
