#include "editor/editing.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "level/stage_text.h"

/* --- The selection --- */

static int by_line(const void *line, const void *piece)
{
    return sign64(*(const int32_t *)line - ((const Piece *)piece)->line);
}

const Piece *editing_piece_on(const Editing *editing, int32_t line)
{
    const Stage *stage = editing->file->stage;
    const StageScenery *scenery = &stage->scenery;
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

void editing_select_within(Editing *editing, Box box)
{
    const Stage *stage = editing->file->stage;
    for (const Piece *piece = stage->pieces.items;
         piece < stage->pieces.items + stage->pieces.count; piece++) {
        if (box_touches(piece_outline(piece), box))
            editing_select(editing, piece->line, true);
    }
    /* Scenery lies behind everything, so a box that only crosses some is not meant for it. */
    for (size_t i = 0; i < stage->scenery.count; i++) {
        const Box outline = piece_outline(&stage->scenery.items[i]);
        if (box_holds(box, (Point){outline.left, outline.bottom}) &&
            box_holds(box, (Point){outline.right, outline.top}))
            editing_select(editing, stage->scenery.items[i].line, true);
    }
}

static const Piece *smallest_at(PieceQuery query, Point point, Length margin)
{
    const Piece *best = NULL;
    Length best_size = INT64_MAX;
    for (const Piece *piece; (piece = index_next(&query));) {
        Box outline = piece_outline(piece);
        if (piece_is(piece, TRAIT_TILTED))
            outline.top = piece_top_at(piece, point.x);
        /* One-way ground can also be taken by what hangs under it, if nothing else is there. */
        const bool squarely = box_holds(box_grown(outline, margin, margin, margin), point);
        const bool underneath =
            piece_is(piece, TRAIT_ONE_WAY) && box_holds(box_grown(outline, 0, UNIT, 0), point);
        const Length size = outline.right - outline.left + outline.top - outline.bottom +
                            (squarely ? 0 : INT64_MAX / 2);
        if ((squarely || underneath) && (size < best_size || (size == best_size && piece > best))) {
            best = piece;
            best_size = size;
        }
    }
    return best;
}

const Piece *editing_pick(const Editing *editing, Point point, Length margin)
{
    const Stage *stage = editing->file->stage;
    const Box near = box_grown(box_at(point), UNIT + margin, 4 * UNIT + margin, 2 * UNIT + margin);
    const Piece *piece = smallest_at(stage_query(stage, near, TRAITS_ALL), point, margin);
    return piece ? piece : smallest_at(stage_query_scenery(stage, near, TRAITS_ALL), point, margin);
}

/* --- Gestures --- */

static void forget_originals(Editing *editing)
{
    while (editing->originals.count)
        free(editing->originals.items[--editing->originals.count].text);
}

void editing_begin_gesture(Editing *editing)
{
    const Stage *stage = editing->file->stage;
    buffer_copy(&editing->base, &editing->file->document.bytes);
    editing->base_steps = editing->file->document.done;
    editing->base_last_line = stage->pieces.items[stage->pieces.count - 1].line;
    if (stage->scenery.count)
        editing->base_last_line = (int32_t)max64(
            editing->base_last_line, stage->scenery.items[stage->scenery.count - 1].line);
    forget_originals(editing);
    for (size_t i = 0; i < editing->selection.count; i++) {
        const int32_t line = editing->selection.items[i];
        Original original = {.line = line,
                             .text = mem_copy_string(source_line(&stage->source, line))};
        if (stage_text_read_piece(original.text, &original.piece))
            LIST_PUSH(&editing->originals, original);
        else
            free(original.text);
    }
}

static bool apply(Editing *editing, LineEdits *edits)
{
    StageFile *file = editing->file;
    return stage_file_change(file, line_edits_apply(edits, &editing->base),
                             file->document.done > editing->base_steps);
}

static bool rewrite(LineEdits *edits, const Original *original, PieceLine piece)
{
    char *text = stage_text_change_piece(original->text, &piece);
    if (text && strcmp(text, original->text) != 0)
        line_edits_add(edits, original->line, LINE_REPLACE, text);
    else
        free(text);
    return text != NULL;
}

static void add_piece(const Editing *editing, LineEdits *edits, const PieceLine *piece)
{
    Buffer text = {0};
    piece_write(&text, piece);
    line_edits_add(edits, editing->base_last_line, LINE_ADD_AFTER, buffer_take(&text));
}

static bool apply_and_select_added(Editing *editing, LineEdits *edits)
{
    const size_t added = edits->count;
    if (!apply(editing, edits))
        return false;
    editing->selection.count = 0;
    for (size_t i = 1; i <= added; i++)
        editing_select(editing, editing->base_last_line + (int32_t)i, true);
    return true;
}

bool editing_place(Editing *editing, PieceLine piece)
{
    const Stage *stage = editing->file->stage;
    LineEdits edits = {0};
    if (piece_types[piece.kind]->limit != 1) {
        add_piece(editing, &edits, &piece);
        return apply_and_select_added(editing, &edits);
    }
    /* There is only one, so it is moved. */
    const int32_t line = stage_piece(stage, stage->groups[piece.kind].items[0])->line;
    editing->selection.count = 0;
    editing_select(editing, line, true);
    line_edits_add(&edits, line, LINE_REPLACE,
                   stage_text_change_piece(source_line(&stage->source, line), &piece));
    return apply(editing, &edits);
}

bool editing_move(Editing *editing, Position by, bool onto_ground)
{
    LineEdits edits = {0};
    for (size_t i = 0; i < editing->originals.count; i++) {
        PieceLine piece = shape_moved(editing->originals.items[i].piece, by);
        if (onto_ground && editing->originals.count == 1 && (by.x || by.y))
            piece = shape_grounded(piece, editing->file->stage);
        rewrite(&edits, &editing->originals.items[i], piece);
    }
    return apply(editing, &edits);
}

bool editing_reshape(Editing *editing, PieceLine piece)
{
    LineEdits edits = {0};
    if (editing->originals.count != 1)
        return false;
    if (rewrite(&edits, &editing->originals.items[0], piece))
        return apply(editing, &edits);
    notice_show(
        editing->file->notice, true,
        "Not done: that text would not read back. A # with a space on each side starts a comment.");
    return false;
}

/* --- Single steps --- */

bool editing_duplicate(Editing *editing)
{
    editing_begin_gesture(editing);
    Box whole = {INT64_MAX, INT64_MIN, 0, 0};
    for (size_t i = 0; i < editing->originals.count; i++)
        whole = box_union(
            whole, piece_outline(editing_piece_on(editing, editing->originals.items[i].line)));
    LineEdits edits = {0};
    for (size_t i = 0; i < editing->originals.count; i++) {
        const Position beside = {((whole.right - whole.left) / UNIT + 1) * MILLI_ONE, 0};
        const PieceLine piece = shape_moved(editing->originals.items[i].piece, beside);
        if (piece_types[piece.kind]->limit != 1)
            add_piece(editing, &edits, &piece);
    }
    return edits.count && apply_and_select_added(editing, &edits);
}

bool editing_delete(Editing *editing)
{
    editing_begin_gesture(editing);
    LineEdits edits = {0};
    for (size_t i = 0; i < editing->originals.count; i++) {
        if (piece_types[editing->originals.items[i].piece.kind]->limit != 1)
            line_edits_add(&edits, editing->originals.items[i].line, LINE_REMOVE, NULL);
        else
            notice_show(editing->file->notice, true,
                        "The start and the windmill can be moved, but not removed.");
    }
    if (!edits.count || !apply(editing, &edits))
        return false;
    editing->selection.count = 0;
    return true;
}

bool editing_toggle(Editing *editing, TypeId ending)
{
    editing_begin_gesture(editing);
    LineEdits edits = {0};
    for (size_t i = 0; i < editing->originals.count; i++)
        rewrite(&edits, &editing->originals.items[i],
                shape_toggled(editing->originals.items[i].piece, ending, editing->file->stage));
    return apply(editing, &edits);
}

bool editing_set_line(Editing *editing, const char *text)
{
    const Piece *piece = editing_only_piece(editing);
    LineEdits edits = {0};
    if (!piece)
        return false;
    line_edits_add(&edits, piece->line, LINE_REPLACE, mem_copy_string(text));
    return stage_file_edit(editing->file, &edits);
}

bool editing_set_heading(Editing *editing, const char *word, const char *value)
{
    LineEdits edits = {0};
    stage_text_set_heading(&edits, &editing->file->stage->source, word, value);
    editing->selection.count = 0; /* a new line would shift it */
    return stage_file_edit(editing->file, &edits);
}

static bool travel(Editing *editing, bool (*step)(StageFile *))
{
    const int32_t lines = source_line_count(&editing->file->stage->source);
    const bool moved = step(editing->file);
    if (lines != source_line_count(&editing->file->stage->source))
        editing->selection.count = 0;
    return moved;
}

bool editing_undo(Editing *editing)
{
    return travel(editing, stage_file_undo);
}

bool editing_redo(Editing *editing)
{
    return travel(editing, stage_file_redo);
}

void editing_free(Editing *editing)
{
    forget_originals(editing);
    free(editing->originals.items);
    free(editing->selection.items);
    buffer_free(&editing->base);
    *editing = (Editing){0};
}
