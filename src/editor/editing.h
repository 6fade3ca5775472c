/* The editor's model: a selection of pieces, and the changes that can be made to it. Every change
 * is an edit of the stage's text. It knows nothing of the screen. Starts as {0} with a file. */
#ifndef HOP_EDITOR_EDITING_H
#define HOP_EDITOR_EDITING_H

#include "editor/adjustments.h"
#include "editor/shapes.h"
#include "run/stage_file.h"

typedef struct {
    int32_t line;
    char *text;
    PieceLine piece;
} Original;

typedef struct {
    StageFile *file;
    struct {
        int32_t *items; /* line numbers, in order */
        size_t count, capacity;
    } selection;

    /* A gesture is a run of changes that each start from the same text, and undo as one. */
    Buffer base;
    size_t base_steps;
    int32_t base_last_line; /* that holds a piece */
    struct {
        Original *items;
        size_t count, capacity;
    } originals;
} Editing;

/* The piece on that line, or NULL. */
const Piece *editing_piece_on(const Editing *editing, int32_t line);

/* The selected piece if there is just one, or NULL. */
const Piece *editing_only_piece(const Editing *editing);

bool editing_is_selected(const Editing *editing, int32_t line);
void editing_select(Editing *editing, int32_t line, bool selected);
void editing_select_within(Editing *editing, Box box);

/* The smallest piece whose picture is within `margin` of the point, or NULL. */
const Piece *editing_pick(const Editing *editing, Point point, Length margin);

void editing_begin_gesture(Editing *editing);

/* These continue the gesture. Each returns false if the stage would not be a good one. */
bool editing_place(Editing *editing, PieceLine piece);
bool editing_move(Editing *editing, Position by, bool onto_ground);
bool editing_reshape(Editing *editing, PieceLine piece); /* the only selected one */

/* Each of these is a step of its own. */
bool editing_duplicate(Editing *editing);
bool editing_delete(Editing *editing);
bool editing_toggle(Editing *editing, TypeId ending);
bool editing_set_line(Editing *editing, const char *text);
bool editing_set_heading(Editing *editing, const char *word, const char *value);
bool editing_undo(Editing *editing);
bool editing_redo(Editing *editing);

void editing_free(Editing *editing);

#endif
