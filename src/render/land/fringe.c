#include "render/land/fringe.h"

#include <stdlib.h>

#include "base/memory.h"

#define STEP 0.5
/* Half of the line shows beyond the bumps, and together they stray no more than 0.15. */
#define BUMP 0.085
#define RAGGED_LINE 0.125
#define WALL_BUMP 0.35
#define DEEPEST_HANG 3.6
/* Over ground, for a cat at the top of a double jump. */
#define HEADROOM 4.8
#define LIMIT_REACH 3.0

static double noise(uint64_t seed, int64_t a, int64_t b)
{
    Random random = random_from(seed, a, b);
    return random_range(&random, 0, 1);
}

/* A level stretch that hanging rock must stay above. */
typedef struct {
    double left, right, height;
} Limit;

typedef struct {
    Limit *items;
    size_t count, capacity;
} Limits;

/* Still rock counts by its floors, which are the same however it was cut up. */
static Limits limits_in(const Land *land, Area below)
{
    enum { MOST_SEEN = 256 };
    Limits limits = {0};
    Parcel parcel = land_parcel(land, below);
    for (size_t i = 0; i < parcel.rims.count; i++) {
        const Rim *rim = parcel.rims.items[i];
        const double height = fmax(rim->from.y, rim->to.y);
        if (rim->side == SIDE_TOP && rim->facing != FACING_LAND &&
            fmin(rim->from.y, rim->to.y) < below.top)
            LIST_PUSH(&limits, (Limit){rim->from.x, rim->to.x, height + HEADROOM});
    }
    parcel_free(&parcel);
    PieceQuery queries[] = {stage_query(land->stage, box_from(below), ~(Traits)TRAIT_SOLID),
                            stage_query_scenery(land->stage, box_from(below), TRAIT_ENCLOSES)};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        for (const Piece *piece; limits.count < MOST_SEEN && (piece = index_next(&queries[i]));) {
            const Area box = area_from(piece->range);
            const bool of_land = piece_is(piece, TRAIT_SOLID) && !piece_is(piece, TRAITS_CHANGING);
            const double clear = piece_is(piece, TRAITS_GROUND | TRAIT_LAUNCHES) ? HEADROOM : 0.8;
            if (!art_is_unseen(piece) && !of_land)
                LIST_PUSH(&limits, (Limit){box.left, box.right, box.top + clear});
        }
    }
    return limits;
}

/* How far rock can hang from a point before it is in anything's way. */
static double room_below(const Limits *limits, Vec from)
{
    double room = DEEPEST_HANG;
    for (size_t i = 0; i < limits->count; i++) {
        const Limit *limit = &limits->items[i];
        const double aside = fmax(fmax(limit->left - from.x, from.x - limit->right), 0);
        if (aside < LIMIT_REACH)
            room = fmin(room, fmax(from.y - limit->height, 0) +
                                  DEEPEST_HANG * aside * aside / (LIMIT_REACH * LIMIT_REACH));
    }
    return room;
}

/* How far the land goes on down just past an end of a bottom. */
static double drop_beside(const Stage *stage, Vec end, double outward)
{
    int steps = 0;
    for (; steps * STEP < DEEPEST_HANG; steps++) {
        const Vec at = {end.x + outward * 0.01, end.y - (steps + 0.99) * STEP};
        const Box point = box_from((Area){at.x, at.x, at.y, at.y});
        PieceQuery query = stage_query(stage, point, TRAIT_SOLID);
        const Piece *solid = index_next_without(&query, TRAITS_CHANGING);
        if (!solid || fabric_is_built(fabric_of(stage, solid)))
            break;
    }
    return steps * STEP;
}

/* It swells from the ends of a rim into lobes, as an island's underside does. */
static double hang_at(const Patch *patch, const Rim *rim, const Limits *limits, double x)
{
    const double width = rim->to.x - rim->from.x;
    const double phase = TURN * noise(5, llround(rim->from.x), llround(rim->from.y));
    const double lobes =
        0.55 + 0.3 * fabs(sin(x * 0.37 + phase)) + 0.15 * sin(x * 0.93 + 2 * phase);
    const double swell = fmin(0.5 + width * 0.3, DEEPEST_HANG) * lobes;
    double depth = fmin(swell, room_below(limits, (Vec){x, rim->from.y}));
    for (int side = -1; side <= 1; side += 2) {
        const Vec end = side < 0 ? rim->from : rim->to;
        const double taper = swell * (1 - exp(-fabs(x - end.x) * 0.62));
        if (taper < depth - 0.01)
            depth = fmin(depth, taper + drop_beside(patch->stage, end, side));
    }
    return depth;
}

static Vec in_world(const Rim *rim, Vec point)
{
    const double out = rim->side == SIDE_TOP || rim->side == SIDE_RIGHT ? point.y : -point.y;
    return rim_is_upright(rim) ? (Vec){rim->from.x + out, point.x}
                               : (Vec){point.x, rim->from.y + out};
}

/* A wall that ends behind rock must not stick out past it. */
static double greatest_bump(const Patch *patch, const Rim *rim, double along)
{
    if (!patch->wall)
        return BUMP;
    const Vec at = in_world(rim, (Vec){along, -0.05});
    const Box inside = box_from((Area){at.x, at.x, at.y, at.y});
    PieceQuery solids = stage_query(patch->stage, inside, TRAIT_SOLID);
    PieceQuery covers = stage_query_scenery(patch->stage, inside, TRAIT_HIDES);
    return index_next(&solids) || index_next(&covers) ? 0 : WALL_BUMP;
}

/* The round end of a line must not show above the ground. */
static Vec under_top(const Patch *patch, const Rim *rim, Vec point, double width)
{
    if (!patch->wall && rim_is_upright(rim))
        point.y = fmin(point.y, rim->to.y - width / 2);
    return point;
}

/* Points are on a grid over the whole world, and measured along the rim and out from it.
 * Without `limits`, nothing hangs. */
static Vec fringe_point(const Patch *patch, const Rim *rim, int64_t step, const Limits *limits)
{
    const bool upright = rim_is_upright(rim);
    const double first = upright ? rim->from.y : rim->from.x;
    const double last = upright ? rim->to.y : rim->to.x;
    const int64_t line = llround(8 * (upright ? rim->from.x : rim->from.y));
    const double along = ((double)step + 0.6 * noise(7, step, line) - 0.3) * STEP;
    const bool at_end = along < first + 0.12 || along > last - 0.12;
    const double place = at_end ? (along < first + 0.12 ? first : last) : along;
    const double bump = at_end ? 0 : greatest_bump(patch, rim, along) * noise(8, step, line);
    if (!limits)
        return (Vec){place, bump};
    return (Vec){place, fmax(hang_at(patch, rim, limits, place) *
                                 mix(0.8, 1, at_end ? 1 : noise(6, step, 0)),
                             bump)};
}

static void add_stretch(Patch *patch, const Rim *rim, Vec from, Vec to)
{
    const double more = 0.6 * patch->pixel;
    const double end = rim_is_upright(rim) ? fmin(to.x + more, rim->to.y) : to.x + more;
    const Vec corners[] = {in_world(rim, (Vec){from.x - more, -2 * more}),
                           in_world(rim, (Vec){end, -2 * more}), in_world(rim, (Vec){end, to.y}),
                           in_world(rim, (Vec){from.x - more, from.y})};
    const bool mirrored = rim->side == SIDE_BOTTOM || rim->side == SIDE_RIGHT;
    patch_add(
        patch,
        (Shape){{corners[0], corners[mirrored ? 3 : 1], corners[2], corners[mirrored ? 1 : 3]}, 4});
}

void fringe_add(Patch *patch, Outline *lines, const Rim *rim, const Land *land)
{
    const Area seen = area_grown(pen_visible(patch->pen), STEP);
    const bool upright = rim_is_upright(rim);
    const double reach = rim->side == SIDE_BOTTOM ? DEEPEST_HANG : 0;
    if (rim->to.x < seen.left || rim->from.x > seen.right ||
        fmax(rim->from.y, rim->to.y) < seen.bottom ||
        fmin(rim->from.y, rim->to.y) - reach > seen.top)
        return;
    /* The top of ground is where the cat stands, so it is straight and its line lies under it. */
    const bool stood_on = rim->side == SIDE_TOP && !patch->wall;
    if (stood_on || fabric_is_built(rim->fabric) || rim->facing == FACING_LAND ||
        patch->pixel > 0.15) {
        const Vec lowered = {0, stood_on ? -OUTLINE_WIDTH / 2 : 0};
        LIST_PUSH(lines, vec_add(rim->from, lowered));
        LIST_PUSH(lines, under_top(patch, rim, vec_add(rim->to, lowered), OUTLINE_WIDTH));
        return;
    }
    const double first = upright ? fmax(rim->from.y, seen.bottom) : fmax(rim->from.x, seen.left);
    const double last = upright ? fmin(rim->to.y, seen.top) : fmin(rim->to.x, seen.right);
    const bool hangs = land && rim->side == SIDE_BOTTOM && rim->facing == FACING_SKY;
    const double margin = LIMIT_REACH + 3 * STEP;
    Limits limits =
        hangs ? limits_in(land, (Area){first - margin, last + margin,
                                       rim->from.y - DEEPEST_HANG - HEADROOM, rim->from.y - 0.01})
              : (Limits){0};
    /* A dark line would be lost against a back wall. */
    const Colour colour = !patch->wall && rim->facing == FACING_ROOM
                              ? colour_mix(patch->palette.light, CREAM, 0.15)
                              : patch->palette.line;
    int64_t step = (int64_t)floor(first / STEP) - 1;
    for (Vec from = fringe_point(patch, rim, step, hangs ? &limits : NULL);
         (double)step * STEP < last + STEP;) {
        const Vec to = fringe_point(patch, rim, ++step, hangs ? &limits : NULL);
        if (to.x > from.x) {
            add_stretch(patch, rim, from, to);
            draw_line(patch->pen, under_top(patch, rim, in_world(rim, from), RAGGED_LINE),
                      under_top(patch, rim, in_world(rim, to), RAGGED_LINE), RAGGED_LINE, colour);
        }
        from = to;
    }
    free(limits.items);
}
