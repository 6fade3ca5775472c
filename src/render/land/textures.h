/* The grain of each fabric. All lie on grids over the whole world, so neighbours are one mass. */
#ifndef HOP_RENDER_LAND_TEXTURES_H
#define HOP_RENDER_LAND_TEXTURES_H

#include "render/land/patch.h"

typedef void Texture(const Patch *patch);

/* In grown_textures.c */
Texture texture_earth, texture_stone, texture_crystal;

/* In built_textures.c */
Texture texture_comb, texture_brick, texture_timber, texture_bars;

#endif
