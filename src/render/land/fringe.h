/* What makes a grown rim ragged: bumps on its sides, and rock that hangs under it. */
#ifndef HOP_RENDER_LAND_FRINGE_H
#define HOP_RENDER_LAND_FRINGE_H

#include "render/gfx/outline.h"
#include "render/land/patch.h"

#define OUTLINE_WIDTH 0.07

/* Adds a rim's fringe to the patch and draws its outline, which the texture will half cover. A
 * straight rim only adds its two ends to `lines`, to be drawn after that.
 * Rock hangs under it only if its `land` is given, and then clear of wherever the cat may be. */
void fringe_add(Patch *patch, Outline *lines, const Rim *rim, const Land *land);

#endif
