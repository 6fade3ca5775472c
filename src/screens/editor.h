/* The state of the edit screen, which turns the pointer and the keys into changes to its model. */
#ifndef HOP_SCREENS_EDITOR_H
#define HOP_SCREENS_EDITOR_H

#include "editor/editing.h"
#include "script/placement.h"
#include "ui/text_field.h"
#include "ui/widgets.h"

#define EDITOR_TOP_BAR 46.0
#define EDITOR_PALETTE 92.0
#define FIELD_TEXT_SIZE 19.0
#define NO_TOOL (-1)

typedef enum {
    EDIT_NOTHING,
    /* The screen sees to these. */
    EDIT_SAVE,
    EDIT_PLAY,
    EDIT_PLAY_HERE,
    EDIT_MENU,
    EDIT_QUIT,
    EDIT_FALLS,
    EDIT_PLAYER,
    EDIT_FLOCK,

    EDIT_UNDO,
    EDIT_REDO,
    EDIT_TOOL,
    EDIT_SNAP,
    EDIT_FIT,
    EDIT_HELP,
    EDIT_ROUTE,
    EDIT_NAME,
    EDIT_THEME,
    EDIT_FEEL,
    EDIT_MOVE_KEY, /* turns a move on or off; the argument is its FeelKey */
    EDIT_TEXT,
    EDIT_SELECT_ALL,
    EDIT_DUPLICATE,
    EDIT_DELETE,
    EDIT_PATH,
    EDIT_ENDING, /* adds or removes one; the argument is its TypeId */
    EDIT_MORE,   /* the argument is which of the piece's numbers */
    EDIT_LESS,
    EDIT_CYCLE,
    EDIT_SIGNAL, /* the argument is a SignalUse */
    EDIT_POINTS, /* the argument is 1 for one more, or -1 */
} EditCommand;

typedef enum { DRAG_NONE, DRAG_PAN, DRAG_SELECT, DRAG_MOVE, DRAG_HANDLE, DRAG_PLACE } Drag;

/* What the buttons for the model player show. The screen keeps it up to date. */
typedef struct {
    const char *player; /* NULL while its falls are not shown */
    bool flocking;
} TestingShown;

typedef struct {
    Editing editing;
    ScreenPoint screen; /* its size */
    Ruler ruler;
    ScreenPoint centre; /* in the world */
    double zoom;        /* screen units to a world unit */
    bool fit_wanted;    /* once the screen's size is known */
    int tool, snap;
    bool help, hide_route;
    TestingShown testing;
    Placement left_at; /* where the cat was when editing began */

    ScreenPoint pointer;
    Drag drag;
    bool dragged; /* far enough not to be a click */
    ScreenPoint pressed_at;
    Position pressed_on;
    Handle handle;

    TextField field;
    EditCommand field_for;
} Editor;

void editor_start(Editor *editor, StageFile *file);
void editor_free(Editor *editor);

void editor_resize(Editor *editor, ScreenPoint screen);

/* Pointer inputs are in screen units. Returns what the screen should do, if anything. */
EditCommand editor_input(Editor *editor, const Input *input);
EditCommand editor_command(Editor *editor, EditCommand command, int argument);

/* Ends any drag or typing, and drops the selection: its line numbers may no longer be true. */
void editor_interrupt(Editor *editor);

/* Puts the typed text into the stage. Returns false, leaving the field open, if it cannot. */
bool editor_accept_text(Editor *editor);

void editor_lay_out(const Editor *editor, Layout *layout);

/* The bar above the palette, for what is selected. */
void editor_lay_out_selection(const Editor *editor, Layout *layout);

/* The box that the field's text is in, and about where in it unfinished text begins. */
Rect editor_field_box(const Editor *editor);
Rect editor_typing_place(const Editor *editor);

Position editor_position(const Editor *editor, ScreenPoint point);
Milli editor_grid(const Editor *editor);

/* What a click would place now. */
PieceLine editor_preview(const Editor *editor);

#endif
