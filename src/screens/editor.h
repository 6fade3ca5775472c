/* The state of the edit screen, which turns the pointer and the keys into changes to its model. Its
 * parts are in editor/. */
#ifndef HOP_SCREENS_EDITOR_H
#define HOP_SCREENS_EDITOR_H

#include "editor/hill.h"
#include "editor/palette.h"
#include "editor/stage_settings.h"
#include "run/background_check.h"
#include "script/placement.h"
#include "ui/text_field.h"
#include "ui/widgets.h"

#define EDITOR_TOP_BAR 46.0
#define EDITOR_PALETTE 100.0
#define INSPECTOR_WIDTH 276.0

/* With a MenuAction, the comments give its argument. */
typedef enum {
    EDIT_NOTHING,
    /* The screen sees to these. */
    EDIT_SAVE,
    EDIT_PLAY,
    EDIT_PLAY_HERE,
    EDIT_TUNE,
    EDIT_MENU,
    EDIT_PACK,
    EDIT_QUIT,
    EDIT_FALLS,
    EDIT_PLAYER,
    EDIT_FLOCK,

    /* These change only what is shown. */
    EDIT_TRAY, /* a Tray */
    EDIT_TOOL, /* its number, or NO_TOOL */
    EDIT_SNAP,
    EDIT_FIT,
    EDIT_HELP,
    EDIT_ROUTE,
    EDIT_INSPECTOR,
    EDIT_SHEET, /* an InspectorSheet */
    EDIT_HIDE,  /* a Ply */
    EDIT_LOCK,  /* the same */
    EDIT_ROLL,
    EDIT_SCRUB,
    EDIT_SCROLL, /* a Scroller */
    EDIT_GO_TO,  /* a line */
    EDIT_SELECT_ALL,

    EDIT_BROWSE, /* a GalleryKind */
    EDIT_CHOOSE, /* an exhibit's place */
    EDIT_FILTER,
    EDIT_CLOSE,

    /* These open the field. */
    EDIT_TEXT, /* what the piece says, or else its line */
    EDIT_LINE, /* a line */
    EDIT_NOTE,
    EDIT_NUMBER,      /* which of the piece's */
    EDIT_SIGNAL_NAME, /* a SignalUse */
    EDIT_SETTING,     /* a StageSetting */
    EDIT_KEEP,
    EDIT_CANCEL,

    EDIT_UNDO,
    EDIT_REDO,
    EDIT_COPY,
    EDIT_CUT,
    EDIT_PASTE, /* a PastePlace */
    EDIT_DUPLICATE,
    EDIT_MIRROR,
    EDIT_DELETE,
    EDIT_DROP_LINE,    /* a line */
    EDIT_REORDER,      /* 1 for later, or -1 */
    EDIT_ENDING,       /* adds or removes one: its TypeId */
    EDIT_SETTING_MORE, /* a StageSetting, as for the next */
    EDIT_SETTING_LESS,
    EDIT_SUGGESTED_PAR,
    EDIT_MORE, /* which of the piece's numbers, as for the next */
    EDIT_LESS,
    EDIT_NEXT_SIGNAL, /* a SignalUse, as for the next */
    EDIT_LAST_SIGNAL,
    EDIT_USE,    /* the SignalUse that it has times SIGNAL_USES, plus the one that it is to have */
    EDIT_POINTS, /* 1 for one more, or -1 */
} EditCommand;

typedef enum { PASTE_AT_POINTER, PASTE_IN_VIEW, PASTE_AS_WRITTEN } PastePlace;

/* What the inspector shows while there is no selection and no tool. */
typedef enum { SHEET_STAGE, SHEET_PROBLEMS } InspectorSheet;

typedef enum { SCROLL_INSPECTOR, SCROLL_BROWSER, SCROLLERS } Scroller;

/* From DRAG_MOVE on, they change the text as they go. */
typedef enum {
    DRAG_NONE,
    DRAG_PAN,
    DRAG_SELECT,
    DRAG_KNOB, /* of a scroll bar, or of the time */
    DRAG_WIRE,
    DRAG_MOVE,
    DRAG_HANDLE,
    DRAG_NUMBER,
    DRAG_PLACE
} Drag;

/* What the buttons for the model player show. The screen keeps it up to date. */
typedef struct {
    const char *player; /* NULL while its falls are not shown */
    bool flocking;
} TestingShown;

typedef struct {
    Editing editing;
    const BackgroundCheck *check; /* or NULL */
    ScreenPoint screen;           /* its size */
    Ruler ruler;
    ScreenPoint centre; /* of the screen, in the world */
    double zoom;        /* screen units to a world unit */
    bool fit_wanted;    /* once the screen's size is known */
    Placement left_at;  /* where the cat was when editing began */

    Tray tray;
    int tool, snap;
    Brush brush;
    bool help, hide_route, hide_inspector, rolling;
    TestingShown testing;
    InspectorSheet sheet;
    bool broken; /* the stage was, when the screen last looked */
    int32_t
        inspected; /* the first selected line, when the inspector was last scrolled to its top */
    double scrolls[SCROLLERS];
    struct {
        uint32_t version;
        int32_t line, scrub;
    } traced; /* what the screen last traced the reach for */

    ScreenPoint pointer;
    Drag drag;
    bool dragged;   /* far enough not to be a click */
    bool reclicked; /* the press was where the last one was, on the piece that that selected */
    ScreenPoint pressed_at;
    Position pressed_on;
    MenuAction held; /* the widget that was last pressed, if it was one */
    Handle handle;
    Stroke stroke;

    TextField field;
    MenuAction field_for;
    Gallery gallery; /* the browser is open while the field is for EDIT_FILTER */
} Editor;

/* --- editor/canvas.c: the stage as it is seen --- */

void editor_start(Editor *editor, StageFile *file);
void editor_free(Editor *editor);
void editor_resize(Editor *editor, ScreenPoint screen);

/* Ends any drag or typing, and drops the selection: its line numbers may no longer be true. */
void editor_interrupt(Editor *editor);

/* The part of the screen that no bar covers. */
Rect editor_canvas(const Editor *editor);

Position editor_position(const Editor *editor, ScreenPoint point);
Milli editor_grid(const Editor *editor);

/* What a click would take; or NULL. */
const Piece *editor_pointed_piece(const Editor *editor);

/* Whether it has a plug to drag a wire from now; and where that is. */
bool editor_has_plug(const Editor *editor, const Piece *piece);
ScreenPoint editor_plug_place(const Editor *editor, const Piece *source);

/* What the tool would place now. It may point into the editor, and the caller frees the items. */
PieceLines editor_preview(const Editor *editor);

/* The ticks that the time's slider covers, or 0 if nothing moves. */
int32_t editor_longest_round(const Editor *editor);

static inline const Stage *editor_stage(const Editor *editor)
{
    return editor->editing.file->stage;
}

static inline bool editor_is_browsing(const Editor *editor)
{
    return editor->field.title && editor->field_for.kind == EDIT_FILTER;
}

/* --- editor/problems.c --- */

/* The stage's errors, its warnings and the solver's findings, in that order. NULL past the last. */
const Diagnostic *editor_problem(const Editor *editor, size_t number);

/* Its line in the stage, or 0 if it is about something else. */
int32_t editor_problem_line(const Editor *editor, const Diagnostic *problem);

/* --- The rest --- */

/* Pointer inputs are in screen units. Each returns what the screen should do, if anything. */
EditCommand editor_input(Editor *editor, const Input *input);
EditCommand editor_command(Editor *editor, EditCommand command, int argument);

/* Puts the typed text into the stage. Returns false, leaving the field open, if it cannot. */
bool editor_accept_text(Editor *editor);

void editor_lay_out(const Editor *editor, Layout *layout);

/* Where the field's text is in that layout, and its size. */
Rect editor_field_box(const Editor *editor, const Layout *layout);
double editor_field_text_size(const Editor *editor);

/* About where unfinished text begins. */
Rect editor_typing_place(const Editor *editor);

#endif
