/* What lies behind a stage, for each choice of a theme's `scenery`. None of it has a crisp, flat
 * top to be taken for ground, or a point to be taken for a spike. */
#ifndef HOP_RENDER_SCENERY_LANDSCAPE_H
#define HOP_RENDER_SCENERY_LANDSCAPE_H

#include "render/scenery/distance.h"

enum { MOST_TIERS = 5 };

typedef struct {
    double parallax; /* its share of the view's motion */
    double haze;
    Vista *still;  /* baked; may be NULL */
    Vista *moving; /* drawn afresh over that; may be NULL */
    double drift;  /* units a second, leftward */
} Tier;

typedef enum { FLOOR_CLOUDS, FLOOR_WATER, FLOOR_GLOOM } Floor;

typedef struct {
    Tier tiers[MOST_TIERS]; /* from the back */
    Floor floor;
    /* A pattern that repeats both ways, in place of the sky. It moves with the first tier. */
    Sprite *(*wallpaper)(const Distance *distance, double scale);
} Landscape;

extern const Landscape meadows_landscape, town_landscape, woods_landscape, peaks_landscape,
    crags_landscape, cave_landscape, mill_landscape, hive_landscape;

Vista clouds_draw_small, clouds_draw_large;

#endif
