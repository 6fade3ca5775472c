#include "solver/frontier.h"

#include <assert.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "level/zones.h"
#include "sim/surface.h"
#include "sim/world.h"
#include "solver/reach.h"

#define REGION (4 * UNIT)

enum { STALE_AFTER = 2000, MOST_STRIPS = 400 };

/* After this many uses of a boost, plain moves from it are unlikely to find anything new. */
#define WORN_AFTER 60

void frontier_start(Frontier *frontier, const Stage *stage, Traits wanted, bool everywhere)
{
    *frontier = (Frontier){stage, wanted, everywhere, .reach = reach_limits(stage)};
    world_start(stage, &frontier->fresh);
}

void frontier_free(Frontier *frontier)
{
    table_free(&frontier->spots);
    table_free(&frontier->pieces);
    table_free(&frontier->boost_uses);
    table_free(&frontier->target_slots);
    free(frontier->targets.items);
}

static int64_t strip_at(const Piece *floor, Length x)
{
    return clamp64(x - floor->box.left, 0, max64(floor->box.right - floor->box.left - 1, 0)) / UNIT;
}

static uint64_t piece_key(PieceId piece)
{
    return hash_mix(2, (uint64_t)piece);
}

static uint64_t strip_key(PieceId floor, int64_t strip)
{
    return hash_mix(hash_mix(1, (uint64_t)floor), (uint64_t)strip);
}

uint64_t spot_key(const Stage *stage, const SimState *state)
{
    const Body *body = &state->player.body;
    assert(body_is_standing(body));
    const Piece *floor = stage_piece(stage, body->floor);
    return strip_key(body->floor, strip_at(floor, body->at.x - state_offset(state, floor).x));
}

bool frontier_add_spot(Frontier *frontier, const SimState *state)
{
    if (!table_add(&frontier->spots, spot_key(frontier->stage, state)))
        return false;
    frontier_add_piece(frontier, state->player.body.floor);
    return true;
}

bool frontier_add_piece(Frontier *frontier, PieceId piece)
{
    return table_add(&frontier->pieces, piece_key(piece));
}

bool frontier_has_piece(const Frontier *frontier, PieceId piece)
{
    return table_get(&frontier->pieces, piece_key(piece)) != 0;
}

static bool is_open_at(const Frontier *frontier, const Piece *floor, Length x)
{
    const Stage *stage = frontier->stage;
    const Point at = {x, piece_top_at(floor, x)};
    PieceQuery query = stage_query(stage, box_grown(box_at(at), ZONE_REACH, ZONE_REACH, ZONE_REACH),
                                   TRAIT_HURTS | TRAIT_LAUNCHES);
    for (const Piece *piece; (piece = index_next(&query));) {
        if (!piece_moves(piece) && box_holds(touch_zone(piece, &stage->physics), at))
            return false;
    }
    Surface solid;
    const World world = {.stage = stage, .state = (SimState *)&frontier->fresh, .carrying = true};
    return at.y >= stage->abyss && !surface_around(&world, stage->start, at, &solid);
}

static bool strip_is_open(const Frontier *frontier, const Piece *floor, int64_t strip)
{
    if (piece_moves(floor))
        return true;
    const Length left = floor->box.left + strip * UNIT;
    const Length width = min64(UNIT, floor->box.right - left);
    bool open = false;
    for (int tenths = 1; tenths < 10 && !open; tenths += 4)
        open = is_open_at(frontier, floor, left + width * tenths / 10);
    return open && abs64(piece_grade(floor)) <= frontier->stage->physics.climb_grade;
}

bool frontier_is_standable(const Frontier *frontier, const Piece *piece)
{
    const int64_t last = strip_at(piece, piece->box.right);
    for (int64_t strip = 0; strip <= last; strip += 1 + last / MOST_STRIPS) {
        if (strip_is_open(frontier, piece, strip))
            return true;
    }
    return false;
}

/* The part of a floor, within the box, where the cat could stand and has not. */
static bool find_unvisited(const Frontier *frontier, const Piece *floor, Box within, Box *part)
{
    const PieceId id = stage_id_of(frontier->stage, floor);
    *part = floor->range;
    if (piece_moves(floor))
        return !frontier_has_piece(frontier, id);
    const int64_t first = strip_at(floor, within.left);
    const int64_t last = strip_at(floor, within.right);
    if (last - first > MOST_STRIPS)
        return true;
    bool any = false;
    for (int64_t strip = first; strip <= last; strip++) {
        if (table_get(&frontier->spots, strip_key(id, strip)) ||
            !strip_is_open(frontier, floor, strip))
            continue;
        part->left = any ? part->left : floor->box.left + strip * UNIT;
        part->right = min64(floor->box.left + (strip + 1) * UNIT, floor->box.right);
        any = true;
    }
    part->bottom = piece_is(floor, TRAIT_TILTED) ? part->bottom : part->top;
    return any && part->bottom <= within.top;
}

/* Where the feet must get to, if the piece is still left. */
static bool find_target(const Frontier *frontier, const Piece *piece, Box within, Box *target)
{
    const Stage *stage = frontier->stage;
    if (piece_is(piece, TRAITS_GROUND)) {
        const bool left = find_unvisited(frontier, piece, within, target);
        *target = box_grown(*target, max64(stage->physics.feet, CAT_HALF_WIDTH), 0, 0);
        return left;
    }
    *target = box_grown(piece->range, ZONE_REACH, ZONE_REACH, 0);
    return !frontier_has_piece(frontier, stage_id_of(stage, piece));
}

static void add_target(Targets *targets, Box box, PieceId boost)
{
    targets->unbounded = targets->count == MOST_TARGETS;
    if (targets->unbounded)
        return;
    targets->boosts[targets->count] = boost;
    targets->boxes[targets->count++] = box;
}

static Traits boost_traits(const Stage *stage)
{
    return TRAIT_LAUNCHES | TRAIT_BLOWS | (stage->physics.wall_jump ? TRAIT_SOLID : 0);
}

void frontier_use_boosts(Frontier *frontier, Point at)
{
    const Stage *stage = frontier->stage;
    PieceQuery query =
        stage_query(stage, box_grown(box_at(at), UNIT, UNIT / 2, UNIT / 2), boost_traits(stage));
    for (const Piece *boost; (boost = index_next(&query));)
        ++*table_at(&frontier->boost_uses, piece_key(stage_id_of(stage, boost)));
}

static Targets list_targets(const Frontier *frontier, Box from, int leaps)
{
    const Stage *stage = frontier->stage;
    Box within = box_grown(from, leaps * frontier->reach.x, 0, leaps * frontier->reach.y);
    within.bottom = min64(stage->abyss, within.bottom);
    Targets targets = {.made_at = frontier->now,
                       .spots_then = frontier->spots.count + frontier->pieces.count};
    PieceQuery query = stage_query(stage, within, TRAITS_GROUND | frontier->wanted);
    Box target;
    for (const Piece *piece; !targets.unbounded && (piece = index_next(&query));) {
        if (!find_target(frontier, piece, within, &target))
            continue;
        if (piece_is(piece, TRAIT_FINISH))
            targets.finish = true;
        else
            add_target(&targets, target, NO_PIECE);
    }
    /* A boost is a target too, if anything is left within two leaps of it. */
    query = stage_query(stage, within, boost_traits(stage));
    for (const Piece *boost; leaps == 1 && !targets.unbounded && (boost = index_next(&query));) {
        const Length height = length_from_milli(piece_number(boost, ROLE_HEIGHT));
        if (list_targets(frontier, box_grown(boost->range, 0, 0, height), 2).count)
            add_target(&targets, box_grown(boost->range, ZONE_REACH, ZONE_REACH, 0),
                       stage_id_of(stage, boost));
    }
    return targets;
}

static const Targets *targets_around(Frontier *frontier, Box box, int leaps)
{
    const Box cells = {floor_div(box.left, REGION), floor_div(box.right, REGION) + 1,
                       floor_div(box.bottom, REGION), floor_div(box.top, REGION) + 1};
    const int64_t values[] = {cells.left, cells.right, cells.bottom, cells.top};
    const Box region = {cells.left * REGION, cells.right * REGION, cells.bottom * REGION,
                        cells.top * REGION};
    int64_t *slot =
        table_at(&frontier->target_slots, hash_values((uint64_t)leaps, values, COUNT_OF(values)));
    if (!*slot) {
        LIST_PUSH(&frontier->targets, list_targets(frontier, region, leaps));
        *slot = (int64_t)frontier->targets.count;
    }
    /* What is left only shrinks, so a stale list costs time and never a route. */
    Targets *targets = &frontier->targets.items[*slot - 1];
    if ((targets->count || targets->finish) && frontier->now - targets->made_at > STALE_AFTER &&
        targets->spots_then != frontier->spots.count + frontier->pieces.count)
        *targets = list_targets(frontier, region, leaps);
    return targets;
}

bool frontier_is_near(Frontier *frontier, Box box, int leaps)
{
    if (frontier->everywhere)
        return true;
    const Targets *targets = targets_around(frontier, box, leaps);
    return targets->count > 0 || targets->finish;
}

bool frontier_is_in_reach(Frontier *frontier, const SimState *state, bool thorough)
{
    if (frontier->everywhere)
        return true;
    const Targets *targets = targets_around(frontier, box_at(state->player.body.at), 1);
    for (int i = 0; i < targets->count; i++) {
        const bool worn =
            !thorough && targets->boosts[i] != NO_PIECE &&
            table_get(&frontier->boost_uses, piece_key(targets->boosts[i])) >= WORN_AFTER;
        if (targets->unbounded ||
            (!worn && reach_allows(frontier->stage, &state->player, targets->boxes[i])))
            return true;
    }
    return false;
}
