/* Where a model player fell, on a map or in the editor. */
#ifndef HOP_RENDER_VIEWS_FALLS_VIEW_H
#define HOP_RENDER_VIEWS_FALLS_VIEW_H

#include "playtest/playtest.h"
#include "render/views/annotations.h"

/* A cross for each fall. */
void falls_draw(const Markup *markup, const Playtest *playtest);

/* The share of attempts that fell, on the worst hops. */
void falls_draw_rates(const Markup *markup, const Playtest *playtest);

#endif
