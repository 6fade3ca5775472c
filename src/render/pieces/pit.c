#include "render/pieces/art.h"

typedef struct {
    double radius, spacing, time;
    double depth; /* how far in from the edge it must be filled */
    Colour colour;
} Coat;

static double billow_radius(const Coat *coat, int64_t i)
{
    return coat->radius *
           (1 + 0.14 * sin((double)i * 2.4) + 0.07 * sin(coat->time * 1.4 + (double)i * 1.7));
}

/* Round the first of two circles, from the line between their centres to where they cross. */
static double angle_of_meeting(double radius, double other, double apart)
{
    return acos(
        unit_clamp((apart * apart + radius * radius - other * other) / (2 * apart * radius)));
}

/* Along y = 0, with the open air above. One outline costs far less than a disc for each. */
static void draw_billows(const Pen *edge, double length, const Coat *coat)
{
    const Parts billows =
        art_visible_parts(edge, length, lround(length / fmax(coat->spacing, 0.3)), 1);
    const double apart = billows.width;
    for (int64_t i = billows.first; i < billows.end; i++) {
        const double radius = billow_radius(coat, i);
        const double to_floor = -asin(coat->depth / radius);
        const double before = i == billows.first
                                  ? to_floor
                                  : angle_of_meeting(radius, billow_radius(coat, i - 1), apart);
        const double after = i + 1 == billows.end
                                 ? to_floor
                                 : angle_of_meeting(radius, billow_radius(coat, i + 1), apart);
        path_arc(edge, (Vec){((double)i + 0.5) * apart, 0}, (Vec){radius, radius},
                 TURN / 2 - before, after);
    }
    path_fill(edge, coat->colour);
}

/* A stamp's variant is its size, in these parts of a unit. */
#define SIZE_STEPS 32.0

static void draw_bolt(const Pen *pen, int64_t size)
{
    const Pen bolt = pen_scaled(pen, (double)size / SIZE_STEPS, (double)size / SIZE_STEPS);
    draw_polygon(&bolt,
                 POINTS({0.14, 0.4}, {-0.2, -0.06}, {-0.02, -0.06}, {-0.12, -0.42}, {0.22, 0.08},
                        {0.03, 0.08}),
                 RGB(0xffe680U));
}

static void draw_curl(const Pen *pen, int64_t size)
{
    const double width = (double)size / SIZE_STEPS;
    draw_curve(pen, (Vec){0.1, 0}, (Vec){width / 2, -0.6}, (Vec){width - 0.1, 0}, 0.11,
               RGB(0x5b5880U));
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
        art_stamp(
            &glowing, art,
            &(Stamp){"bolt", lround(size * SIZE_STEPS), {-0.25, 0.25, -0.45, 0.45}, draw_bolt});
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
            const Pen at = pen_moved(&foot, x, y);
            art_stamp(
                &at, art,
                &(Stamp){"curl", lround(curls.width * SIZE_STEPS), {0, 1.5, -0.4, 0.1}, draw_curl});
        }
        draw_bolts(&middle, art, pit, i, bolt_size);
    }
}

static void draw_edges(const Pen *pen, Area core, double lowered, const Coat *coat)
{
    for (int side = 0; side < 2; side++) {
        const Pen end = pen_moved(pen, core.left, side ? core.top - lowered : core.bottom);
        const Pen level = pen_scaled(&end, 1, side ? 1 : -1);
        const Pen corner = pen_moved(pen, side ? core.right : core.left, core.bottom);
        const Pen turned = pen_turned(&corner, TURN / 4);
        const Pen upright = pen_scaled(&turned, 1, side ? -1 : 1);
        draw_billows(&level, core.right - core.left, coat);
        draw_billows(&upright, core.top - core.bottom, coat);
    }
}

static void draw(const Pen *pen, const Art *art, const Piece *pit)
{
    static const Colour colours[3] = {RGB(0x8f8cb0U), RGB(0x5b5880U), RGB(0x46436aU)};
    const Area box = area_from(pit->box);
    const double radius = fmin(0.55, fmin(box.right - box.left, box.top - box.bottom) * 0.6);
    const Area core = area_grown(box, -0.8 * radius);
    for (int i = 0; i < 3; i++) {
        const Coat coat = {radius * (1 - 0.1 * i), radius * 1.45, art->time + (i == 2),
                           radius / 2.5, colours[i]};
        draw_edges(pen, i == 2 ? core : area_grown(box, -0.5 * radius),
                   fmin(0.18 * i * i * radius, core.top - core.bottom), &coat);
    }
    draw_box(pen, core.left, core.bottom, core.right, core.top, 0, colours[2]);
    draw_banks(pen, art, pit, radius * 1.7);
}

const Picture pit_picture = {.layers[LAYER_FRONT] = draw};
