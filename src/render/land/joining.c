#include "render/land/joining.h"

#include <stdlib.h>

#include "base/memory.h"

enum { LINE_KEYS = 3 };

/* Worked out once for each part, since the editor sorts them all at every step of a drag. */
typedef struct {
    int64_t line[LINE_KEYS]; /* equal for parts that may be joined, if they meet */
    double from;             /* along that */
    const Rim *rim;
} Part;

static double along_line(const Rim *rim, Vec point)
{
    return rim_is_upright(rim) ? point.y : point.x;
}

static Part part_of(const Rim *rim)
{
    const Piece *piece = rim->piece;
    const bool top = rim->side == SIDE_TOP;
    const Grade grade = top ? piece_grade(piece) : 0;
    /* Where its line meets an axis, from numbers that no cutting has blurred. */
    const double height = top ? units(piece_top_at(piece, piece->box.left)) -
                                    units(piece->box.left) * (double)grade / (double)GRADE_ONE
                              : rim->from.y;
    const int64_t sort = ((int64_t)rim->side * FABRIC_COUNT + rim->fabric) * 3 + rim->facing;
    return (Part){{2 * sort + (top && piece_is(piece, TRAIT_CONVEYS)), grade,
                   llround((rim_is_upright(rim) ? rim->from.x : height) * 500)},
                  along_line(rim, rim->from),
                  rim};
}

static int by_line(const Part *a, const Part *b)
{
    int i = 0;
    while (i < LINE_KEYS - 1 && a->line[i] == b->line[i])
        i++;
    return sign64(a->line[i] - b->line[i]);
}

static int in_joining_order(const void *first, const void *second)
{
    const Part *a = first;
    const Part *b = second;
    const int apart = by_line(a, b);
    const int ahead = (a->from > b->from) - (a->from < b->from);
    return apart ? apart : (ahead ? ahead : a->rim->piece->line - b->rim->piece->line);
}

void land_join_rims(Land *land)
{
    const size_t count = land->rims.count;
    if (!count)
        return;
    Part *parts = mem_alloc(count, sizeof *parts);
    Rim *joined = mem_alloc(count, sizeof *joined);
    RimShare *shares = mem_alloc(count, sizeof *shares);
    for (size_t i = 0; i < count; i++)
        parts[i] = part_of(&land->rims.items[i]);
    qsort(parts, count, sizeof *parts, in_joining_order);
    Rim *last = joined;
    *last = *parts[0].rim;
    for (size_t i = 0; i < count; i++) {
        const Rim *rim = parts[i].rim;
        if (i && (by_line(&parts[i - 1], &parts[i]) ||
                  parts[i].from > along_line(last, last->to) + 0.01))
            *++last = *rim;
        else if (along_line(rim, rim->to) > along_line(last, last->to))
            last->to = rim->to;
        last->thickness = fmax(last->thickness, rim->thickness);
        shares[rim - land->rims.items] = (RimShare){rim->piece->line, (int32_t)(last - joined)};
    }
    free(parts);
    free(land->rims.items);
    land->rims.items = joined;
    land->rims.count = (size_t)(last - joined) + 1;
    land->shares.items = shares;
    land->rims.capacity = land->shares.count = land->shares.capacity = count;
}
