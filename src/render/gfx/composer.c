#include "render/gfx/composer.h"

#include <stdlib.h>

#include "base/memory.h"

/* A picture is finished one band at a time, small enough to stay in the processor's own cache. Each
 * pixel then goes out to memory once, however many layers lie on it. */
enum { BAND_PIXELS = 96 * 1024, FEWEST_ROWS = 16 };

static int band_rows(const DrawList *list, int top)
{
    return (int)min64(max64(BAND_PIXELS / max64(list->width, 1), FEWEST_ROWS), list->height - top);
}

/* `band` is the part of the picture from row `top` down. */
static void draw_item(Composer *composer, const DrawList *list, const DrawItem *item, Canvas *band,
                      int top)
{
    const PixelBox box = item->box;
    if (item->kind == DRAW_SPRITE) {
        packed_draw(&item->sprite->pixels, band, box.left, box.top - top, item->colour);
        return;
    }
    const int first = (int)max64(box.top, top);
    Canvas part = canvas_part(band, box.left, first - top, box.right - box.left,
                              (int)min64(box.bottom, top + band->height) - first);
    const Vec shift = {-box.left, -first};
    if (item->kind == DRAW_BOX)
        canvas_tint(&part, item->colour);
    else if (item->kind == DRAW_POLYGON)
        raster_fill(
            &composer->raster, &part, list->points.items + item->polygon.first, item->polygon.count,
            shift,
            (Shading){item->colour, item->polygon.lowest, box.top - first, box.bottom - first});
    else
        (item->kind == DRAW_DISC ? raster_disc : raster_glow)(
            &part, vec_add(item->round.centre, shift), item->round.radius, item->colour);
}

static void draw_band(Composer *composer, const DrawList *list, Canvas *band, int top)
{
    for (size_t i = 0; i < list->count; i++) {
        if (pixel_boxes_meet(list->items[i].box,
                             (PixelBox){0, top, band->width, top + band->height}))
            draw_item(composer, list, &list->items[i], band, top);
    }
}

static void bake(Composer *composer, Sprite *sprite)
{
    const DrawList *recipe = &sprite->recipe;
    for (int top = 0; top < recipe->height; top += band_rows(recipe, top)) {
        Canvas band = {NULL, recipe->width, band_rows(recipe, top), recipe->width};
        band.pixels = composer->band.items =
            mem_reserve(composer->band.items, &composer->band.capacity,
                        (size_t)band.width * (size_t)band.height, sizeof(Colour));
        canvas_clear(&band);
        draw_band(composer, recipe, &band, top);
        packed_add_rows(&sprite->pixels, &band);
    }
    draw_list_free(&sprite->recipe);
}

static void bake_all_in(Composer *composer, const DrawList *list)
{
    for (size_t i = 0; i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        if (item->kind == DRAW_SPRITE && !sprite_has_pixels(item->sprite)) {
            bake_all_in(composer, &item->sprite->recipe);
            bake(composer, item->sprite);
        }
    }
}

void composer_draw(Composer *composer, const DrawList *list, Canvas *canvas)
{
    bake_all_in(composer, list);
    for (int top = 0; top < list->height; top += band_rows(list, top)) {
        Canvas band = canvas_part(canvas, 0, top, list->width, band_rows(list, top));
        draw_band(composer, list, &band, top);
    }
}

void composer_free(Composer *composer)
{
    raster_free(&composer->raster);
    free(composer->band.items);
    *composer = (Composer){0};
}

void compose(DrawList *list, Canvas *canvas)
{
    Composer composer = {0};
    composer_draw(&composer, list, canvas);
    composer_free(&composer);
    draw_list_free(list);
}
