/* What a surface is drawn as, and in which colours. */
#ifndef HOP_RENDER_LAND_FABRIC_H
#define HOP_RENDER_LAND_FABRIC_H

#include "level/stage.h"

/* In the order of drawing: what grew there, and then what was built on it. */
typedef enum {
    FABRIC_STONE,
    FABRIC_EARTH,
    FABRIC_CRYSTAL,
    FABRIC_ICE,
    FABRIC_COMB,
    FABRIC_BRICK,
    FABRIC_TIMBER,
    FABRIC_BARS,
    FABRIC_COUNT
} Fabric;

typedef struct {
    Colour line, dark, light;
} Palette;

/* Its material's, unless it is ice. */
Fabric fabric_of(const Stage *stage, const Piece *piece);

static inline bool fabric_is_built(Fabric fabric)
{
    return fabric >= FABRIC_COMB;
}

/* Whether grass grows on it, out of doors. */
static inline bool fabric_is_fertile(Fabric fabric)
{
    return fabric <= FABRIC_EARTH;
}

Palette fabric_palette(const Theme *theme, Fabric fabric);

/* Dim and flat, so that it cannot be taken for ground. */
Palette fabric_wall_palette(const Theme *theme, Fabric fabric);

#endif
