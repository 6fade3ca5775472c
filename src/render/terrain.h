/* The parts of a stage that never move, as sprites of the screen's own pixels that are made as they
 * come into view. A frame then costs a few copies however large or detailed the stage is, and the
 * memory is that of a screenful. Starts as {0}. */
#ifndef HOP_RENDER_TERRAIN_H
#define HOP_RENDER_TERRAIN_H

#include "render/pieces/pictures.h"

typedef struct {
    bool made;
    int64_t column, row;
    Sprite *sprite;
} Tile;

/* A window of the world's tiles, which wraps round as the view moves. */
typedef struct {
    Tile *items;
    int columns, rows;
    int size;
    double scale;
    bool as_written; /* a maker sees tracks that a player does not */
} Tiles;

typedef struct {
    Tiles walls, ground;
    PieceList pieces;
    Lands *lands;
} Terrain;

/* They are surveyed at the first asking. */
const Lands *terrain_lands(Terrain *terrain, const Stage *stage);

/* `pen` is the view's. */
void terrain_draw_walls(Terrain *terrain, const Pen *pen, const Art *art);
void terrain_draw(Terrain *terrain, const Pen *pen, const Art *art);

/* Also call it when the stage changes. */
void terrain_free(Terrain *terrain);

#endif
