/* Far buildings and trees. Each stands on the pen's origin and goes a little below it, with its
 * light side toward +x. */
#ifndef HOP_RENDER_SCENERY_BUILDINGS_H
#define HOP_RENDER_SCENERY_BUILDINGS_H

#include "render/scenery/distance.h"

typedef struct {
    Colour wall, shade, roofs[2], window, sail;
} BuildingColours;

/* Whitewash and red tiles in the daylight; and dark against the sky, with the lamps lit. */
BuildingColours buildings_by_day(const Distance *distance);
BuildingColours buildings_at_dusk(const Distance *distance);

/* About a unit wide. */
void far_house(const Pen *pen, const BuildingColours *colours, int storeys, Random *random);

/* With a spire or a dome above `height`. */
void far_tower(const Pen *pen, const BuildingColours *colours, double height, Random *random);

/* Unlike the one that ends a stage, it is a plain cone with cloth sails. */
void far_windmill(const Pen *pen, const BuildingColours *colours);
void far_windmill_sails(const Pen *pen, const BuildingColours *colours, double angle);

/* A broken arch between stumps of columns, about four units wide. */
void far_ruin(const Pen *pen, Colour stone, Colour lit, Random *random);

/* About a unit tall. */
void far_tree(const Pen *pen, Colour leaves, Colour lit);
void far_pine(const Pen *pen, Colour needles);

#endif
