/* The editor's screen. */
#ifndef HOP_RENDER_VIEWS_EDITOR_VIEW_H
#define HOP_RENDER_VIEWS_EDITOR_VIEW_H

#include "render/renderer.h"

void editor_view_draw(const Renderer *renderer, Canvas *canvas, const App *app, double blend);

#endif
