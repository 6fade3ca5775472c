/* The small pictures on a maker's buttons. */
#ifndef HOP_RENDER_VIEWS_GLYPHS_H
#define HOP_RENDER_VIEWS_GLYPHS_H

#include "render/gfx/pen.h"
#include "ui/widgets.h"

/* Centred on the pen, about 18 across, on a button of the colour `face`. */
void glyph_draw(const Pen *pen, Glyph glyph, Colour ink, Colour face);

#endif
