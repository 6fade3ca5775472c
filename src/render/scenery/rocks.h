/* Far rock: mountains, and land that floats. The light side of each is toward +x. */
#ifndef HOP_RENDER_SCENERY_ROCKS_H
#define HOP_RENDER_SCENERY_ROCKS_H

#include "render/scenery/distance.h"

/* The rock that hangs under a floating land, from the middle of its top. */
void far_underside(const Pen *pen, const Distance *distance, double half_width, double depth,
                   Random *random);

/* The turf over that: a low dome, ragged with bushes. */
double far_turf_height(double half_width, double x);
void far_turf(const Pen *pen, double half_width, Colour turf, Colour bushes, Random *random);

typedef struct {
    double half_width, height;
    double roughness; /* from 0 to 1 */
    double snow;      /* the share of its height that is white */
    bool misty;       /* its foot fades into the mist */
} Mountain;

/* From the middle of its foot. Its summit is straight above. */
void far_mountain(const Pen *pen, const Distance *distance, Mountain mountain, Random *random);

#endif
