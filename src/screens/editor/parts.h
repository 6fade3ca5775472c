/* What the editor's files share. Each calls only those above it here. */
#ifndef HOP_SCREENS_EDITOR_PARTS_H
#define HOP_SCREENS_EDITOR_PARTS_H

#include "screens/editor.h"

static inline MenuAction edit_action(EditCommand command, int argument)
{
    return (MenuAction){(int)command, argument};
}

/* canvas.c */
void canvas_fit(Editor *editor);
void canvas_pan(Editor *editor, double right, double down);
void canvas_zoom(Editor *editor, double notches); /* about the pointer */
void canvas_centre_on(Editor *editor, Box box);
Position canvas_middle(const Editor *editor);
Position canvas_snap(const Editor *editor, Position at); /* to an edge of the ground, or the grid */
const Piece *canvas_pick(const Editor *editor, ScreenPoint point, const Piece *above);

/* problems.c */
/* The solver's; 0 until it has one. */
Milli suggested_par(const Editor *editor);

/* typing.c */
void typing_open(Editor *editor, MenuAction action);

/* Whether the field has a panel of its own, and is not in the inspector or the browser. */
bool typing_is_apart(const Editor *editor);
void typing_lay_out(const Editor *editor, Layout *layout);

/* browser.c */
void browser_open(Editor *editor, GalleryKind kind);
void browser_choose(Editor *editor, int exhibit);
void browser_choose_typed(Editor *editor);
void browser_lay_out(const Editor *editor, Layout *layout);

/* form.c: the inspector's rows, from the top down. */
typedef struct {
    Layout *layout;
    double left, width, top;
    double chips_left; /* where the next goes, or 0 if their row has not been begun */
} Form;

void form_add_heading(Form *form, const char *title, const char *aside);
void form_add_text(Form *form, Emphasis emphasis, const char *text);
Widget *form_add_field(Form *form, const char *label, const char *value, MenuAction action);
Widget *form_add_stepper(Form *form, const char *label, const char *value, MenuAction action,
                         MenuAction less, MenuAction more);
Widget *form_add_button(Form *form, const char *label, const char *value, MenuAction action);
Widget *form_add_check(Form *form, const char *label, bool on, MenuAction action);

/* Small buttons, which fill as many rows as they need. */
Widget *form_add_chip(Form *form, const char *label, MenuAction action, const char *tip);

/* A cross at the right of the last heading. */
void form_add_remover(Form *form, MenuAction action, const char *tip);
void form_end_chips(Form *form);

/* piece_sheet.c, stage_sheet.c and inspector.c */
void piece_sheet_lay_out(const Editor *editor, Form *form);
void tool_sheet_lay_out(const Editor *editor, Form *form);
void stage_sheet_lay_out(const Editor *editor, Form *form);
void inspector_lay_out(const Editor *editor, Layout *layout);

/* Then come bars.c and commands.c, then pointer.c, and last keys.c. */
EditCommand pointer_input(Editor *editor, const Input *input);

#endif
