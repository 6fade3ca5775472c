/* Widgets, questions and the solver's messages. */
#ifndef HOP_RENDER_VIEWS_PANELS_H
#define HOP_RENDER_VIEWS_PANELS_H

#include "render/pieces/art.h"
#include "render/views/ui.h"
#include "screens/app.h"

/* `art` is for the pictures on tools. */
void panels_draw_widgets(const Ui *ui, const Widgets *widgets, ScreenPoint pointer, const Art *art);

/* What the widget under the pointer is for. */
void panels_draw_tip(const Ui *ui, const Widgets *widgets, ScreenPoint pointer);

/* What is wrong with the file, and the solver's verdict if that is wanted. Returns its bottom. */
double panels_draw_status(const Ui *ui, const App *app, double left, double top, double width,
                          bool with_verdict);

void panels_draw_tuner(const Ui *ui, const App *app);
void panels_draw_question(const Ui *ui, const App *app);

#endif
