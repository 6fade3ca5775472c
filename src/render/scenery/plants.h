/* The trees and flowers that grow by themselves on turf. */
#ifndef HOP_RENDER_SCENERY_PLANTS_H
#define HOP_RENDER_SCENERY_PLANTS_H

#include "render/pieces/art.h"

#define TALLEST_PLANT 3.2

/* Along a straight stretch of ground, from left to right. */
void plants_draw(const Pen *pen, const Art *art, Vec from, Vec to);

#endif
