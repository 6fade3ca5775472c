#include "render/scenery/plane.h"

#include <stdlib.h>

#include "base/memory.h"

/* Wide tiles cut few runs of pixels in two, and low ones are quick to bake. They grow with the
 * picture, so that a large one has no more of them. */
enum { WIDTH_AT_720 = 256, HEIGHT_AT_720 = 96, MARGIN_AT_720 = 56 };

/* The tiles that lie within a margin of the picture. */
typedef struct {
    int width, height; /* of each */
    int64_t first_column, last_column, first_row, last_row;
} Spread;

static int zoom_of(const DrawList *list)
{
    return (int)max64(min64(list->height, list->width) / 720, 1);
}

static Spread spread_of(const Pen *pen, int margin)
{
    const DrawList *list = pen->list;
    const int width = WIDTH_AT_720 * zoom_of(list);
    const int height = HEIGHT_AT_720 * zoom_of(list);
    const Point origin = {(int64_t)pen->origin.x, (int64_t)pen->origin.y};
    return (Spread){width,
                    height,
                    floor_div(-margin - origin.x, width),
                    floor_div(list->width - 1 + margin - origin.x, width),
                    floor_div(-margin - origin.y, height),
                    min64(floor_div(list->height - 1 + margin - origin.y, height), -1)};
}

static PlaneTile *tile_for(Plane *plane, const DrawList *list, int64_t column, int64_t row)
{
    if (!plane->tiles) {
        plane->columns = (list->width / zoom_of(list) + 2 * MARGIN_AT_720) / WIDTH_AT_720 + 2;
        plane->rows = (list->height / zoom_of(list) + 2 * MARGIN_AT_720) / HEIGHT_AT_720 + 2;
        plane->tiles = mem_alloc((size_t)plane->columns * (size_t)plane->rows, sizeof(PlaneTile));
    }
    return &plane->tiles[(row - floor_div(row, plane->rows) * plane->rows) * plane->columns +
                         column - floor_div(column, plane->columns) * plane->columns];
}

/* Returns whether it had to be painted. */
static bool keep_painted(PlaneTile *tile, Point at, Spread spread, const Pen *view, Vista *vista,
                         const Distance *distance)
{
    if (tile->made && tile->column == at.x && tile->row == at.y)
        return false;
    DrawList list = {.width = spread.width, .height = spread.height};
    Pen pen = *view;
    pen.list = &list;
    pen.origin = (Vec){(double)(-at.x * spread.width), (double)(-at.y * spread.height)};
    vista(&pen, distance);
    sprite_release(tile->sprite);
    *tile = (PlaneTile){true, at.x, at.y, sprite_from_list(&list)};
    return true;
}

void plane_draw(Plane *plane, const Pen *pen, Vista *vista, const Distance *distance)
{
    const Spread spread = spread_of(pen, 0);
    for (int64_t row = spread.first_row; row <= spread.last_row; row++) {
        for (int64_t column = spread.first_column; column <= spread.last_column; column++) {
            PlaneTile *tile = tile_for(plane, pen->list, column, row);
            keep_painted(tile, (Point){column, row}, spread, pen, vista, distance);
            draw_list_add_sprite(pen->list, tile->sprite,
                                 (int)((int64_t)pen->origin.x + column * spread.width),
                                 (int)((int64_t)pen->origin.y + row * spread.height), WHITE);
        }
    }
}

bool plane_bake_ahead(Plane *plane, const Pen *pen, Vista *vista, const Distance *distance)
{
    const Spread spread = spread_of(pen, MARGIN_AT_720 * zoom_of(pen->list));
    for (int64_t row = spread.first_row; row <= spread.last_row; row++) {
        for (int64_t column = spread.first_column; column <= spread.last_column; column++) {
            PlaneTile *tile = tile_for(plane, pen->list, column, row);
            if (keep_painted(tile, (Point){column, row}, spread, pen, vista, distance) &&
                tile->sprite) {
                draw_list_add_sprite(pen->list, tile->sprite, 0, pen->list->height, WHITE);
                return true;
            }
        }
    }
    return false;
}

void plane_free(Plane *plane)
{
    for (int i = 0; i < plane->columns * plane->rows; i++)
        sprite_release(plane->tiles[i].sprite);
    free(plane->tiles);
    *plane = (Plane){0};
}
