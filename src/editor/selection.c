/* Which pieces the editor's changes are for, and which the pointer is on. */
#include "editor/editing.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static int by_line(const void *line, const void *piece)
{
    return sign64(*(const int32_t *)line - ((const Piece *)piece)->line);
}

const Piece *editing_piece_on(const Editing *editing, int32_t line)
{
    const Stage *stage = editing->file->stage;
    const StageScenery *scenery = &stage->scenery;
    if (!line) /* it stands in for one that the text lacks */
        return NULL;
    const Piece *piece =
        bsearch(&line, stage->pieces.items, stage->pieces.count, sizeof(Piece), by_line);
    return piece || !scenery->count
               ? piece
               : bsearch(&line, scenery->items, scenery->count, sizeof(Piece), by_line);
}

const Piece *editing_only_piece(const Editing *editing)
{
    return editing->selection.count == 1 ? editing_piece_on(editing, editing->selection.items[0])
                                         : NULL;
}

/* Where the line is in the selection, or would go. */
static size_t place_in_selection(const Editing *editing, int32_t line)
{
    size_t low = 0;
    for (size_t high = editing->selection.count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (editing->selection.items[middle] < line)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

bool editing_is_selected(const Editing *editing, int32_t line)
{
    const size_t at = place_in_selection(editing, line);
    return at < editing->selection.count && editing->selection.items[at] == line;
}

void editing_select(Editing *editing, int32_t line, bool selected)
{
    if (selected == editing_is_selected(editing, line))
        return;
    const size_t at = place_in_selection(editing, line);
    if (selected)
        LIST_PUSH(&editing->selection, line);
    int32_t *place = editing->selection.items + at;
    const size_t after = (editing->selection.count - at - 1) * sizeof *place;
    if (selected) {
        memmove(place + 1, place, after);
        *place = line;
    } else {
        memmove(place, place + 1, after);
        editing->selection.count--;
    }
}

bool editing_can_take(const Editing *editing, const Piece *piece)
{
    return piece->line && !plies_hold(editing->hidden | editing->locked, piece);
}

void editing_set_plies(Editing *editing, Plies hidden, Plies locked)
{
    editing->hidden = hidden;
    editing->locked = locked;
    size_t kept = 0;
    for (size_t i = 0; i < editing->selection.count; i++) {
        const Piece *piece = editing_piece_on(editing, editing->selection.items[i]);
        if (piece && editing_can_take(editing, piece))
            editing->selection.items[kept++] = piece->line;
    }
    editing->selection.count = kept;
}

void editing_open_ply(Editing *editing, Ply ply)
{
    editing->hidden &= (Plies) ~(1U << ply);
    editing->locked &= (Plies) ~(1U << ply);
}

Point editing_offset(const Editing *editing, const Piece *piece)
{
    return editing->scrub ? piece_offset(piece, editing->scrub) : (Point){0, 0};
}

void editing_select_within(Editing *editing, Box box)
{
    const Stage *stage = editing->file->stage;
    for (const Piece *piece = stage->pieces.items;
         piece < stage->pieces.items + stage->pieces.count; piece++) {
        if (editing_can_take(editing, piece) && box_touches(piece_outline(piece), box))
            editing_select(editing, piece->line, true);
    }
    /* Scenery lies behind everything, so a box that only crosses some is not meant for it. */
    for (size_t i = 0; i < stage->scenery.count; i++) {
        const Piece *piece = &stage->scenery.items[i];
        const Box outline = piece_outline(piece);
        if (editing_can_take(editing, piece) &&
            box_holds(box, (Point){outline.left, outline.bottom}) &&
            box_holds(box, (Point){outline.right, outline.top}))
            editing_select(editing, piece->line, true);
    }
}

/* Of the pieces under the pointer, the one with the least is taken first. */
typedef struct {
    Length size;
    int32_t line;
} Claim;

#define NO_CLAIM ((Claim){INT64_MAX, 0})
#define LESSER_CLAIM (INT64_MAX / 8)

static bool comes_before(Claim claim, Claim other)
{
    return claim.size != other.size ? claim.size < other.size : claim.line > other.line;
}

/* Of a box that shows only as its outline, with a mark in the middle. */
static bool is_in_the_hollow(Box box, Point point, Length margin)
{
    const Length rim = margin + UNIT / 4;
    const Box middle = box_at((Point){(box.left + box.right) / 2, (box.bottom + box.top) / 2});
    return box_holds(box_grown(box, -rim, -rim, -rim), point) &&
           !box_holds(box_grown(middle, 2 * rim, 2 * rim, 2 * rim), point);
}

static Claim claim_at(const Piece *piece, Point point, Length margin)
{
    Box outline = piece_outline(piece);
    if (piece_is(piece, TRAIT_TILTED))
        outline.top = piece_top_at(piece, point.x);
    /* One-way ground can also be taken by what hangs under it, if nothing else is there. */
    const bool squarely = box_holds(box_grown(outline, margin, margin, margin), point);
    const bool underneath =
        piece_is(piece, TRAIT_ONE_WAY) &&
        box_holds(
            box_grown(outline, 0, clamp64((outline.right - outline.left) / 3, UNIT, 3 * UNIT), 0),
            point);
    if ((!squarely && !underneath) ||
        (piece_is(piece, TRAIT_LEANS) && is_in_the_hollow(outline, point, margin)))
        return NO_CLAIM;
    const int rank = !squarely + 2 * piece_is(piece, TRAIT_SCENERY);
    return (Claim){outline.right - outline.left + outline.top - outline.bottom +
                       rank * LESSER_CLAIM,
                   piece->line};
}

/* Where it is written, or where it has got to. */
static Claim claim_of(const Editing *editing, const Piece *piece, Point point, Length margin)
{
    const Point offset = editing_offset(editing, piece);
    const Claim written = claim_at(piece, point, margin);
    const Claim shown = claim_at(piece, (Point){point.x - offset.x, point.y - offset.y}, margin);
    if (!editing_can_take(editing, piece))
        return NO_CLAIM;
    return comes_before(shown, written) ? shown : written;
}

const Piece *editing_pick(const Editing *editing, Point point, Length margin, const Piece *above)
{
    const Stage *stage = editing->file->stage;
    const Box near = box_grown(box_at(point), UNIT + margin, 4 * UNIT + margin, 4 * UNIT + margin);
    const Claim passed = above ? claim_of(editing, above, point, margin) : (Claim){-1, 0};
    PieceQuery queries[] = {stage_query(stage, near, TRAITS_ALL),
                            stage_query_scenery(stage, near, TRAITS_ALL)};
    const Piece *best = NULL;
    Claim least = NO_CLAIM;
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        for (const Piece *piece; (piece = index_next(&queries[i]));) {
            const Claim claim = claim_of(editing, piece, point, margin);
            if (comes_before(passed, claim) && comes_before(claim, least)) {
                best = piece;
                least = claim;
            }
        }
    }
    return best;
}
