/* The page on top of the menus, over whatever is behind it. */
#ifndef HOP_RENDER_VIEWS_PAGE_VIEW_H
#define HOP_RENDER_VIEWS_PAGE_VIEW_H

#include "render/views/menu_items.h"

/* `time` is in seconds, for what bobs. */
void page_view_draw(const Ui *ui, const App *app, bool with_prompts, double time);

#endif
