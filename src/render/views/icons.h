/* The pictures on the editor's palette. */
#ifndef HOP_RENDER_VIEWS_ICONS_H
#define HOP_RENDER_VIEWS_ICONS_H

#include "render/pieces/art.h"

/* Centred on the pen, about 40 across. `tool` may be NO_TOOL, for the pointer. */
void icon_draw(const Pen *pen, const Art *art, int tool);

#endif
