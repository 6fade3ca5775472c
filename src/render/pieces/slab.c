#include "render/pieces/slab.h"

#include "render/land/topping.h"
#include "render/pieces/emblem.h"
#include "render/pieces/still.h"
#include "render/pieces/switched.h"

static void draw_whole(const Pen *pen, const Art *art, const Piece *island)
{
    const SignalLook look = switchboard_look(art, island, switch_of(island));
    const Paint paint = signal_paint(look);
    const bool bright = switch_of(island) == SIGNAL_IF;
    const Area box = area_from(island->box);
    const Area seen = area_grown(pen_visible(pen), 1);
    const double left = fmax(box.left, seen.left);
    const double right = fmin(box.right, seen.right);
    const double inset = fmin(0.045, (right - left) / 6);
    const Pen own = pen_moved(pen, 0, box.top);
    if (left >= right)
        return;
    draw_box(&own, left, 0, right, -fmax(SLAB_DEPTH, 2 / pen_pixels_per_unit(pen)), 0.17,
             paint.dark);
    draw_box(&own, left + inset, -0.035, right - inset, 0.045 - SLAB_DEPTH, 0.13, paint.shade);
    draw_box(&own, left + inset, -0.035, right - inset, 0.11 - SLAB_DEPTH, 0.13, paint.main);
    if (!bright)
        draw_box(&own, left + 2.2 * inset, -0.105, right - 2.2 * inset, 0.085 - SLAB_DEPTH, 0.09,
                 colour_mix(paint.dark, paint.main, 0.27));
    draw_box(&own, left + 3.6 * inset, -0.035, right - 3.6 * inset, -0.085, 0.025, paint.light);
    if (piece_is(island, TRAIT_SLIPPERY)) {
        const Pen start = pen_moved(pen, box.left, box.top);
        art_topping(&start, art, island, box.right - box.left, 0.45);
    }
    Spots spots;
    switched_find_spots(&spots, pen, island);
    for (size_t i = 0; i < spots.count; i++)
        emblem_draw(pen, vec_add(spots.items[i], (Vec){0, -0.008}), 0.125, look,
                    bright ? paint.dark : paint.light);
}

/* A belt takes the top, so the colour goes under it. */
static void draw_carriage(const Pen *pen, const Art *art, const Piece *island)
{
    const Pen lowered = pen_moved(pen, 0, -0.36);
    draw_whole(&lowered, art, island);
}

void slab_draw(const Pen *pen, const Art *art, const Piece *island, const Presence *presence)
{
    const double opacity = switched_opacity(art, island, presence);
    if (opacity <= 0)
        return;
    const double drop = presence->there || art->as_written ? 0 : 0.035 * presence->age;
    const Pen dropped = pen_moved(pen, 0, -drop);
    const Pen faded = pen_faded(&dropped, opacity);
    still_draw(&faded, art, island,
               &(Still){"slab", switched_variant(art, island), 0,
                        piece_is(island, TRAIT_CONVEYS) ? draw_carriage : draw_whole});
    if (presence->there)
        switched_draw_flush(pen, island, presence);
}
