#include "solver/frontier.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "level/zones.h"
#include "sim/surface.h"
#include "solver/keys.h"

#define REGION (4 * UNIT)

enum { STALE_AFTER = 2000, MOST_STRIPS = 400 };

/* After this many uses of a boost, plain moves from it are unlikely to find anything new. */
#define WORN_AFTER 60

void frontier_use_chart(Frontier *frontier, Chart *chart)
{
    frontier->chart = chart;
    frontier->targets.count = 0;
    table_free(&frontier->target_slots);
}

void frontier_free(Frontier *frontier)
{
    chart_free(frontier->chart);
    table_free(&frontier->spots);
    table_free(&frontier->pieces);
    table_free(&frontier->boost_uses);
    table_free(&frontier->target_slots);
    free(frontier->targets.items);
}

size_t frontier_bytes(const Frontier *frontier)
{
    return frontier->targets.count * sizeof(Targets) +
           (frontier->spots.capacity + frontier->pieces.capacity + frontier->boost_uses.capacity +
            frontier->target_slots.capacity) *
               sizeof(TableSlot);
}

static uint64_t in_era(Era era, uint64_t key)
{
    return era.key ? hash_mix(key, era.key) : key;
}

static uint64_t piece_key(Era era, PieceId piece)
{
    return in_era(era, hash_mix(2, (uint64_t)piece));
}

bool frontier_add_spot(Frontier *frontier, Era era)
{
    const uint64_t spot = spot_key(frontier->facts->stage, era.state);
    if (!table_add(&frontier->spots, in_era(era, spot)))
        return false;
    int64_t *first = table_at(&frontier->spots, spot);
    *first = *first ? *first : (int64_t)era.key;
    frontier_add_piece(frontier, era, era.state->player.body.floor);
    return true;
}

bool frontier_add_piece(Frontier *frontier, Era era, PieceId piece)
{
    const bool added = table_add(&frontier->pieces, piece_key(era, piece));
    table_add(&frontier->pieces, piece_key(ANY_ERA, piece));
    return added;
}

bool frontier_has_spot(const Frontier *frontier, Era era, uint64_t spot)
{
    return table_get(&frontier->spots, in_era(era, spot)) != 0;
}

bool frontier_has_piece(const Frontier *frontier, Era era, PieceId piece)
{
    return table_get(&frontier->pieces, piece_key(era, piece)) != 0;
}

bool frontier_is_echo(const Frontier *frontier, Era era)
{
    const int64_t first =
        era.key ? table_get(&frontier->spots, spot_key(frontier->facts->stage, era.state)) : 0;
    return first && first != (int64_t)era.key;
}

/* --- What is left --- */

static bool stays_put(const Facts *facts, Era era, const Piece *piece)
{
    return !piece_moves(piece) &&
           (era.state ? facts_fix(facts, era.state, piece) : !piece_is(piece, TRAIT_VANISHES));
}

static bool is_open_at(const Facts *facts, Era era, const Piece *floor, Length x)
{
    const Stage *stage = facts->stage;
    const Point at = {x, piece_top_at(floor, x)};
    PieceQuery query = stage_query(stage, box_grown(box_at(at), ZONE_REACH, ZONE_REACH, ZONE_REACH),
                                   TRAIT_HURTS | TRAIT_LAUNCHES | TRAIT_SOLID);
    for (const Piece *piece; (piece = index_next(&query));) {
        if (!stays_put(facts, era, piece))
            continue;
        if (!piece_is(piece, TRAIT_SOLID)) {
            if (box_holds(touch_zone(piece, &stage->physics), at))
                return false;
            continue;
        }
        const Surface solid =
            surface_of(&(World){.stage = stage}, stage->start, stage_id_of(stage, piece));
        if (surface_holds(&solid, at))
            return false;
    }
    return at.y >= stage->abyss;
}

/* The outermost strips reach as far out as the feet do. */
static Box strip_span(const Physics *physics, const Piece *floor, int64_t strip)
{
    const Length out = piece_is(floor, TRAIT_ONE_WAY) ? physics->feet : CAT_HALF_WIDTH - 1;
    const Length left = floor->box.left + strip * UNIT;
    return (Box){.left = strip ? left : left - out,
                 .right = left + UNIT < floor->box.right ? left + UNIT : floor->box.right + out};
}

static bool strip_is_open(const Facts *facts, Era era, const Piece *floor, int64_t strip)
{
    if (piece_moves(floor))
        return true;
    const Box span = strip_span(&facts->physics, floor, strip);
    bool open = false;
    for (int part = 1; part < 20 && !open; part += 6)
        open = is_open_at(facts, era, floor, span.left + (span.right - span.left) * part / 20);
    return open && abs64(piece_grade(floor)) <= facts->physics.climb_grade;
}

bool frontier_is_standable(const Frontier *frontier, const Piece *piece)
{
    const int64_t last = strip_at(piece, piece->box.right);
    for (int64_t strip = 0; strip <= last; strip += 1 + last / MOST_STRIPS) {
        if (strip_is_open(frontier->facts, ANY_ERA, piece, strip))
            return true;
    }
    return false;
}

/* The part of a floor, within the box, where the cat could stand and has not. */
static bool find_unvisited(const Frontier *frontier, Era era, const Piece *floor, Box within,
                           Box *part)
{
    const Facts *facts = frontier->facts;
    const PieceId id = stage_id_of(facts->stage, floor);
    *part = box_grown(floor->range, max64(facts->physics.feet, CAT_HALF_WIDTH), 0, 0);
    if (piece_moves(floor))
        return !frontier_has_piece(frontier, era, id) &&
               chart_has_top(frontier->chart, id, part->left, part->right);
    const int64_t first = strip_at(floor, within.left);
    const int64_t last = strip_at(floor, within.right);
    if (last - first > MOST_STRIPS)
        return true;
    bool any = false;
    for (int64_t strip = first; strip <= last; strip++) {
        const Box span = strip_span(&facts->physics, floor, strip);
        if (frontier_has_spot(frontier, era, strip_key(id, strip)) ||
            !chart_has_top(frontier->chart, id, span.left, span.right) ||
            !strip_is_open(facts, era, floor, strip))
            continue;
        part->left = any ? part->left : span.left;
        part->right = span.right;
        any = true;
    }
    part->bottom = piece_is(floor, TRAIT_TILTED) ? part->bottom : part->top;
    return any && part->bottom <= within.top;
}

bool frontier_is_left_to_touch(const Frontier *frontier, Era era, const Piece *piece)
{
    const Facts *facts = frontier->facts;
    const PieceId id = stage_id_of(facts->stage, piece);
    if (piece_is(piece, frontier->wanted))
        return !frontier_has_piece(frontier, ANY_ERA, id);
    const bool spent =
        era.state && piece->type->state == STATE_MARK && state_is_marked(era.state, piece);
    return facts->pieces[id].bit && !spent && !frontier_has_piece(frontier, era, CHANGE_OF(id));
}

static void add_target(Targets *targets, Box box, PieceId piece)
{
    targets->unbounded = targets->count == MOST_TARGETS;
    if (targets->unbounded)
        return;
    targets->pieces[targets->count] = piece;
    targets->boxes[targets->count++] = box;
}

static Traits boost_traits(const Facts *facts)
{
    return TRAITS_BOOSTING | (facts->physics.wall_jump ? TRAIT_SOLID : 0);
}

void frontier_use_boosts(Frontier *frontier, Era era)
{
    const Stage *stage = frontier->facts->stage;
    PieceQuery query =
        stage_query(stage, box_grown(box_at(era.state->player.body.at), UNIT, UNIT / 2, UNIT / 2),
                    boost_traits(frontier->facts));
    for (const Piece *boost; (boost = index_next(&query));)
        ++*table_at(&frontier->boost_uses, piece_key(era, stage_id_of(stage, boost)));
}

static bool is_absent(const Frontier *frontier, Era era, const Piece *piece)
{
    return piece_is(piece, TRAIT_PLACELESS) ||
           (era.state && facts_rule_out(frontier->facts, era.state, piece));
}

/* All that a boost leads to, as a place to leap from. Walls may lead up without end. */
static Box boost_span(const Facts *facts, const Piece *boost)
{
    Box span = box_grown(facts_of(facts, boost)->chain, 0, 0, facts_throw(facts, boost));
    span.top = piece_is(boost, TRAIT_SOLID) ? facts->stage->extent.top : span.top;
    return span;
}

static Targets list_targets(Frontier *frontier, Era era, Box from, int leaps)
{
    const Facts *facts = frontier->facts;
    const Stage *stage = facts->stage;
    from = box_grown(from, (leaps - 1) * facts->leap.x, 0, (leaps - 1) * facts->leap.y);
    const Envelope leap = envelope_of(&facts->physics, facts_takeoff_from(facts, from));
    Box within = box_grown(from, envelope_width(&leap, stage->abyss) + 2 * UNIT, 0, 0);
    within.top = leap.top + ZONE_REACH;
    within.bottom = min64(stage->abyss, within.bottom);
    Targets targets = {.made_at = frontier->now,
                       .spots_then = frontier->spots.count + frontier->pieces.count};
    PieceQuery query = stage_query(stage, within, TRAITS_GROUND | TRAIT_SIGNALS | frontier->wanted);
    for (const Piece *piece; !targets.unbounded && (piece = index_next(&query));) {
        Box target = box_grown(piece->range, ZONE_REACH, ZONE_REACH, 0);
        const bool ground = piece_is(piece, TRAITS_GROUND);
        if (is_absent(frontier, era, piece) || !envelope_meets(&leap, from, target))
            continue;
        if (frontier_is_left_to_touch(frontier, era, piece) &&
            (ground || chart_has(frontier->chart, stage_id_of(stage, piece)))) {
            if (piece_is(piece, TRAIT_FINISH))
                targets.finish = true;
            else
                add_target(&targets, target, stage_id_of(stage, piece));
        } else if (ground && find_unvisited(frontier, era, piece, within, &target) &&
                   envelope_meets(&leap, from, target)) {
            add_target(&targets, target, stage_id_of(stage, piece));
        }
        if (leaps > 1 && targets.count)
            return targets; /* nothing asks more than whether there is one */
    }
    targets.first_boost = targets.count;
    /* A boost is a target too, if anything is left within two leaps of where it leads. */
    query = stage_query(stage, within, leaps == 1 ? boost_traits(facts) : 0);
    for (const Piece *boost; !targets.unbounded && (boost = index_next(&query));) {
        const Box target = box_grown(boost->range, ZONE_REACH, ZONE_REACH, 0);
        if (!is_absent(frontier, era, boost) && envelope_meets(&leap, from, target) &&
            chart_has(frontier->chart, stage_id_of(stage, boost)) &&
            frontier_is_near(frontier, era, boost_span(facts, boost), 2))
            add_target(&targets, target, stage_id_of(stage, boost));
    }
    return targets;
}

static const Targets *targets_around(Frontier *frontier, Era era, Box box, int leaps)
{
    const Box cells = {floor_div(box.left, REGION), floor_div(box.right, REGION) + 1,
                       floor_div(box.bottom, REGION), floor_div(box.top, REGION) + 1};
    const int64_t values[] = {cells.left, cells.right, cells.top, leaps};
    const uint64_t key = hash_values(era.key, values, COUNT_OF(values));
    size_t slot = (size_t)table_get(&frontier->target_slots, key);
    /* Within an era what is left only shrinks, so a stale list costs time and never a route. */
    const Targets *known = slot ? &frontier->targets.items[slot - 1] : NULL;
    if (known &&
        (!(known->count || known->finish) || frontier->now - known->made_at <= STALE_AFTER ||
         known->spots_then == frontier->spots.count + frontier->pieces.count))
        return known;
    const Box region = {cells.left * REGION, cells.right * REGION, cells.bottom * REGION,
                        cells.top * REGION};
    const Targets fresh = list_targets(frontier, era, region, leaps);
    if (!slot) {
        LIST_PUSH(&frontier->targets, fresh);
        slot = frontier->targets.count;
        *table_at(&frontier->target_slots, key) = (int64_t)slot;
    }
    frontier->targets.items[slot - 1] = fresh;
    return &frontier->targets.items[slot - 1];
}

bool frontier_is_near(Frontier *frontier, Era era, Box box, int leaps)
{
    if (frontier->everywhere)
        return true;
    const Targets *targets = targets_around(frontier, era, box, leaps);
    return targets->count > 0 || targets->finish;
}

/* A lift, a hill or a ramp can give it more than an envelope allows for. */
static bool is_helped_by_ground(const Stage *stage, const Player *cat)
{
    const Traits hilly =
        stage_is_corrected(stage) || stage->physics.momentum_ticks ? TRAIT_TILTED : 0;
    return cat->hill || (body_is_standing(&cat->body) &&
                         (piece_is(stage_piece(stage, cat->body.floor), TRAIT_MOVES | hilly) ||
                          ((stage->traits & TRAIT_LIFT) &&
                           world_is_riding(&(World){.stage = stage}, &cat->body))));
}

bool frontier_is_in_reach(Frontier *frontier, Era era, bool thorough)
{
    if (frontier->everywhere)
        return true;
    const Facts *facts = frontier->facts;
    const Player *cat = &era.state->player;
    const Targets *targets = targets_around(frontier, era, box_at(cat->body.at), 1);
    if (!targets->count || targets->unbounded)
        return targets->unbounded;
    /* A standing cat may first walk to the next place that the search starts from, uphill. */
    const Length stroll = body_is_standing(&cat->body) ? 3 * UNIT / 2 : 0;
    Envelope reach = reach_of_cat(&facts->physics, cat, facts->ground_speed);
    reach.top += facts->stage->traits & TRAIT_TILTED ? stroll : 0;
    for (int i = 0; i < targets->count; i++) {
        const bool worn =
            !thorough && i >= targets->first_boost &&
            table_get(&frontier->boost_uses, piece_key(era, targets->pieces[i])) >= WORN_AFTER;
        if (!worn && (envelope_meets(&reach, box_grown(box_at(cat->body.at), stroll, 0, 0),
                                     targets->boxes[i]) ||
                      is_helped_by_ground(facts->stage, cat)))
            return true;
    }
    return false;
}

/* Where a piece will be when a leap that begins now gets to it. */
static Box place_soon(const SimState *state, const Piece *piece)
{
    const int32_t clock = state_clock(state, piece);
    const Box box = piece_is(piece, TRAITS_GROUND)
                        ? (Box){piece->box.left, piece->box.right, piece->box.top, piece->box.top}
                        : box_grown(piece->box, UNIT, UNIT, 0);
    return box_union(box_moved(box, piece_offset(piece, clock + TICKS_PER_SECOND / 2)),
                     box_moved(box, piece_offset(piece, clock + TICKS_PER_SECOND)));
}

bool frontier_is_at_hand(Frontier *frontier, Era era, int direction)
{
    if (frontier->everywhere)
        return true;
    const Player *cat = &era.state->player;
    const Box here = box_at(cat->body.at);
    const Targets *targets = targets_around(frontier, era, here, 1);
    const Envelope reach = plain_reach_of_cat(&frontier->facts->physics, cat);
    for (int i = 0; i < targets->count; i++) {
        const Piece *piece = stage_piece(frontier->facts->stage, targets->pieces[i]);
        const Box box = piece_moves(piece) ? place_soon(era.state, piece) : targets->boxes[i];
        const Length ahead = direction > 0 ? box.right - here.left : here.left - box.left;
        if (ahead > -UNIT && envelope_meets(&reach, here, box))
            return true;
    }
    return targets->unbounded;
}
