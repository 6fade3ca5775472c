/* A theme: the colours and kinds of scenery that a stage is drawn with, from assets/themes. */
#ifndef HOP_LEVEL_THEME_H
#define HOP_LEVEL_THEME_H

#include "base/colour.h"
#include "level/material.h"
#include "level/stage_files.h"

#define DEFAULT_THEME "day"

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

typedef enum {
    LIGHT_SUN,
    LIGHT_LOW_SUN,
    LIGHT_MOON,
    LIGHT_AURORA,
    LIGHT_STARS,
    LIGHT_VEILED,
    LIGHT_NONE
} Light;
typedef enum {
    SCENERY_ISLANDS,
    SCENERY_BALLOONS,
    SCENERY_LANTERNS,
    SCENERY_PEAKS,
    SCENERY_CRAGS,
    SCENERY_CAVE,
    SCENERY_MILL,
    SCENERY_HIVE
} Scenery;
typedef enum { PLANTS_OAK, PLANTS_POPLAR, PLANTS_MUSHROOM, PLANTS_PINE, PLANTS_NONE } Plants;
typedef enum {
    WEATHER_PETALS,
    WEATHER_LEAVES,
    WEATHER_FIREFLIES,
    WEATHER_SNOW,
    WEATHER_BLIZZARD,
    WEATHER_RAIN,
    WEATHER_MOTES,
    WEATHER_DUST,
    WEATHER_NONE
} Weather;
typedef enum { AMBIENCE_NONE, AMBIENCE_WIND, AMBIENCE_WATER, AMBIENCE_CAVE } Ambience;
typedef enum { CLOUDS_SOME, CLOUDS_NONE, CLOUDS_MANY, CLOUDS_OVERCAST } Clouds;
typedef enum { AIR_HAZY, AIR_CLEAR, AIR_MISTY } Air;
typedef enum { CHASER_STORM, CHASER_AVALANCHE } Chaser;

extern const char *const hue_names[HUE_COUNT];

typedef struct {
    Colour hues[HUE_COUNT];
    Light light;
    Scenery scenery;
    Plants plants;
    Weather weather;
    Ambience ambience;
    Clouds clouds;
    Air air;
    Chaser chaser;          /* what a storm is drawn as */
    Material ground, walls; /* of what has no "of" */
} Theme;

/* The finder is for its `like` line. Its `sought` gets the themes that this one is like, the
 * nearest first. After an error it returns false, and the theme must not be used. */
bool theme_read(Theme *theme, const Source *source, const FileFinder *finder);

#endif
