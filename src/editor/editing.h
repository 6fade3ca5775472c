/* The editor's model: a selection of pieces, and the changes that can be made to it. Every change
 * is an edit of the stage's text. It knows nothing of the screen. Starts as {0} with a file. */
#ifndef HOP_EDITOR_EDITING_H
#define HOP_EDITOR_EDITING_H

#include "editor/adjustments.h"
#include "editor/plies.h"
#include "editor/shapes.h"
#include "run/stage_file.h"

#define WILL_NOT_READ_BACK \
    "that text would not read back. A # with a space on each side starts a comment."

/* A selected piece, as it was when the gesture began. */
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
    Plies hidden, locked;
    int32_t scrub; /* the ticks for which moving pieces are shown to have run */

    /* A gesture is a run of changes that each start from the same text, and undo as one. */
    Buffer base;
    size_t base_steps;
    int32_t base_last_line; /* that holds a piece */
    struct {
        Original *items;
        size_t count, capacity;
    } originals;
} Editing;

/* --- selection.c --- */

/* The piece on that line, or NULL. */
const Piece *editing_piece_on(const Editing *editing, int32_t line);

/* The selected piece if there is just one, or NULL. */
const Piece *editing_only_piece(const Editing *editing);

bool editing_is_selected(const Editing *editing, int32_t line);
void editing_select(Editing *editing, int32_t line, bool selected);
void editing_select_within(Editing *editing, Box box);

/* Whether it is in the text, and neither hidden nor locked. */
bool editing_can_take(const Editing *editing, const Piece *piece);

/* The first drops from the selection whatever it hides or locks. */
void editing_set_plies(Editing *editing, Plies hidden, Plies locked);
void editing_open_ply(Editing *editing, Ply ply);

/* How far from where it is written a piece is shown. */
Point editing_offset(const Editing *editing, const Piece *piece);

/* The smallest piece whose picture is within `margin` of the point, with dressing last; or the next
 * after `above`, if that is not NULL. NULL if there is none. */
const Piece *editing_pick(const Editing *editing, Point point, Length margin, const Piece *above);

/* --- editing.c --- */

void editing_begin_gesture(Editing *editing);

/* These continue the gesture. Each returns false if the stage would not be a good one. */
bool editing_place(Editing *editing, const PieceLine *pieces, size_t count);
bool editing_add_lines(Editing *editing, Paths *lines); /* which it takes over */
bool editing_move(Editing *editing, Position by, bool onto_ground);
bool editing_reshape(Editing *editing, PieceLine piece); /* the only selected one */
bool editing_write_back(Editing *editing); /* the originals, which the caller has changed */

/* The line of the stage's one piece of a single kind, or 0. */
int32_t editing_line_of_only(const Editing *editing, TypeId kind);

/* Whether all the selected pieces that can have it do, and there are some. */
bool editing_all_have(const Editing *editing, TypeId ending);

/* The next of its kind in the text, or for -1 the last; or NULL. */
const Piece *editing_neighbour(const Editing *editing, const Piece *piece, int direction);

/* Each of these is a step of its own. */
bool editing_duplicate(Editing *editing);
bool editing_mirror(Editing *editing);
bool editing_delete(Editing *editing);
bool editing_toggle(Editing *editing, TypeId ending);
bool editing_wire(Editing *editing, const Piece *source, const Piece *user);
bool editing_rename_signal(Editing *editing, SignalId signal, Word name); /* on all its lines */
bool editing_reorder(Editing *editing, int direction); /* swaps it with that neighbour */
bool editing_set_line(Editing *editing, int32_t line, const char *text); /* NULL removes it */
bool editing_undo(Editing *editing);
bool editing_redo(Editing *editing);

void editing_free(Editing *editing);

#endif
