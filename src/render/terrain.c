#include "render/terrain.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/land/imprint.h"
#include "render/land/landform.h"

typedef struct {
    Tiles *tiles;
    LandKind land;
    PieceList *pieces;
    void (*paint)(const Pen *pen, const Art *art, PieceList *pieces);
} Sheet;

/* Brings it up to date with as little work as will do: most of an edit's tiles have nothing new
 * near them, and most of the rest come out as they were. Returns whether it has a new sprite. */
static bool make_tile(Sheet sheet, Tile *tile, Point place, const Pen *view, const Art *art)
{
    const int size = sheet.tiles->size;
    DrawList list = {.width = size, .height = size};
    Pen pen = *view;
    pen.list = &list;
    pen.origin = (Vec){(double)(-place.x * size), (double)(-place.y * size)};
    const Tile old = *tile;
    const bool same_place =
        old.state != TILE_UNMADE && old.place.x == place.x && old.place.y == place.y;
    tile->state = TILE_FRESH;
    tile->place = place;
    tile->imprint = imprint_of(art->imprint, sheet.land, pen_visible(&pen));
    if (same_place && tile->imprint == old.imprint)
        return false;
    sheet.paint(&pen, art, sheet.pieces);
    tile->recipe = draw_list_hash(&list);
    if (same_place && tile->recipe == old.recipe && old.recipe != UNKNOWN_PICTURE) {
        draw_list_free(&list);
        return false;
    }
    sprite_release(old.sprite);
    tile->sprite = sprite_from_list(&list);
    return tile->sprite != NULL;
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
    const int size = (int)art_tile_side(list);
    const int columns = list->width / size + 4;
    const int rows = list->height / size + 4;
    if (columns != tiles->columns || rows != tiles->rows || size != tiles->size ||
        pen->x_axis.x != tiles->scale || art->as_written != tiles->as_written ||
        art->hidden != tiles->hidden) {
        tiles_free(tiles);
        *tiles = (Tiles){mem_alloc((size_t)columns * (size_t)rows, sizeof(Tile)),
                         columns,
                         rows,
                         size,
                         pen->x_axis.x,
                         art->as_written,
                         art->hidden};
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
        Tile *tile = &tiles->items[wrap_index(row, rows) * columns + wrap_index(column, columns)];
        const bool here =
            tile->state != TILE_UNMADE && tile->place.x == column && tile->place.y == row;
        /* One that an edit has left in doubt waits until it is seen, since more edits may follow.
         */
        const bool wanted = here ? tile->state == TILE_IN_DOUBT && visible : visible || !baked;
        if (wanted && make_tile(sheet, tile, (Point){column, row}, pen, art))
            baked = true;
        if (visible || wanted)
            draw_list_add_sprite(list, tile->sprite, left, top, WHITE);
    }
}

void terrain_survey(Terrain *terrain, Art *art)
{
    if (!terrain->lands) {
        terrain->lands = lands_survey(art->stage);
        terrain->imprint = imprint_take(art->stage, terrain->lands);
    }
    art->lands = terrain->lands;
    art->imprint = terrain->imprint;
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
    const bool shown = !art_hides(art, PLY_GROUND);
    if (shown)
        landform_draw_plants(pen, art, ground);
    pictures_draw(pieces, pen, art, LAYER_BEHIND, LAYER_EARTH);
    if (shown)
        landform_draw(pen, art, ground);
    pictures_draw(pieces, pen, art, LAYER_FIXTURES, LAYER_FIXTURES);
}

void terrain_draw_walls(Terrain *terrain, const Pen *pen, const Art *art)
{
    if ((art->stage->scenery.index.traits & TRAIT_ENCLOSES) && !art_hides(art, PLY_DRESSING))
        draw_sheet((Sheet){&terrain->walls, LAND_WALLS, &terrain->pieces, paint_walls}, pen, art);
}

void terrain_draw(Terrain *terrain, const Pen *pen, const Art *art)
{
    draw_sheet((Sheet){&terrain->ground, LAND_GROUND, &terrain->pieces, paint_ground}, pen, art);
}

static void doubt_tiles(Tiles *tiles)
{
    for (int i = 0; i < tiles->columns * tiles->rows; i++) {
        if (tiles->items[i].state == TILE_FRESH)
            tiles->items[i].state = TILE_IN_DOUBT;
    }
}

void terrain_change_stage(Terrain *terrain)
{
    doubt_tiles(&terrain->walls);
    doubt_tiles(&terrain->ground);
    lands_free(terrain->lands);
    free(terrain->imprint);
    terrain->lands = NULL;
    terrain->imprint = NULL;
}

void terrain_free(Terrain *terrain)
{
    tiles_free(&terrain->walls);
    tiles_free(&terrain->ground);
    lands_free(terrain->lands);
    free(terrain->imprint);
    free(terrain->pieces.items);
    *terrain = (Terrain){0};
}
