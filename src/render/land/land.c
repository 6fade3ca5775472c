#include "render/land/land.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/pieces/shape.h"

/* A stage's numbers have three decimals, so nothing is this thin. */
#define HAIR 0.0004

/* Only a heap of pieces in one place has more along a side, and this keeps one quick to survey. */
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

/* Adds those that are of the land, and any walls. */
static void list_near(const Land *land, Area area, size_t most, PieceList *list)
{
    const Box box = box_from(area);
    PieceQuery queries[] = {
        stage_query(land->stage, box, land->kind == LAND_WALLS ? 0 : TRAIT_SOLID),
        stage_query_scenery(land->stage, box, TRAIT_ENCLOSES)};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        const Piece *piece;
        for (size_t seen = 0; seen < most && (piece = index_next(&queries[i])); seen++) {
            if (is_of(land, piece) || piece_is(piece, TRAIT_ENCLOSES))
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

static int compare(double a, double b)
{
    return (a > b) - (a < b);
}

static int by_along(const void *a, const void *b)
{
    return compare(((const Crossing *)a)->along, ((const Crossing *)b)->along);
}

static void find_crossings(const Land *land, const Rim *side, PieceList *near, Crossings *crossings)
{
    static const Vec outward[SIDE_COUNT] = {{0, HAIR}, {0, -HAIR}, {-HAIR, 0}, {HAIR, 0}};
    const Vec from = vec_add(side->from, outward[side->side]);
    const Vec to = vec_add(side->to, outward[side->side]);
    const double length = to.x - from.x + fabs(to.y - from.y);
    near->count = crossings->count = 0;
    list_near(land,
              area_grown((Area){from.x, to.x, fmin(from.y, to.y), fmax(from.y, to.y)}, 2 * HAIR),
              (size_t)fmin(FEWEST_NEIGHBOURS + 4 * length, MOST_NEIGHBOURS), near);
    for (size_t i = 0; i < near->count; i++) {
        const Piece *other = near->items[i];
        const Shape shape = shape_of_solid(other);
        const Against kin =
            fabric_of(land->stage, other) == side->fabric ? AGAINST_SAME : AGAINST_OTHER;
        if (other != side->piece)
            cross(crossings, from, to, &shape, is_of(land, other) ? kin : AGAINST_WALL);
    }
    LIST_PUSH(crossings, (Crossing){1, AGAINST_WALL, 0});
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

/* Equal for rims that may be joined, if they meet. */
static int by_line(const Rim *a, const Rim *b)
{
    int64_t keys[2][4];
    for (int i = 0; i < 2; i++) {
        const Rim *rim = i ? b : a;
        const Piece *piece = rim->piece;
        const Grade grade = rim->side == SIDE_TOP ? piece_grade(piece) : 0;
        const double x = units(piece->box.left);
        /* Where its line meets an axis, from numbers that no cutting has blurred. */
        const double height = rim->side == SIDE_TOP ? units(piece_top_at(piece, piece->box.left)) -
                                                          x * (double)grade / (double)GRADE_ONE
                                                    : rim->from.y;
        keys[i][0] = (rim->side * FABRIC_COUNT + rim->fabric) * 3 + rim->facing;
        keys[i][1] = rim->side == SIDE_TOP && piece_is(piece, TRAIT_CONVEYS);
        keys[i][2] = grade;
        keys[i][3] = llround((rim_is_upright(rim) ? rim->from.x : height) * 500);
    }
    int i = 0;
    while (i < 3 && keys[0][i] == keys[1][i])
        i++;
    return sign64(keys[0][i] - keys[1][i]);
}

static double along_line(const Rim *rim, Vec point)
{
    return rim_is_upright(rim) ? point.y : point.x;
}

static int in_joining_order(const void *first, const void *second)
{
    const Rim *a = first;
    const Rim *b = second;
    const int apart = by_line(a, b);
    const int ahead = compare(along_line(a, a->from), along_line(b, b->from));
    return apart ? apart : (ahead ? ahead : a->piece->line - b->piece->line);
}

static int by_piece(const void *a, const void *b)
{
    return ((const RimShare *)a)->line - ((const RimShare *)b)->line;
}

static void join_rims(Land *land)
{
    if (!land->rims.count)
        return;
    qsort(land->rims.items, land->rims.count, sizeof(Rim), in_joining_order);
    Rim *last = land->rims.items;
    for (const Rim *rim = last; rim < land->rims.items + land->rims.count; rim++) {
        if (by_line(last, rim) || along_line(rim, rim->from) > along_line(last, last->to) + 0.01)
            *++last = *rim;
        else if (along_line(rim, rim->to) > along_line(last, last->to))
            last->to = rim->to;
        last->thickness = fmax(last->thickness, rim->thickness);
        LIST_PUSH(&land->shares, (RimShare){rim->piece->line, (int32_t)(last - land->rims.items)});
    }
    land->rims.count = (size_t)(last - land->rims.items) + 1;
    qsort(land->shares.items, land->shares.count, sizeof(RimShare), by_piece);
}

static void survey(Land *land, const Piece *pieces, size_t count)
{
    PieceList near = {0};
    Crossings crossings = {0};
    for (size_t i = 0; i < count; i++) {
        for (Side side = 0; side < SIDE_COUNT && is_of(land, &pieces[i]); side++) {
            Rim whole;
            if (!rim_of_piece(&whole, land->stage, &pieces[i], side))
                continue;
            find_crossings(land, &whole, &near, &crossings);
            add_bare_parts(land, &whole, &crossings);
        }
    }
    free(near.items);
    free(crossings.items);
}

Lands *lands_survey(const Stage *stage)
{
    Lands *lands = mem_alloc(1, sizeof *lands);
    for (LandKind kind = 0; kind < LAND_KINDS; kind++) {
        Land *land = &lands->of[kind];
        *land = (Land){.stage = stage, .kind = kind};
        if (kind == LAND_COVERED && !(stage->scenery.index.traits & TRAIT_HIDES))
            continue;
        if (kind != LAND_WALLS && (stage->traits & TRAIT_SOLID))
            survey(land, stage->pieces.items, stage->pieces.count);
        survey(land, stage->scenery.items, stage->scenery.count);
        join_rims(land);
    }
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
