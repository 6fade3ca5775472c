/* How widgets look among a maker's tools. */
#ifndef HOP_RENDER_VIEWS_TOOL_WIDGETS_H
#define HOP_RENDER_VIEWS_TOOL_WIDGETS_H

#include "render/pieces/art.h"
#include "render/views/ui.h"

/* `art` is for a palette. */
void tool_widget_draw(const Ui *ui, const Widget *widget, bool pointed_at, const Art *art);

/* What one is for, beside it. It may be NULL. */
void widgets_draw_tip(const Ui *ui, const Widget *widget);

/* The same, as near to it as it can be within `room`. */
void widgets_draw_tip_within(const Ui *ui, const Widget *widget, Rect room);

#endif
