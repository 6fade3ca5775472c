/* How widgets look on a page's paper. A maker's tools are dark: tool_widgets.h. */
#ifndef HOP_RENDER_VIEWS_WIDGET_VIEW_H
#define HOP_RENDER_VIEWS_WIDGET_VIEW_H

#include "render/views/tool_widgets.h"

/* `current` has the focus or is under the pointer, and may be NULL. `art` is for a palette. */
void widgets_draw(const Ui *ui, const Layout *layout, const Widget *current, const Art *art);

/* The keys that work a page. */
void widgets_draw_prompts(const Ui *ui, const Layout *layout, const Widget *focused);

/* A page's parts, for views to build on. */
void paper_draw_panel(const Ui *ui, Rect panel);
void paper_draw_banner(const Ui *ui, const Widget *banner);
void paper_draw_row(const Ui *ui, Rect rect, bool focused);
void paper_draw_button(const Ui *ui, Rect rect, const char *label); /* with the focus */

#endif
