#include "render/gfx/draining.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/gfx/composer.h"

enum { ROWS_OF_CELLS = 160 };

/* What a cold grey is made of: this much of the brightness, out of 256, and that light. */
enum { BRIGHTNESS_KEPT = 200 };
#define COLD_LIGHT 0x141a2aU

static Colour drained(Colour colour, uint32_t amount)
{
    const uint32_t alpha = colour >> 24;
    const uint32_t brightness =
        ((colour >> 16 & 0xff) * 77 + (colour >> 8 & 0xff) * 150 + (colour & 0xff) * 29) >> 8;
    const Colour grey =
        (brightness * BRIGHTNESS_KEPT >> 8) * 0x010101U + colour_scaled(COLD_LIGHT, alpha);
    return alpha << 24 |
           (colour_scaled(colour & 0xffffffU, 256 - amount) + colour_scaled(grey, amount));
}

void draining_fit(Draining *draining, const DrawList *list)
{
    free(draining->cells);
    draining->side = (int)max64(list->height / ROWS_OF_CELLS, 1);
    draining->columns = list->width / draining->side + 1;
    draining->rows = list->height / draining->side + 1;
    draining->cells = mem_alloc((size_t)draining->columns, (size_t)draining->rows);
}

static int64_t column_at(const Draining *draining, int x)
{
    return clamp64(x / draining->side, 0, draining->columns - 1);
}

static const uint8_t *row_at(const Draining *draining, int y)
{
    return draining->cells + clamp64(y / draining->side, 0, draining->rows - 1) * draining->columns;
}

/* 0 if they are all in full colour. */
static uint64_t hash_cells(const Draining *draining, PixelBox box)
{
    const int64_t first = column_at(draining, box.left);
    const int64_t last = column_at(draining, box.right);
    const uint8_t *end = row_at(draining, box.bottom);
    uint64_t hash = 0;
    for (const uint8_t *row = row_at(draining, box.top); row <= end; row += draining->columns) {
        for (int64_t column = first; column <= last; column++)
            hash = hash * 1099511628211U + row[column];
    }
    return hash;
}

static Sprite *drab_copy(const Draining *draining, Sprite *sprite, PixelBox box)
{
    Canvas canvas = canvas_create(sprite->width, sprite->height);
    DrawList alone = {.width = sprite->width, .height = sprite->height};
    draw_list_add_sprite(&alone, sprite, 0, 0, WHITE);
    compose(&alone, &canvas);
    for (int y = 0; y < canvas.height; y++) {
        const uint8_t *cells = row_at(draining, box.top + y);
        Colour *pixels = canvas_row(&canvas, y);
        for (int x = 0; x < canvas.width; x++) {
            if (pixels[x])
                pixels[x] = drained(pixels[x], cells[column_at(draining, box.left + x)]);
        }
    }
    Sprite *copy = sprite_from_canvas(&canvas);
    canvas_free(&canvas);
    return copy;
}

static Sprite *copy_among(const DrabCopies *copies, DrabCopy wanted)
{
    for (const DrabCopy *at = copies->items; copies->count && at < copies->items + copies->count;
         at++) {
        if (at->original == wanted.original && at->left == wanted.left && at->top == wanted.top &&
            at->cells == wanted.cells)
            return at->drab;
    }
    return NULL;
}

static void drain_sprite(Draining *draining, const DrabCopies *earlier, DrawItem *item)
{
    DrabCopy copy = {item->sprite, NULL, item->box.left, item->box.top,
                     hash_cells(draining, item->box)};
    if (!copy.cells)
        return;
    Sprite *kept = copy_among(earlier, copy);
    copy.drab = kept ? sprite_hold(kept) : drab_copy(draining, item->sprite, item->box);
    LIST_PUSH(&draining->copies, copy); /* which takes over the list's hold on the original */
    item->sprite = sprite_hold(copy.drab);
}

static void forget(DrabCopies *copies)
{
    for (size_t i = 0; i < copies->count; i++) {
        sprite_release(copies->items[i].original);
        sprite_release(copies->items[i].drab);
    }
    free(copies->items);
}

void draining_apply(Draining *draining, DrawList *list, size_t first)
{
    DrabCopies earlier = draining->copies;
    draining->copies = (DrabCopies){0};
    for (size_t i = first; i < list->count; i++) {
        DrawItem *item = &list->items[i];
        const PixelBox box = item->box;
        if (item->kind == DRAW_SPRITE) {
            if (pixel_boxes_meet(box, (PixelBox){0, 0, list->width, list->height}))
                drain_sprite(draining, &earlier, item);
            continue;
        }
        const uint8_t *row = row_at(draining, (box.top + box.bottom) / 2);
        const uint8_t amount = row[column_at(draining, (box.left + box.right) / 2)];
        item->colour = drained(item->colour, amount);
        if (item->kind == DRAW_POLYGON)
            item->polygon.lowest = drained(item->polygon.lowest, amount);
    }
    forget(&earlier);
}

void draining_free(Draining *draining)
{
    forget(&draining->copies);
    free(draining->cells);
    *draining = (Draining){0};
}
