/* Lays colours over a stretch of a row. Most of the composer's time is spent here. */
#ifndef HOP_RENDER_GFX_SPAN_H
#define HOP_RENDER_GFX_SPAN_H

#include "render/gfx/canvas.h"

void span_fill(Colour *pixels, int count, Colour colour);

/* The colours are first multiplied by `tint`. */
void span_blend(Colour *pixels, int count, const Colour *colours, Colour tint);

#endif
