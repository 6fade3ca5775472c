/* What the editor draws over the stage: the selection, its handles, the labels and the tool. */
#ifndef HOP_RENDER_VIEWS_EDIT_MARKS_H
#define HOP_RENDER_VIEWS_EDIT_MARKS_H

#include "render/pieces/art.h"
#include "render/views/labels.h"
#include "screens/editor.h"

/* `pointed` may be NULL. */
void edit_marks_draw_selection(const Markup *markup, const Editor *editor, const Piece *pointed);

/* Line numbers and slack, only for the selection, the pointer and what has a problem. With no
 * verdict there is no slack. */
void edit_marks_draw_labels(const Markup *markup, const Editor *editor, const Piece *pointed,
                            const Verdict *verdict, Crowd *crowd);

/* The box that is being dragged or what the tool would place, and what the pointer is at. */
void edit_marks_draw_pointer(const Markup *markup, const Editor *editor, const Art *art);

#endif
