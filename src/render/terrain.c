#include "render/terrain.h"

#include <stdlib.h>

#include "base/memory.h"

/* Tiles grow with the picture, so that a large one has no more of them to make. */
enum { TILE_SIZE_AT_720 = 128 };

static void make_tile(Terrain *terrain, Tile *tile, int64_t column, int64_t row, const Pen *view,
                      const Art *art)
{
    const int size = terrain->tile_size;
    DrawList list = {.width = size, .height = size};
    Pen pen = *view;
    pen.list = &list;
    pen.origin = (Vec){(double)(-column * size), (double)(-row * size)};
    piece_list_visible(&terrain->pieces, &pen, art->stage);
    pictures_draw(&terrain->pieces, &pen, art, LAYER_BEHIND, LAYER_FIXTURES);
    sprite_release(tile->sprite);
    *tile = (Tile){true, column, row, sprite_from_list(&list)};
}

static int64_t wrapped(int64_t value, int size)
{
    return value - floor_div(value, size) * size;
}

void terrain_draw(Terrain *terrain, const Pen *pen, const Art *art)
{
    DrawList *list = pen->list;
    const int size = TILE_SIZE_AT_720 * (int)max64(list->height / 720, 1);
    const int columns = list->width / size + 4;
    const int rows = list->height / size + 4;
    if (columns != terrain->columns || rows != terrain->rows || size != terrain->tile_size ||
        pen->x_axis.x != terrain->scale || art->as_written != terrain->as_written) {
        terrain_free(terrain);
        *terrain = (Terrain){.tiles = mem_alloc((size_t)columns * (size_t)rows, sizeof(Tile)),
                             .columns = columns,
                             .rows = rows,
                             .tile_size = size,
                             .scale = pen->x_axis.x,
                             .as_written = art->as_written};
    }
    const Point origin = {(int64_t)pen->origin.x, (int64_t)pen->origin.y};
    /* Tiles just out of view are made ahead, up to one a frame that has anything on it. */
    bool baked = false;
    for (int i = 0; i < columns * rows; i++) {
        const int64_t column = floor_div(-origin.x, size) - 1 + i % columns;
        const int64_t row = floor_div(-origin.y, size) - 1 + i / columns;
        const int left = (int)(origin.x + column * size);
        const int top = (int)(origin.y + row * size);
        const bool visible =
            left > -size && left < list->width && top > -size && top < list->height;
        Tile *tile = &terrain->tiles[wrapped(row, rows) * columns + wrapped(column, columns)];
        const bool wanted =
            (!tile->made || tile->column != column || tile->row != row) && (visible || !baked);
        if (wanted)
            make_tile(terrain, tile, column, row, pen, art);
        baked = baked || (wanted && tile->sprite);
        if (visible || wanted)
            draw_list_add_sprite(list, tile->sprite, left, top, WHITE);
    }
}

void terrain_free(Terrain *terrain)
{
    for (int i = 0; i < terrain->columns * terrain->rows; i++)
        sprite_release(terrain->tiles[i].sprite);
    free(terrain->tiles);
    free(terrain->pieces.items);
    *terrain = (Terrain){0};
}
