/* The map of a world, over its scene. */
#ifndef HOP_RENDER_VIEWS_PAGE_MAP_H
#define HOP_RENDER_VIEWS_PAGE_MAP_H

#include "render/views/menu_items.h"

void page_map_draw(const Ui *ui, const App *app, const Layout *layout, double time);

#endif
