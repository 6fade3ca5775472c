#include "render/pieces/art.h"

#define ROOT RGB(0x3f1c3cU)

/* Eyes warn that a patch will not stay where it is. */
static void draw_eyes(const Pen *pen)
{
    draw_ellipse(pen, 0, 0.16, 0.32, 0.19, ROOT);
    for (int side = -1; side <= 1; side += 2) {
        draw_circle(pen, 0.13 * side, 0.18, 0.1, CREAM);
        draw_circle(pen, 0.11 * side, 0.16, 0.05, ROOT);
        draw_line(pen, (Vec){0.02 * side, 0.23}, (Vec){0.24 * side, 0.32}, 0.07, ROOT);
    }
}

static void draw(const Pen *pen, const Art *art, const Piece *thorns)
{
    (void)art;
    const Area box = area_from(thorns->box);
    const double width = box.right - box.left;
    const Pen own = pen_moved(pen, box.left, box.bottom);
    const Parts spikes = art_visible_parts(&own, width, lround(width / 0.27), 0.6);
    for (int64_t i = spikes.first; i < spikes.end; i++) {
        Random random = art_random(thorns, i);
        const double x = ((double)i + 0.5) * spikes.width;
        const Vec tip = {x + random_range(&random, -0.1, 0.1),
                         i % 2 ? random_range(&random, 0.38, 0.46)
                               : random_range(&random, 0.54, 0.64)};
        const Vec left = {x - 0.14, 0.03};
        const Vec right = {x + 0.14, 0.03};
        /* A pale rim and tip keep them plain against a dark sky too. */
        draw_blob(&own, POINTS(left, right, tip), 0.022, RGB(0xf6dcecU));
        draw_polygon(&own, POINTS(left, right, tip), RGB(0x9c1c54U));
        draw_polygon(&own, POINTS({x, 0.03}, right, tip), RGB(0xdc3c7cU));
        draw_polygon(&own, POINTS(vec_mix(tip, left, 0.3), vec_mix(tip, right, 0.3), tip),
                     RGB(0xfff0f6U));
    }
    draw_box(&own, -0.03, -0.03, width + 0.03, 0.12, 0.07, ROOT);
    if (piece_moves(thorns)) {
        const Pen middle = pen_moved(&own, width / 2, 0);
        draw_eyes(&middle);
    }
}

const Picture thorns_picture = {.layers[LAYER_FIXTURES] = draw};
