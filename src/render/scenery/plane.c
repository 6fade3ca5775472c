#include "render/scenery/plane.h"

#include <stdlib.h>

#include "base/memory.h"

/* In units. Wide tiles cut few runs of pixels in two, and low ones are quick to bake. */
#define TILE_WIDTH 7.5
#define TILE_HEIGHT 0.9
#define MARGIN 0.8

/* The tiles that lie within a margin of the picture. */
typedef struct {
    int width, height; /* of each */
    int64_t first_column, last_column, first_row, last_row;
} Spread;

static int pixels_of(const Pen *pen, double length)
{
    return (int)ceil(length * pen->x_axis.x);
}

static Spread spread_of(const Pen *pen, int margin)
{
    const DrawList *list = pen->list;
    const int width = pixels_of(pen, TILE_WIDTH);
    const int height = pixels_of(pen, TILE_HEIGHT);
    const Point origin = {(int64_t)pen->origin.x, (int64_t)pen->origin.y};
    return (Spread){width,
                    height,
                    floor_div(-margin - origin.x, width),
                    floor_div(list->width - 1 + margin - origin.x, width),
                    floor_div(-margin - origin.y, height),
                    min64(floor_div(list->height - 1 + margin - origin.y, height), -1)};
}

static PlaneTile *tile_for(Plane *plane, const Pen *pen, int64_t column, int64_t row)
{
    if (!plane->tiles) {
        const int margins = 2 * pixels_of(pen, MARGIN);
        plane->columns = (pen->list->width + margins) / pixels_of(pen, TILE_WIDTH) + 2;
        plane->rows = (pen->list->height + margins) / pixels_of(pen, TILE_HEIGHT) + 2;
        plane->tiles = mem_alloc((size_t)plane->columns * (size_t)plane->rows, sizeof(PlaneTile));
    }
    return &plane->tiles[wrap_index(row, plane->rows) * plane->columns +
                         wrap_index(column, plane->columns)];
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

void plane_draw(Plane *plane, const Pen *pen, Vista *vista, const Distance *distance,
                int hidden_from)
{
    Spread spread = spread_of(pen, 0);
    spread.last_row =
        min64(spread.last_row, floor_div(hidden_from - 1 - (int64_t)pen->origin.y, spread.height));
    for (int64_t row = spread.first_row; row <= spread.last_row; row++) {
        for (int64_t column = spread.first_column; column <= spread.last_column; column++) {
            PlaneTile *tile = tile_for(plane, pen, column, row);
            keep_painted(tile, (Point){column, row}, spread, pen, vista, distance);
            draw_list_add_sprite(pen->list, tile->sprite,
                                 (int)((int64_t)pen->origin.x + column * spread.width),
                                 (int)((int64_t)pen->origin.y + row * spread.height), WHITE);
        }
    }
}

bool plane_bake_ahead(Plane *plane, const Pen *pen, Vista *vista, const Distance *distance)
{
    const Spread spread = spread_of(pen, pixels_of(pen, MARGIN));
    for (int64_t row = spread.first_row; row <= spread.last_row; row++) {
        for (int64_t column = spread.first_column; column <= spread.last_column; column++) {
            PlaneTile *tile = tile_for(plane, pen, column, row);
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
