#include "editor/editing.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "editor/wiring.h"
#include "level/stage_text.h"

/* A stage has just one of these. */
static bool kind_is_single(TypeId kind)
{
    return piece_types[kind]->limit == 1;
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
    if (!editing->base_last_line)
        editing->base_last_line = source_line_count(&stage->source);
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

/* Returns false, having said why, if no line can say that. */
static bool rewrite(const Editing *editing, LineEdits *edits, const Original *original,
                    PieceLine piece)
{
    char *text = stage_text_change_piece(original->text, &piece);
    if (!text)
        notice_show(editing->file->notice, true, "Not done: " WILL_NOT_READ_BACK);
    if (text && strcmp(text, original->text) != 0)
        line_edits_add(edits, original->line, LINE_REPLACE, text);
    else
        free(text);
    return text != NULL;
}

bool editing_add_lines(Editing *editing, Paths *lines)
{
    LineEdits edits = {0};
    const int32_t added = (int32_t)lines->count;
    for (size_t i = 0; i < lines->count; i++)
        line_edits_add(&edits, editing->base_last_line, LINE_ADD_AFTER, lines->items[i]);
    lines->count = 0;
    paths_free(lines);
    if (!added || !apply(editing, &edits))
        return false;
    editing->selection.count = 0;
    for (int32_t line = editing->base_last_line + 1; line <= editing->base_last_line + added;
         line++) {
        const Piece *piece = editing_piece_on(editing, line);
        if (piece) {
            editing_select(editing, line, true);
            editing_open_ply(editing, ply_of(piece->traits));
        }
    }
    return true;
}

int32_t editing_line_of_only(const Editing *editing, TypeId kind)
{
    const Stage *stage = editing->file->stage;
    const Group *group = &stage->groups[kind];
    return kind_is_single(kind) && group->count ? stage_piece(stage, group->items[0])->line : 0;
}

static bool move_only(Editing *editing, int32_t line, const PieceLine *piece)
{
    LineEdits edits = {0};
    editing->selection.count = 0;
    editing_select(editing, line, true);
    line_edits_add(
        &edits, line, LINE_REPLACE,
        stage_text_change_piece(source_line(&editing->file->stage->source, line), piece));
    return apply(editing, &edits);
}

bool editing_place(Editing *editing, const PieceLine *pieces, size_t count)
{
    const int32_t only = count == 1 ? editing_line_of_only(editing, pieces->kind) : 0;
    if (only && only <= editing->base_last_line) /* and was not added by this gesture */
        return move_only(editing, only, pieces);
    Paths lines = {0};
    for (size_t i = 0; i < count; i++) {
        Buffer text = {0};
        piece_write(&text, &pieces[i]);
        LIST_PUSH(&lines, buffer_take(&text));
    }
    return editing_add_lines(editing, &lines);
}

bool editing_move(Editing *editing, Position by, bool onto_ground)
{
    LineEdits edits = {0};
    for (size_t i = 0; i < editing->originals.count; i++) {
        PieceLine piece = shape_moved(editing->originals.items[i].piece, by);
        if (onto_ground && editing->originals.count == 1 && (by.x || by.y))
            piece = shape_grounded(piece, editing->file->stage);
        rewrite(editing, &edits, &editing->originals.items[i], piece);
    }
    return apply(editing, &edits);
}

bool editing_reshape(Editing *editing, PieceLine piece)
{
    LineEdits edits = {0};
    return editing->originals.count == 1 &&
           rewrite(editing, &edits, &editing->originals.items[0], piece) && apply(editing, &edits);
}

bool editing_write_back(Editing *editing)
{
    LineEdits edits = {0};
    bool whole = true;
    for (size_t i = 0; i < editing->originals.count; i++) {
        const Original *original = &editing->originals.items[i];
        whole = rewrite(editing, &edits, original, original->piece) && whole;
    }
    return apply(editing, &edits) && whole;
}

/* --- Single steps --- */

/* Round where the selected pieces are written. It is inside out if none has a place. */
static Box selection_box(const Editing *editing, bool with_pictures)
{
    Box whole = {INT64_MAX, INT64_MIN, INT64_MAX, INT64_MIN};
    for (size_t i = 0; i < editing->selection.count; i++) {
        const Piece *piece = editing_piece_on(editing, editing->selection.items[i]);
        if (piece && !piece_is(piece, TRAIT_PLACELESS))
            whole = box_union(whole, with_pictures ? piece_outline(piece) : piece->box);
    }
    return whole;
}

bool editing_duplicate(Editing *editing)
{
    editing_begin_gesture(editing);
    const Box whole = selection_box(editing, true);
    const Length width = whole.left <= whole.right ? whole.right - whole.left : 0;
    Paths lines = {0};
    for (size_t i = 0; i < editing->originals.count; i++) {
        const PieceLine piece = shape_moved(editing->originals.items[i].piece,
                                            (Position){(width / UNIT + 1) * MILLI_ONE, 0});
        Buffer text = {0};
        if (kind_is_single(piece.kind))
            continue;
        piece_write(&text, &piece);
        LIST_PUSH(&lines, buffer_take(&text));
    }
    return editing_add_lines(editing, &lines);
}

bool editing_mirror(Editing *editing)
{
    editing_begin_gesture(editing);
    const Box whole = selection_box(editing, false);
    const Milli twice_axis =
        whole.left <= whole.right ? length_to_milli(whole.left + whole.right) : 0;
    for (size_t i = 0; i < editing->originals.count; i++)
        editing->originals.items[i].piece =
            shape_mirrored(editing->originals.items[i].piece, twice_axis);
    return editing_write_back(editing);
}

bool editing_delete(Editing *editing)
{
    editing_begin_gesture(editing);
    LineEdits edits = {0};
    for (size_t i = 0; i < editing->originals.count; i++) {
        if (!kind_is_single(editing->originals.items[i].piece.kind))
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

bool editing_all_have(const Editing *editing, TypeId ending)
{
    bool any = false;
    for (size_t i = 0; i < editing->selection.count; i++) {
        const Piece *piece = editing_piece_on(editing, editing->selection.items[i]);
        if (!piece || !kind_takes(piece->written.kind, ending))
            continue;
        if (!line_has(&piece->written, ending))
            return false;
        any = true;
    }
    return any;
}

bool editing_toggle(Editing *editing, TypeId ending)
{
    const PieceType *type = piece_types[ending];
    const bool wanted = !editing_all_have(editing, ending);
    const SignalName signal = signal_for_new(editing->file->stage, type->signal_use);
    editing_begin_gesture(editing);
    for (size_t i = 0; i < editing->originals.count; i++) {
        PieceLine *piece = &editing->originals.items[i].piece;
        *piece = shape_with_ending(*piece, ending, wanted);
        if (type->names_signal && line_has(piece, ending) &&
            !piece->signals[type->signal_use].length)
            piece->signals[type->signal_use] = word_from(signal.text);
        /* Its last motion takes with it the signal that ran it. */
        if (!wanted && !shape_can_use(piece, SIGNAL_WHEN))
            *piece = shape_with_ending(*piece, ending_of_use(SIGNAL_WHEN), false);
    }
    return editing_write_back(editing);
}

bool editing_wire(Editing *editing, const Piece *source, const Piece *user)
{
    if (wire_use(user) == SIGNAL_GIVEN) {
        notice_show(editing->file->notice, true, "Not done: that is %s, which no signal can work.",
                    piece_mention(user).text);
        return false;
    }
    Buffer text = {0};
    editing->selection.count = 0;
    editing_select(editing, user->line, true);
    editing_begin_gesture(editing);
    const bool done =
        editing_reshape(editing, shape_wired(user, source->written.signals[SIGNAL_GIVEN], &text));
    buffer_free(&text);
    return done;
}

static void rename_users(LineEdits *edits, const Stage *stage, const Piece *pieces, size_t count,
                         SignalId signal, Word name)
{
    for (size_t i = 0; i < count; i++) {
        Buffer words = {0};
        const PieceLine line = shape_following(&pieces[i], signal, name, &words);
        const char *old = source_line(&stage->source, pieces[i].line);
        char *text =
            piece_has_signal(&pieces[i], signal) ? stage_text_change_piece(old, &line) : NULL;
        if (text)
            line_edits_add(edits, pieces[i].line, LINE_REPLACE, text);
        buffer_free(&words);
    }
}

bool editing_rename_signal(Editing *editing, SignalId signal, Word name)
{
    const Stage *stage = editing->file->stage;
    LineEdits edits = {0};
    rename_users(&edits, stage, stage->pieces.items, stage->pieces.count, signal, name);
    rename_users(&edits, stage, stage->scenery.items, stage->scenery.count, signal, name);
    return stage_file_edit(editing->file, &edits);
}

const Piece *editing_neighbour(const Editing *editing, const Piece *piece, int direction)
{
    const Stage *stage = editing->file->stage;
    const bool scenery = piece_is(piece, TRAIT_SCENERY);
    const Piece *all = scenery ? stage->scenery.items : stage->pieces.items;
    const ptrdiff_t count = (ptrdiff_t)(scenery ? stage->scenery.count : stage->pieces.count);
    for (ptrdiff_t i = piece - all + direction; i >= 0 && i < count; i += direction) {
        if (all[i].type == piece->type && all[i].line)
            return &all[i];
    }
    return NULL;
}

bool editing_reorder(Editing *editing, int direction)
{
    const Source *source = &editing->file->stage->source;
    const Piece *piece = editing_only_piece(editing);
    const Piece *other = piece ? editing_neighbour(editing, piece, direction) : NULL;
    if (!other)
        return false;
    const int32_t to = other->line;
    LineEdits edits = {0};
    line_edits_add(&edits, piece->line, LINE_REPLACE, mem_copy_string(source_line(source, to)));
    line_edits_add(&edits, to, LINE_REPLACE, mem_copy_string(source_line(source, piece->line)));
    if (!stage_file_edit(editing->file, &edits))
        return false;
    editing->selection.items[0] = to;
    return true;
}

bool editing_set_line(Editing *editing, int32_t line, const char *text)
{
    LineEdits edits = {0};
    line_edits_add(&edits, line, text ? LINE_REPLACE : LINE_REMOVE,
                   text ? mem_copy_string(text) : NULL);
    if (!stage_file_edit(editing->file, &edits))
        return false;
    if (!text || !editing_only_piece(editing))
        editing->selection.count = 0;
    return true;
}

static bool travel(Editing *editing, bool (*step)(StageFile *))
{
    const int32_t lines = source_line_count(&editing->file->stage->source);
    const bool moved = step(editing->file);
    if (lines != source_line_count(&editing->file->stage->source))
        editing->selection.count = 0;
    editing_set_plies(editing, editing->hidden, editing->locked);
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
