/* The buttons, tabs, settings and rows that the menus' pages are made of. */
#ifndef HOP_RENDER_VIEWS_MENU_ITEMS_H
#define HOP_RENDER_VIEWS_MENU_ITEMS_H

#include "render/views/ui.h"
#include "screens/pages.h"

/* The sheet of paper that they lie on. */
void menu_draw_panel(const Ui *ui, Rect panel);

/* The only one of its page, so it has the focus. */
void menu_draw_button(const Ui *ui, Rect rect, const char *label);

void menu_draw_items(const Ui *ui, const App *app, const Layout *layout);

#endif
