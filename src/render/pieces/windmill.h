/* The windmill, for a picture that has more than the one of its stage. */
#ifndef HOP_RENDER_PIECES_WINDMILL_H
#define HOP_RENDER_PIECES_WINDMILL_H

#include "render/pieces/art.h"

#define MILL_HUB_HEIGHT 2.5

/* With its foot at the pen's origin, and an outline so that it stands out when it is small. */
void windmill_draw(const Pen *pen, double angle);

#endif
