#include "render/terrain.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/land/landform.h"

/* Tiles grow with the picture, so that a large one has no more of them to make. */
enum { TILE_SIZE_AT_720 = 128 };

typedef struct {
    Tiles *tiles;
    PieceList *pieces;
    void (*paint)(const Pen *pen, const Art *art, PieceList *pieces);
} Sheet;

static void make_tile(Sheet sheet, Tile *tile, int64_t column, int64_t row, const Pen *view,
                      const Art *art)
{
    const int size = sheet.tiles->size;
    DrawList list = {.width = size, .height = size};
    Pen pen = *view;
    pen.list = &list;
    pen.origin = (Vec){(double)(-column * size), (double)(-row * size)};
    sheet.paint(&pen, art, sheet.pieces);
    sprite_release(tile->sprite);
    *tile = (Tile){true, column, row, sprite_from_list(&list)};
}

static int64_t wrapped(int64_t value, int size)
{
    return value - floor_div(value, size) * size;
}

static void tiles_free(Tiles *tiles)
{
    for (int i = 0; i < tiles->columns * tiles->rows; i++)
        sprite_release(tiles->items[i].sprite);
    free(tiles->items);
    *tiles = (Tiles){0};
}

static void draw_sheet(Sheet sheet, const Pen *pen, const Art *art)
{
    DrawList *list = pen->list;
    Tiles *tiles = sheet.tiles;
    const int size = TILE_SIZE_AT_720 * (int)max64(list->height / 720, 1);
    const int columns = list->width / size + 4;
    const int rows = list->height / size + 4;
    if (columns != tiles->columns || rows != tiles->rows || size != tiles->size ||
        pen->x_axis.x != tiles->scale || art->as_written != tiles->as_written) {
        tiles_free(tiles);
        *tiles = (Tiles){mem_alloc((size_t)columns * (size_t)rows, sizeof(Tile)),
                         columns,
                         rows,
                         size,
                         pen->x_axis.x,
                         art->as_written};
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
        Tile *tile = &tiles->items[wrapped(row, rows) * columns + wrapped(column, columns)];
        const bool wanted =
            (!tile->made || tile->column != column || tile->row != row) && (visible || !baked);
        if (wanted)
            make_tile(sheet, tile, column, row, pen, art);
        baked = baked || (wanted && tile->sprite);
        if (visible || wanted)
            draw_list_add_sprite(list, tile->sprite, left, top, WHITE);
    }
}

const Lands *terrain_lands(Terrain *terrain, const Stage *stage)
{
    if (!terrain->lands)
        terrain->lands = lands_survey(stage);
    return terrain->lands;
}

static void paint_walls(const Pen *pen, const Art *art, PieceList *pieces)
{
    (void)pieces;
    landform_draw(pen, art, &art->lands->of[LAND_WALLS]);
}

static void paint_ground(const Pen *pen, const Art *art, PieceList *pieces)
{
    const Land *ground = &art->lands->of[LAND_GROUND];
    piece_list_visible(pieces, pen, art->stage);
    landform_draw_plants(pen, art, ground);
    pictures_draw(pieces, pen, art, LAYER_BEHIND, LAYER_EARTH);
    landform_draw(pen, art, ground);
    pictures_draw(pieces, pen, art, LAYER_FIXTURES, LAYER_FIXTURES);
}

void terrain_draw_walls(Terrain *terrain, const Pen *pen, const Art *art)
{
    if (art->stage->scenery.index.traits & TRAIT_ENCLOSES)
        draw_sheet((Sheet){&terrain->walls, &terrain->pieces, paint_walls}, pen, art);
}

void terrain_draw(Terrain *terrain, const Pen *pen, const Art *art)
{
    draw_sheet((Sheet){&terrain->ground, &terrain->pieces, paint_ground}, pen, art);
}

void terrain_free(Terrain *terrain)
{
    tiles_free(&terrain->walls);
    tiles_free(&terrain->ground);
    lands_free(terrain->lands);
    free(terrain->pieces.items);
    *terrain = (Terrain){0};
}
