/* What makes a grown rim ragged: bumps on its sides, and rock that hangs under it. */
#ifndef HOP_RENDER_LAND_FRINGE_H
#define HOP_RENDER_LAND_FRINGE_H

#include "render/gfx/outline.h"
#include "render/land/patch.h"

/* The outline is this wide, and with its bumps it strays at most 0.15 from a side. */
#define OUTLINE_WIDTH 0.07

/* Adds the fringe of a rim to the patch, and the ends of each stretch of its outline to `lines`.
 * Rock hangs under it only if it `floats`, and then clear of wherever the cat may be. */
void fringe_add(Patch *patch, Outline *lines, const Rim *rim, bool floats);

#endif
