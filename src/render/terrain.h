/* The parts of a stage that never move, as sprites of the screen's own pixels that are made as they
 * come into view. A frame then costs a few copies however large or detailed the stage is, and the
 * memory is that of a screenful. Starts as {0}. */
#ifndef HOP_RENDER_TERRAIN_H
#define HOP_RENDER_TERRAIN_H

#include "render/pieces/pictures.h"

typedef enum { TILE_UNMADE, TILE_FRESH, TILE_IN_DOUBT /* made for another stage */ } TileState;

typedef struct {
    TileState state;
    Point place;              /* its column and row */
    uint64_t imprint, recipe; /* hashes: of what it was painted from, and of what that gave */
    Sprite *sprite;
} Tile;

/* A window of the world's tiles, which wraps round as the view moves. */
typedef struct {
    Tile *items;
    int columns, rows;
    int size;
    double scale;
    bool as_written; /* a maker sees tracks that a player does not */
    Plies hidden;
} Tiles;

typedef struct {
    Tiles walls, ground;
    PieceList pieces;
    Lands *lands;
    Imprint *imprint;
} Terrain;

/* Gives the art its stage's lands and imprint, which are worked out at the first asking. */
void terrain_survey(Terrain *terrain, Art *art);

/* `pen` is the view's. */
void terrain_draw_walls(Terrain *terrain, const Pen *pen, const Art *art);
void terrain_draw(Terrain *terrain, const Pen *pen, const Art *art);

/* The tiles that look the same in the next stage are kept. */
void terrain_change_stage(Terrain *terrain);

void terrain_free(Terrain *terrain);

#endif
