/* Where a prop's moving part is. It follows from the time, so nothing need be remembered. */
#ifndef HOP_RENDER_PROPS_MOTION_H
#define HOP_RENDER_PROPS_MOTION_H

#include "render/props/prop_art.h"

/* The pen for a part's steps, from the pen for the part. */
Pen prop_part_pen(const Pen *pen, const Art *art, const PropLook *look, const PropStep *part);

/* Seconds on the prop's own clock, which stands still under reduced motion. */
double prop_time(const Art *art, uint64_t seed);

#endif
