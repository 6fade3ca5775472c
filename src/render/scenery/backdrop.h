/* All that is not the stage: the sky or an interior, far scenery, the sea and the weather. */
#ifndef HOP_RENDER_SCENERY_BACKDROP_H
#define HOP_RENDER_SCENERY_BACKDROP_H

#include "render/scenery/landscape.h"
#include "render/scenery/plane.h"
#include "render/scenery/sea.h"
#include "render/scenery/weather.h"

/* Made for one size, scale, stage id and theme. Starts as {0}. */
typedef struct {
    int width, height;
    double scale;
    bool scenic;
    uint64_t seed;
    Sprite *sky; /* or a wallpaper */
    Distance distances[MOST_TIERS];
    Plane planes[MOST_TIERS];
    Sea sea;
    Streaks streaks;
} Backdrop;

void backdrop_draw_behind(Backdrop *backdrop, DrawList *list, Outlook outlook);

/* After the other, in the same picture. */
void backdrop_draw_in_front(const Backdrop *backdrop, DrawList *list, Outlook outlook);

/* Also call it when the theme changes. */
void backdrop_free(Backdrop *backdrop);

#endif
