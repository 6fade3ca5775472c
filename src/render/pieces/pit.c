#include "render/pieces/art.h"

static void draw_billows(const Pen *edge, double length, double time, double radius, Colour colour)
{
    const Parts billows = art_visible_parts(edge, length, lround(length / 0.8), 1);
    for (int64_t i = billows.first; i < billows.end; i++) {
        const double swell =
            1 + 0.14 * sin((double)i * 2.4) + 0.07 * sin(time * 1.4 + (double)i * 1.7);
        draw_circle(edge, ((double)i + 0.5) * billows.width, 0, radius * swell, colour);
    }
}

static void draw_bolts(const Pen *row, const Art *art, const Piece *pit, int64_t number,
                       double size)
{
    const double width = units(pit->box.right - pit->box.left);
    const Parts bolts = art_visible_parts(row, width, lround(width / (number ? 4.5 : 2.4)), 1);
    for (int64_t i = bolts.first; i < bolts.end; i++) {
        Random random = art_random(pit, i + number * 1000);
        const Pen moved =
            pen_moved(row, ((double)i + random_range(&random, 0.3, 0.7)) * bolts.width, 0);
        const Pen glowing =
            pen_faded(&moved, 0.6 + 0.4 * sin(art->time * 2.2 + random_range(&random, 0, TURN)));
        const Pen bolt = pen_scaled(&glowing, size, size);
        draw_polygon(&bolt,
                     POINTS({0.14, 0.4}, {-0.2, -0.06}, {-0.02, -0.06}, {-0.12, -0.42},
                            {0.22, 0.08}, {0.03, 0.08}),
                     RGB(0xffe680U));
    }
}

/* A deep storm is bank upon bank of cloud, with lightning in each. */
static void draw_banks(const Pen *pen, const Art *art, const Piece *pit, double bolt_size)
{
    const Area box = area_from(pit->box);
    const double width = box.right - box.left;
    const Pen corner = pen_moved(pen, box.left, box.bottom);
    const Pen upright = pen_turned(&corner, TURN / 4);
    const Parts banks = art_visible_parts(&upright, box.top - box.bottom,
                                          (int64_t)((box.top - box.bottom) / 1.9), 1);
    for (int64_t i = banks.first; i < banks.end; i++) {
        const Pen middle = pen_moved(&corner, 0, ((double)i + 0.5) * banks.width);
        const Pen foot = pen_moved(&corner, 0.5, (double)i * banks.width + 0.25);
        const Parts curls = art_visible_parts(&foot, width - 1, lround(width / 1.3), 1);
        for (int64_t curl = curls.first; i && width > 2 && curl < curls.end; curl++) {
            const double x = (double)curl * curls.width;
            const double y = 0.14 * sin((double)(curl + 3 * i) * 2.4 + art->time * 0.8);
            draw_curve(&foot, (Vec){x + 0.1, y}, (Vec){x + curls.width / 2, y - 0.6},
                       (Vec){x + curls.width - 0.1, y}, 0.11, RGB(0x5b5880U));
        }
        draw_bolts(&middle, art, pit, i, bolt_size);
    }
}

static void draw(const Pen *pen, const Art *art, const Piece *pit)
{
    static const Colour coats[3] = {RGB(0x8f8cb0U), RGB(0x5b5880U), RGB(0x46436aU)};
    const Area box = area_from(pit->box);
    const double radius = fmin(0.55, fmin(box.right - box.left, box.top - box.bottom) * 0.6);
    for (int coat = 0; coat < 3; coat++) {
        const Area core = area_grown(box, -fmin(radius * (coat == 2 ? 1.15 : 0.5), radius / 1.25));
        const Pen lowered = pen_moved(pen, 0, -0.09 * coat * coat * radius * 2);
        const double size = radius * (1 - 0.1 * coat);
        for (int side = 0; side < 2; side++) {
            const Pen level =
                pen_moved(side ? &lowered : pen, core.left, side ? core.top : core.bottom);
            const Pen corner = pen_moved(pen, side ? core.right : core.left, core.bottom);
            const Pen upright = pen_turned(&corner, TURN / 4);
            draw_billows(&level, core.right - core.left, art->time + (coat == 2), size,
                         coats[coat]);
            draw_billows(&upright, core.top - core.bottom, art->time, size, coats[coat]);
        }
        if (coat)
            draw_box(pen, core.left, core.bottom, core.right, core.top, 0, coats[coat]);
    }
    draw_banks(pen, art, pit, radius * 1.7);
}

const Picture pit_picture = {.layers[LAYER_FRONT] = draw};
