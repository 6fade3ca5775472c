#include "render/land/fringe.h"

#include "base/memory.h"

#define STEP 0.5
#define BUMP 0.11
#define WALL_BUMP 0.35
#define DEEPEST_HANG 3.6
/* Over ground, for a cat at the top of a double jump. */
#define HEADROOM 4.8

static double noise(uint64_t seed, int64_t a, int64_t b)
{
    Random random = random_from(seed, a, b);
    return random_range(&random, 0, 1);
}

/* How far rock can hang from a point before it is in anything's way. */
static double room_below(const Stage *stage, Vec from)
{
    enum { MOST_SEEN = 64 };
    const Area below = {from.x - 3, from.x + 3, from.y - DEEPEST_HANG - HEADROOM, from.y - 0.01};
    PieceQuery queries[] = {stage_query(stage, box_from(below), TRAITS_ALL),
                            stage_query_scenery(stage, box_from(below), TRAIT_ENCLOSES)};
    double room = DEEPEST_HANG;
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        const Piece *piece;
        for (int seen = 0; seen < MOST_SEEN && (piece = index_next(&queries[i])); seen++) {
            const Area box = area_from(piece->range);
            const double aside = fmax(fmax(box.left - from.x, from.x - box.right), 0);
            const double clear = piece_is(piece, TRAITS_GROUND | TRAIT_LAUNCHES) ? HEADROOM : 0.8;
            /* Rock that goes on down beside it is a wall, and no floor. */
            const bool beside = piece_is(piece, TRAIT_SOLID) && box.top >= from.y;
            if (!art_is_unseen(piece) && !beside)
                room = fmin(room, from.y - box.top - clear + aside * aside * 0.4);
        }
    }
    return room;
}

/* It swells from the ends of a rim into lobes, as an island's underside does. */
static double hang_at(const Patch *patch, const Rim *rim, double x, int64_t step)
{
    const double width = rim->to.x - rim->from.x;
    const double inward = fmin(x - rim->from.x, rim->to.x - x);
    const double phase = TURN * noise(5, llround(rim->from.x), llround(rim->from.y));
    const double lobes =
        0.55 + 0.3 * fabs(sin(x * 0.37 + phase)) + 0.15 * sin(x * 0.93 + 2 * phase);
    const double swell = fmin(0.5 + width * 0.3, DEEPEST_HANG) * lobes * (1 - exp(-inward * 0.62));
    const double depth = fmin(swell, room_below(patch->stage, (Vec){x, rim->from.y}));
    return depth * mix(0.8, 1, noise(6, step, 0));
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
static Vec under_top(const Patch *patch, const Rim *rim, Vec point)
{
    if (!patch->wall && rim_is_upright(rim))
        point.y = fmin(point.y, rim->to.y - OUTLINE_WIDTH / 2);
    return point;
}

/* Points are on a grid over the whole world, and measured along the rim and out from it. */
static Vec fringe_point(const Patch *patch, const Rim *rim, int64_t step, bool floats)
{
    const bool upright = rim_is_upright(rim);
    const double first = upright ? rim->from.y : rim->from.x;
    const double last = upright ? rim->to.y : rim->to.x;
    const int64_t line = llround(8 * (upright ? rim->from.x : rim->from.y));
    const double along = ((double)step + 0.6 * noise(7, step, line) - 0.3) * STEP;
    if (along < first + 0.12 || along > last - 0.12)
        return (Vec){along < first + 0.12 ? first : last, 0};
    const double bump = greatest_bump(patch, rim, along) * noise(8, step, line);
    const bool hangs = floats && rim->side == SIDE_BOTTOM && rim->facing == FACING_SKY;
    return (Vec){along, hangs ? fmax(hang_at(patch, rim, along, step), bump) : bump};
}

static void add_stretch(Patch *patch, const Rim *rim, Vec from, Vec to)
{
    const double more = 0.6 * patch->pixel;
    const Vec corners[] = {in_world(rim, (Vec){from.x - more, -2 * more}),
                           in_world(rim, (Vec){to.x + more, -2 * more}),
                           in_world(rim, (Vec){to.x + more, to.y}),
                           in_world(rim, (Vec){from.x - more, from.y})};
    const bool mirrored = rim->side == SIDE_BOTTOM || rim->side == SIDE_RIGHT;
    patch_add(
        patch,
        (Shape){{corners[0], corners[mirrored ? 3 : 1], corners[2], corners[mirrored ? 1 : 3]}, 4});
}

void fringe_add(Patch *patch, Outline *lines, const Rim *rim, bool floats)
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
        LIST_PUSH(lines, under_top(patch, rim, vec_add(rim->to, lowered)));
        return;
    }
    const double first = upright ? fmax(rim->from.y, seen.bottom) : fmax(rim->from.x, seen.left);
    const double last = upright ? fmin(rim->to.y, seen.top) : fmin(rim->to.x, seen.right);
    int64_t step = (int64_t)floor(first / STEP) - 1;
    for (Vec from = fringe_point(patch, rim, step, floats); (double)step * STEP < last + STEP;) {
        const Vec to = fringe_point(patch, rim, ++step, floats);
        if (to.x > from.x) {
            add_stretch(patch, rim, from, to);
            LIST_PUSH(lines, in_world(rim, from));
            LIST_PUSH(lines, under_top(patch, rim, in_world(rim, to)));
        }
        from = to;
    }
}
