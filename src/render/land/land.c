#include "render/land/land.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/land/joining.h"
#include "render/pieces/shape.h"

/* A stage's numbers have three decimals, so nothing is this thin. */
#define HAIR 0.0004

/* Only a heap of pieces in one place has more round it, and this keeps one quick to survey. */
enum { FEWEST_NEIGHBOURS = 32, MOST_NEIGHBOURS = 4096 };

/* What a side can lie against. The later hides the earlier. */
typedef enum { AGAINST_WALL, AGAINST_OTHER, AGAINST_SAME, AGAINST_KINDS } Against;

/* Where something begins or ends along a side, from 0 to 1. */
typedef struct {
    double along;
    Against what;
    int change;
} Crossing;

typedef struct {
    Crossing *items;
    size_t count, capacity;
} Crossings;

static bool is_of(const Land *land, const Piece *piece)
{
    if (land->kind == LAND_WALLS)
        return piece_is(piece, TRAIT_ENCLOSES);
    return (piece_is(piece, TRAIT_SOLID) && !piece_is(piece, TRAITS_CHANGING)) ||
           (land->kind == LAND_COVERED && piece_is(piece, TRAIT_HIDES));
}

static bool bears_on(const Land *land, const Piece *piece)
{
    return is_of(land, piece) || piece_is(piece, TRAIT_ENCLOSES);
}

/* Adds those that bear on the land. */
static void list_near(const Land *land, Area area, size_t most, PieceList *list)
{
    const Box box = box_from(area);
    PieceQuery queries[] = {
        stage_query(land->stage, box, land->kind == LAND_WALLS ? 0 : TRAIT_SOLID),
        stage_query_scenery(land->stage, box, TRAIT_ENCLOSES)};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        const Piece *piece;
        for (size_t seen = 0; seen < most && (piece = index_next(&queries[i])); seen++) {
            if (bears_on(land, piece))
                LIST_PUSH(list, piece);
        }
    }
}

bool rim_of_piece(Rim *rim, const Stage *stage, const Piece *piece, Side side)
{
    const Area box = area_from(piece->box);
    const Vec tops[] = {{box.left, units(piece_top_at(piece, piece->box.left))},
                        {box.right, units(piece_top_at(piece, piece->box.right))}};
    const Vec bottoms[] = {{box.left, box.bottom}, {box.right, box.bottom}};
    const Vec ends[SIDE_COUNT][2] = {[SIDE_TOP] = {tops[0], tops[1]},
                                     [SIDE_BOTTOM] = {bottoms[0], bottoms[1]},
                                     [SIDE_LEFT] = {bottoms[0], tops[0]},
                                     [SIDE_RIGHT] = {bottoms[1], tops[1]}};
    *rim = (Rim){ends[side][0],
                 ends[side][1],
                 side,
                 FACING_SKY,
                 fabric_of(stage, piece),
                 piece,
                 piece_is(piece, TRAIT_TILTED) ? INFINITY : box.top - box.bottom};
    return !rim_is_upright(rim) || rim->to.y > rim->from.y;
}

/* Notes the part of a line that is inside a shape. */
static void cross(Crossings *crossings, Vec from, Vec to, const Shape *shape, Against what)
{
    double first = 0;
    double last = shape->count > 2;
    for (size_t i = 0; i < shape->count; i++) {
        const Vec a = shape->corners[i];
        const Vec b = shape->corners[(i + 1) % shape->count];
        const double from_in = (b.x - a.x) * (from.y - a.y) - (b.y - a.y) * (from.x - a.x);
        const double to_in = (b.x - a.x) * (to.y - a.y) - (b.y - a.y) * (to.x - a.x);
        if (from_in < 0 && to_in < 0)
            return;
        if (from_in < 0)
            first = fmax(first, from_in / (from_in - to_in));
        if (to_in < 0)
            last = fmin(last, from_in / (from_in - to_in));
    }
    if (first < last) {
        LIST_PUSH(crossings, (Crossing){first, what, 1});
        LIST_PUSH(crossings, (Crossing){last, what, -1});
    }
}

static int by_along(const void *a, const void *b)
{
    const double apart = ((const Crossing *)a)->along - ((const Crossing *)b)->along;
    return (apart > 0) - (apart < 0);
}

static void find_crossings(const Land *land, const Rim *side, const PieceList *near,
                           Crossings *crossings)
{
    static const Vec outward[SIDE_COUNT] = {{0, HAIR}, {0, -HAIR}, {-HAIR, 0}, {HAIR, 0}};
    const Vec from = vec_add(side->from, outward[side->side]);
    const Vec to = vec_add(side->to, outward[side->side]);
    const Box along = box_from((Area){from.x, to.x, fmin(from.y, to.y), fmax(from.y, to.y)});
    crossings->count = 0;
    for (size_t i = 0; i < near->count; i++) {
        const Piece *other = near->items[i];
        if (other == side->piece || !box_touches(other->box, along) || !bears_on(land, other))
            continue;
        const Shape shape = shape_of_solid(other);
        const Against kin =
            fabric_of(land->stage, other) == side->fabric ? AGAINST_SAME : AGAINST_OTHER;
        cross(crossings, from, to, &shape, is_of(land, other) ? kin : AGAINST_WALL);
    }
    LIST_PUSH(crossings, (Crossing){1, AGAINST_WALL, 0});
    if (crossings->count > 3) /* one piece's are in order already */
        qsort(crossings->items, crossings->count, sizeof(Crossing), by_along);
}

/* Adds the stretches of a side that do not lie against more of the same. */
static void add_bare_parts(Land *land, const Rim *side, const Crossings *crossings)
{
    int depths[AGAINST_KINDS] = {0};
    double along = 0;
    for (const Crossing *at = crossings->items; at < crossings->items + crossings->count; at++) {
        Rim rim = *side;
        rim.from = vec_mix(side->from, side->to, along);
        rim.to = vec_mix(side->from, side->to, at->along);
        if (depths[AGAINST_OTHER] || depths[AGAINST_WALL])
            rim.facing = depths[AGAINST_OTHER] ? FACING_LAND : FACING_ROOM;
        if (!depths[AGAINST_SAME] && rim.to.x - rim.from.x + fabs(rim.to.y - rim.from.y) > 0.02)
            LIST_PUSH(&land->rims, rim);
        depths[at->what] += at->change;
        along = at->along;
    }
}

static void add_outline(Land *land, const Piece *piece, const PieceList *near, Crossings *crossings)
{
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Rim whole;
        if (!rim_of_piece(&whole, land->stage, piece, side))
            continue;
        find_crossings(land, &whole, near, crossings);
        add_bare_parts(land, &whole, crossings);
    }
}

static bool any_hides(const PieceList *pieces)
{
    for (size_t i = 0; i < pieces->count; i++) {
        if (piece_is(pieces->items[i], TRAIT_HIDES))
            return true;
    }
    return false;
}

static void survey(Lands *lands, const Piece *piece, PieceList *near, Crossings *crossings)
{
    Land *ground = &lands->of[LAND_GROUND];
    Land *covered = &lands->of[LAND_COVERED];
    Land *walls = &lands->of[LAND_WALLS];
    if (!bears_on(covered, piece))
        return;
    const Area box = area_from(piece->box);
    const double round = 2 * (box.right - box.left + box.top - box.bottom);
    near->count = 0;
    list_near(is_of(covered, piece) ? covered : walls, area_grown(box, 3 * HAIR),
              (size_t)fmin(FEWEST_NEIGHBOURS + 4 * round, MOST_NEIGHBOURS), near);
    const size_t first = ground->rims.count;
    if (is_of(ground, piece))
        add_outline(ground, piece, near, crossings);
    if (is_of(walls, piece))
        add_outline(walls, piece, near, crossings);
    if (!is_of(covered, piece) || !(covered->stage->scenery.index.traits & TRAIT_HIDES))
        return;
    if (any_hides(near) || !is_of(ground, piece)) {
        add_outline(covered, piece, near, crossings);
        return;
    }
    for (size_t i = first; i < ground->rims.count; i++)
        LIST_PUSH(&covered->rims, ground->rims.items[i]);
}

Lands *lands_survey(const Stage *stage)
{
    Lands *lands = mem_alloc(1, sizeof *lands);
    PieceList near = {0};
    Crossings crossings = {0};
    for (LandKind kind = 0; kind < LAND_KINDS; kind++)
        lands->of[kind] = (Land){.stage = stage, .kind = kind};
    PiecesInOrder pieces = {.stage = stage};
    for (const Piece *piece; (piece = stage_next_in_order(&pieces));)
        survey(lands, piece, &near, &crossings);
    for (LandKind kind = 0; kind < LAND_KINDS; kind++)
        land_join_rims(&lands->of[kind]);
    free(near.items);
    free(crossings.items);
    return lands;
}

void lands_free(Lands *lands)
{
    for (LandKind kind = 0; lands && kind < LAND_KINDS; kind++) {
        free(lands->of[kind].rims.items);
        free(lands->of[kind].shares.items);
    }
    free(lands);
}

static void add_rims_of(const Land *land, const Piece *piece, Parcel *parcel)
{
    size_t at = 0;
    for (size_t end = land->shares.count; at < end;) {
        const size_t middle = (at + end) / 2;
        if (land->shares.items[middle].line < piece->line)
            at = middle + 1;
        else
            end = middle;
    }
    for (; at < land->shares.count && land->shares.items[at].line == piece->line; at++)
        LIST_PUSH(&parcel->rims, &land->rims.items[land->shares.items[at].rim]);
}

static int by_address(const void *a, const void *b)
{
    return sign64(*(const Rim *const *)a - *(const Rim *const *)b);
}

static int in_file_order(const void *a, const void *b)
{
    return (*(const Piece *const *)a)->line - (*(const Piece *const *)b)->line;
}

Parcel land_parcel(const Land *land, Area area)
{
    Parcel parcel = {0};
    list_near(land, area, SIZE_MAX, &parcel.pieces);
    size_t kept = 0;
    for (size_t i = 0; i < parcel.pieces.count; i++) {
        if (is_of(land, parcel.pieces.items[i])) {
            add_rims_of(land, parcel.pieces.items[i], &parcel);
            parcel.pieces.items[kept++] = parcel.pieces.items[i];
        }
    }
    parcel.pieces.count = kept;
    /* The index's order depends on the whole stage, and would show where pieces overlap. */
    if (kept)
        qsort(parcel.pieces.items, kept, sizeof(const Piece *), in_file_order);
    if (parcel.rims.count)
        qsort(parcel.rims.items, parcel.rims.count, sizeof(const Rim *), by_address);
    kept = 0;
    for (size_t i = 0; i < parcel.rims.count; i++) {
        if (!kept || parcel.rims.items[kept - 1] != parcel.rims.items[i])
            parcel.rims.items[kept++] = parcel.rims.items[i];
    }
    parcel.rims.count = kept;
    return parcel;
}

void parcel_free(Parcel *parcel)
{
    free(parcel->pieces.items);
    free(parcel->rims.items);
}
