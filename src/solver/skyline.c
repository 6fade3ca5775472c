#include "solver/skyline.h"

#include "base/memory.h"
#include "level/zones.h"

#define MARGIN (20 * UNIT)

enum { MOST_COLUMNS = 500000, MOST_SEARCHED = 4000 };

Skyline skyline_create(const Stage *stage)
{
    const Length width = stage->extent.right - stage->extent.left + 2 * MARGIN;
    const Length column_width = max64(UNIT / 25, width / MOST_COLUMNS);
    const int64_t count = width / column_width + 1;
    return (Skyline){stage->extent.left - MARGIN, column_width,
                     mem_alloc((size_t)count, sizeof(SkylinePoint)), count};
}

/* Where the feet must get to, with the piece at its easiest. */
static Box goal_of(const Stage *stage, const Piece *piece)
{
    const Box box = piece->box;
    Box zone = touch_zone(piece, &stage->physics);
    if (piece_is(piece, TRAITS_GROUND))
        zone = box_grown(box, piece_is(piece, TRAIT_ONE_WAY) ? stage->physics.feet : CAT_HALF_WIDTH,
                         piece_is(piece, TRAIT_TILTED) ? 0 : box.bottom - box.top, 0);
    return piece_sweep(piece, zone);
}

bool skyline_miss(const Skyline *skyline, const Stage *stage, const Piece *piece, Miss *miss)
{
    const Box goal = goal_of(stage, piece);
    /* A block is its own obstacle: the cat can only come up beside it. */
    const Length beside = piece_is(piece, TRAIT_SOLID) && !piece_is(piece, TRAIT_TILTED);
    const int64_t first =
        max64((goal.left - skyline->left) / skyline->column_width - MOST_SEARCHED, 0);
    const int64_t end =
        min64((goal.right - skyline->left) / skyline->column_width + MOST_SEARCHED, skyline->count);
    Miss far = {.too_far = INT64_MAX};
    Miss high = {.too_high = INT64_MAX};
    Miss both = {.too_far = INT64_MAX / 2, .too_high = INT64_MAX / 2};
    for (int64_t column = first; column < end; column++) {
        const SkylinePoint *point = &skyline->columns[column];
        const Length gap =
            max64(max64(goal.left - point->at.x, point->at.x - goal.right) - beside, 0);
        const Length lack = max64(goal.bottom - point->at.y, 0);
        if (!point->seen || point->source == NO_PIECE)
            continue;
        if (!lack && gap < far.too_far)
            far = (Miss){.source = point->source, .too_far = gap};
        if (!gap && lack < high.too_high)
            high = (Miss){.source = point->source, .too_high = lack};
        if (gap + lack < both.too_far + both.too_high)
            both = (Miss){.source = point->source, .too_far = gap, .too_high = lack, .both = true};
    }
    if (!both.both || both.too_far + both.too_high == 0)
        return false;
    const bool nearer_mends = far.too_far != INT64_MAX;
    const bool lower_mends = high.too_high != INT64_MAX;
    *miss = both;
    if (nearer_mends || lower_mends) {
        *miss = far.too_far <= high.too_high ? far : high;
        miss->too_far = nearer_mends && far.source == miss->source ? far.too_far : 0;
        miss->too_high = lower_mends && high.source == miss->source ? high.too_high : 0;
    }
    miss->target = stage_id_of(stage, piece);
    const Box source = stage_piece(stage, miss->source)->range;
    miss->side = goal.left + goal.right >= source.left + source.right ? 1 : -1;
    miss->too_far = tenths_up(miss->too_far);
    miss->too_high = tenths_up(miss->too_high);
    return true;
}

static bool is_bare_rock(const Stage *stage, const Piece *piece)
{
    const Box over = {piece->range.left, piece->range.right, piece->range.top,
                      piece->range.top + 2 * UNIT};
    const Traits things = TRAIT_PRIZE | TRAIT_CHECKPOINT | TRAIT_FINISH | TRAIT_SIGNALS |
                          TRAIT_LAUNCHES | TRAIT_LOOSE;
    PieceQuery query = stage_query(stage, over, things);
    return piece_is(piece, TRAIT_SOLID) && !index_next_without(&query, TRAIT_PLACELESS);
}

bool is_roof(const Frontier *frontier, const Piece *piece)
{
    const Stage *stage = frontier->facts->stage;
    const Box under = {piece->range.left + 1, piece->range.right - 1, -BOUNDLESS,
                       piece->range.bottom};
    PieceQuery query = stage_query(stage, box_grown(under, 3 * UNIT, 0, 0), TRAITS_GROUND);
    for (const Piece *ground; (ground = index_next(&query));) {
        if (ground->range.top <= under.top &&
            frontier_has_piece(frontier, ANY_ERA, stage_id_of(stage, ground)))
            return is_bare_rock(stage, piece);
    }
    return false;
}

bool is_wall_or_roof(const Frontier *frontier, const Piece *piece)
{
    const Box box = piece->box;
    return box.top - box.bottom > box.right - box.left ? is_bare_rock(frontier->facts->stage, piece)
                                                       : is_roof(frontier, piece);
}

static Length distance_to_finish(const Stage *stage, PieceId id)
{
    const Box box = stage_piece(stage, id)->range;
    const Point mill = piece_point(stage_piece(stage, stage->finish));
    return abs64(clamp64(mill.x, box.left, box.right) - mill.x) + abs64(box.top - mill.y);
}

bool skyline_nearest_miss(const Skyline *skyline, const Frontier *frontier, Miss *miss)
{
    const Stage *stage = frontier->facts->stage;
    Box covered = {INT64_MAX, INT64_MIN, stage->abyss, INT64_MIN};
    for (const SkylinePoint *point = skyline->columns; point < skyline->columns + skyline->count;
         point++)
        covered = point->seen ? box_union(covered, box_at(point->at)) : covered;
    if (covered.left > covered.right)
        return false;

    Length best = INT64_MAX;
    PieceQuery query =
        stage_query(stage, box_grown(covered, 5 * MARGIN, 0, 5 * MARGIN), TRAITS_GROUND);
    for (const Piece *piece; (piece = index_next(&query));) {
        Miss candidate;
        if (frontier_has_piece(frontier, ANY_ERA, stage_id_of(stage, piece)) ||
            !frontier_is_standable(frontier, piece) ||
            !skyline_miss(skyline, stage, piece, &candidate))
            continue;
        const bool either = !candidate.both && candidate.too_far && candidate.too_high;
        Length size = either ? min64(candidate.too_far, candidate.too_high)
                             : candidate.too_far + candidate.too_high;
        /* Ground that leads away from the windmill is more likely scenery. */
        if (distance_to_finish(stage, candidate.target) >=
            distance_to_finish(stage, candidate.source))
            size += 5 * UNIT;
        if (size < best || (size == best && candidate.target < miss->target)) {
            best = size;
            *miss = candidate;
        }
    }
    return best != INT64_MAX;
}

void miss_describe_size(Buffer *out, const Miss *miss)
{
    if (miss->too_far)
        buffer_format(out, "%s too far", length_text(miss->too_far).text);
    if (miss->too_far && miss->too_high)
        buffer_add_string(out, miss->both ? " and " : " or ");
    if (miss->too_high)
        buffer_format(out, "%s too high", length_text(miss->too_high).text);
}

void miss_describe(Buffer *out, const Stage *stage, const Miss *miss)
{
    buffer_format(out, "%s is ", piece_mention(stage_piece(stage, miss->target)).text);
    miss_describe_size(out, miss);
    buffer_format(out, " from %s", piece_mention(stage_piece(stage, miss->source)).text);
}
