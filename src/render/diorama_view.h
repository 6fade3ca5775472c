/* What a world's own map has besides its stage: the path, the mills, and the wind that they start.
 */
#ifndef HOP_RENDER_DIORAMA_VIEW_H
#define HOP_RENDER_DIORAMA_VIEW_H

#include "render/slumber.h"

/* Call before the cat is drawn. The list's items from `first` on are the land. */
void diorama_draw(Slumber *slumber, const Pen *pen, const Art *art, size_t first);

#endif
