/* The picture of one spark, which the tallies share. */
#ifndef HOP_RENDER_PIECES_SPARK_ART_H
#define HOP_RENDER_PIECES_SPARK_ART_H

#include "render/gfx/pen.h"

/* At the pen's origin. */
void art_spark(const Pen *pen, double radius);

#endif
