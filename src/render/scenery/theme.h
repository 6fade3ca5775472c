/* A theme: the colours and kinds of scenery that a stage is drawn with, from assets/themes. */
#ifndef HOP_RENDER_SCENERY_THEME_H
#define HOP_RENDER_SCENERY_THEME_H

#include "base/diagnostics.h"
#include "render/gfx/canvas.h"

typedef enum {
    HUE_SKY_TOP,
    HUE_SKY_MIDDLE,
    HUE_SKY_LOW,
    HUE_LIGHT,
    HUE_CLOUD,
    HUE_CLOUD_SHADE,
    HUE_SEA_BACK,
    HUE_SEA_MIDDLE,
    HUE_SEA_FRONT,
    HUE_HAZE,
    HUE_HAZE_TOP,
    HUE_GRASS_LIGHT,
    HUE_GRASS,
    HUE_GRASS_DARK,
    HUE_SHADOW,
    HUE_EARTH_DARK,
    HUE_EARTH_LIGHT,
    HUE_STONE_DARK,
    HUE_STONE_LIGHT,
    HUE_LEAF_LIGHT,
    HUE_LEAF,
    HUE_LEAF_DARK,
    HUE_TRUNK,
    HUE_FLOWER,
    HUE_OTHER_FLOWER,
    HUE_COUNT
} Hue;

typedef enum { LIGHT_SUN, LIGHT_LOW_SUN, LIGHT_MOON, LIGHT_AURORA } Light;
typedef enum { SCENERY_ISLANDS, SCENERY_BALLOONS, SCENERY_LANTERNS, SCENERY_PEAKS } Scenery;
typedef enum { PLANTS_OAK, PLANTS_POPLAR, PLANTS_MUSHROOM, PLANTS_PINE } Plants;
typedef enum { WEATHER_PETALS, WEATHER_LEAVES, WEATHER_FIREFLIES, WEATHER_SNOW } Weather;

typedef struct {
    Colour hues[HUE_COUNT];
    Light light;
    Scenery scenery;
    Plants plants;
    Weather weather;
} Theme;

/* After an error they return false, and the theme must not be used. */
bool theme_read(Theme *theme, const Source *source, Diagnostics *diagnostics);
bool theme_load(Theme *theme, const char *assets, const char *name, Diagnostics *diagnostics);

#endif
