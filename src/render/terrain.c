#include "render/terrain.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    TILE_SIZE = 128,
    /* Tiles just out of view are baked ahead, a few a frame, so scrolling never stutters. */
    BAKED_AHEAD_A_FRAME = 2,
};

static void bake(Terrain *terrain, Tile *tile, const Pen *view, const Art *art)
{
    Pen pen = *view;
    pen.canvas = &terrain->scratch;
    pen.origin = (Vec){(double)(-tile->column * TILE_SIZE), (double)(-tile->row * TILE_SIZE)};
    piece_list_visible(&terrain->pieces, &pen, art->stage);
    sprite_free(&tile->sprite);
    if (!terrain->pieces.count)
        return;
    canvas_clear(&terrain->scratch);
    pictures_draw(&terrain->pieces, &pen, art, LAYER_BEHIND, LAYER_FIXTURES);
    tile->sprite = sprite_from(&terrain->scratch);
}

static int64_t wrapped(int64_t value, int size)
{
    return value - floor_div(value, size) * size;
}

void terrain_draw(Terrain *terrain, const Pen *pen, const Art *art)
{
    Canvas *canvas = pen->canvas;
    const int columns = canvas->width / TILE_SIZE + 4;
    const int rows = canvas->height / TILE_SIZE + 4;
    if (columns != terrain->columns || rows != terrain->rows || pen->x_axis.x != terrain->scale) {
        terrain_free(terrain);
        *terrain = (Terrain){.tiles = mem_alloc((size_t)columns * (size_t)rows, sizeof(Tile)),
                             .columns = columns,
                             .rows = rows,
                             .scale = pen->x_axis.x,
                             .scratch = canvas_create(TILE_SIZE, TILE_SIZE)};
    }
    const Point origin = {(int64_t)pen->origin.x, (int64_t)pen->origin.y};
    int ahead = BAKED_AHEAD_A_FRAME;
    for (int i = 0; i < columns * rows; i++) {
        const int64_t column = floor_div(-origin.x, TILE_SIZE) - 1 + i % columns;
        const int64_t row = floor_div(-origin.y, TILE_SIZE) - 1 + i / columns;
        const int left = (int)(origin.x + column * TILE_SIZE);
        const int top = (int)(origin.y + row * TILE_SIZE);
        const bool visible =
            left > -TILE_SIZE && left < canvas->width && top > -TILE_SIZE && top < canvas->height;
        Tile *tile = &terrain->tiles[wrapped(row, rows) * columns + wrapped(column, columns)];
        if ((!tile->baked || tile->column != column || tile->row != row) &&
            (visible || ahead-- > 0)) {
            *tile = (Tile){true, column, row, tile->sprite};
            bake(terrain, tile, pen, art);
        }
        if (visible)
            sprite_draw(&tile->sprite, canvas, left, top);
    }
}

void terrain_free(Terrain *terrain)
{
    for (int i = 0; i < terrain->columns * terrain->rows; i++)
        sprite_free(&terrain->tiles[i].sprite);
    free(terrain->tiles);
    free(terrain->pieces.items);
    canvas_free(&terrain->scratch);
    *terrain = (Terrain){0};
}
