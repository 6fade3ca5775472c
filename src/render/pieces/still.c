#include "render/pieces/still.h"

#include "base/memory.h"
#include "render/land/imprint.h"

#define MARGIN 0.3
#define LARGEST_WHOLE 20.0 /* in square units */

enum { QUARTERS = 4, LONGEST_SIDE = 1600 };

/* The picture in pixels, from its top left corner. */
typedef struct {
    uint64_t key;
    Point size, tile;
    Point corner; /* on the list */
    Vec origin;   /* of the world */
    double scale;
} Sheet;

static void draw_tile(const Pen *pen, const Art *art, const Piece *piece, const Still *still,
                      const Sheet *sheet, Point at)
{
    Cached *cached =
        sprite_cache_find(art->stamps, hash_values(sheet->key, (const int64_t[]){at.x, at.y}, 2));
    if (!cached->made) {
        DrawList recipe = {.width = (int)min64(sheet->tile.x, sheet->size.x - at.x),
                           .height = (int)min64(sheet->tile.y, sheet->size.y - at.y)};
        const Vec origin = {sheet->origin.x - (double)at.x, sheet->origin.y - (double)at.y};
        Art plain = *art;
        plain.stamps = NULL; /* another look into the cache could move the entry */
        still->draw(&(Pen){&recipe, origin, {sheet->scale, 0}, {0, -sheet->scale}, 1}, &plain,
                    piece);
        sprite_cache_fill(art->stamps, cached, sprite_from_list(&recipe), 0, 0);
    }
    draw_list_add_sprite(pen->list, cached->sprite, (int)(sheet->corner.x + at.x),
                         (int)(sheet->corner.y + at.y), colour_faded(WHITE, pen->opacity));
}

/* A small one is one sprite, placed to a quarter of a pixel so that it moves smoothly. A large one
 * is cut into tiles, which are made as they come into view. */
static Sheet sheet_of(const Pen *pen, const Piece *piece, const Still *still)
{
    const double scale = pen_pixels_per_unit(pen);
    const Area reach = area_grown(area_from(piece_outline(piece)), MARGIN);
    const Vec extent = {reach.right - reach.left, reach.top - reach.bottom + still->hang};
    const Point size = {(int64_t)ceil(extent.x * scale) + 1, (int64_t)ceil(extent.y * scale) + 1};
    const bool whole =
        extent.x * extent.y <= LARGEST_WHOLE && max64(size.x, size.y) <= LONGEST_SIDE;
    const int64_t side = art_tile_side(pen->list);
    const int64_t steps = whole ? QUARTERS : 1;
    const Vec exact = pen_to_pixels(pen, (Vec){reach.left, reach.top});
    const Point fine = {llround(exact.x * (double)steps), llround(exact.y * (double)steps)};
    const Point corner = {floor_div(fine.x, steps), floor_div(fine.y, steps)};
    const Point part = {fine.x - corner.x * steps, fine.y - corner.y * steps};
    const int64_t values[] = {still->variant,
                              llround(scale * 1e9),
                              part.x,
                              part.y,
                              side,
                              piece->box.right - piece->box.left,
                              piece->box.top - piece->box.bottom,
                              piece->written.kind,
                              piece->traits,
                              piece->rises};
    return (Sheet){.key = hash_values(hash_text(still->name), values, COUNT_OF(values)),
                   .size = size,
                   .tile = whole ? size : (Point){side, side},
                   .corner = corner,
                   .origin = {(double)part.x / QUARTERS - reach.left * scale,
                              (double)part.y / QUARTERS + reach.top * scale},
                   .scale = scale};
}

int64_t still_place(const Art *art, const Piece *piece)
{
    if (!art->imprint)
        return 0;
    const LandKind kind = piece_is(piece, TRAIT_HIDES) ? LAND_COVERED : LAND_GROUND;
    const Area area = area_grown(area_from(piece_outline(piece)), MARGIN);
    return (int64_t)hash_mix(imprint_of(art->imprint, kind, area), (uint64_t)piece->line);
}

void still_draw(const Pen *pen, const Art *art, const Piece *piece, const Still *still)
{
    if (!art->stamps || pen_pixels_per_unit(pen) < LEAST_BAKED_SCALE) {
        still->draw(pen, art, piece);
        return;
    }
    const Sheet sheet = sheet_of(pen, piece, still);
    const Point first = {max64(-sheet.corner.x, 0) / sheet.tile.x * sheet.tile.x,
                         max64(-sheet.corner.y, 0) / sheet.tile.y * sheet.tile.y};
    const Point end = {min64(sheet.size.x, pen->list->width - sheet.corner.x),
                       min64(sheet.size.y, pen->list->height - sheet.corner.y)};
    for (int64_t y = first.y; y < end.y; y += sheet.tile.y) {
        for (int64_t x = first.x; x < end.x; x += sheet.tile.x)
            draw_tile(pen, art, piece, still, &sheet, (Point){x, y});
    }
}
