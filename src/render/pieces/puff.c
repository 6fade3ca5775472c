#include "render/pieces/puff.h"

#include "base/memory.h"
#include "render/pieces/storm_art.h"

#define GRAIN 0x01000000U /* the faintest shadow there is */
#define GRAIN_PIXELS 20

static const double radii[] = {1.45, 1.2, 1, 0.82, 0.68, 0.56, 0.46, 0.37, 0.29, 0.22, 0.16, 0.1};

enum { SIZES = COUNT_OF(radii) };

double puff_radius(int size)
{
    return radii[size];
}

int puff_size_within(double radius)
{
    int size = 0;
    while (size + 1 < SIZES && radii[size] > radius)
        size++;
    return size;
}

static const struct {
    double stretch;
    double lit_from; /* in turns */
    Colour light, shade;
} places[PUFF_PLACE_COUNT] = {[PUFF_TOP] = {1.2, 0.27, RGB(0x8376c8U), RGB(0x6156a6U)},
                              [PUFF_LEFT] = {1, 0.35, STORM_LIGHT, RGB(0x554b98U)},
                              [PUFF_RIGHT] = {1, 0.17, RGB(0x655aaaU), RGB(0x4e458eU)},
                              [PUFF_INNER] = {1.2, 0.28, RGB(0x5a509cU), RGB(0x484084U)},
                              [PUFF_LOW] = {1.2, 0.28, RGB(0x4a4189U), RGB(0x3c3572U)},
                              [PUFF_UNDER] = {1.25, 0.28, RGB(0x3c3572U), RGB(0x332d64U)}};

double puff_stretch(PuffPlace place)
{
    return places[place].stretch;
}

/* A pen for which the circle of radius 1 is the puff, less that share of its rim. */
static Pen pen_inside(const Pen *pen, int64_t variant, double share)
{
    const double radius = radii[variant % SIZES];
    const double inset = share * fmin(PUFF_RIM_WIDTH, 0.25 * radius);
    return pen_scaled(pen, radius * places[variant / SIZES].stretch - inset, radius - inset);
}

static void draw_rim(const Pen *pen, int64_t variant)
{
    const Pen outer = pen_inside(pen, variant, 0);
    draw_circle(&outer, 0, 0, 1, PUFF_RIM);
}

/* The part of the circle of radius 1 that is within `depth` of its right. */
static void draw_crescent(const Pen *pen, double depth, Colour colour)
{
    const double horn = acos(depth / 2);
    path_arc(pen, (Vec){0, 0}, (Vec){1, 1}, horn - TURN / 2, TURN / 2 - horn);
    path_arc(pen, (Vec){-depth, 0}, (Vec){1, 1}, horn, -horn);
    path_fill(pen, colour);
}

/* Too faint to see. It leaves no long stretch of one colour, so that a row is copied whole, which
 * costs less than being cut into bands. */
static void draw_grain(const Pen *pen)
{
    const double pixel = 1 / fabs(pen->x_axis.x);
    const int count = (int)(0.9 / (GRAIN_PIXELS * pixel));
    for (int i = -count; i <= count; i++) {
        const double x = i * GRAIN_PIXELS * pixel;
        const double y = sqrt(1 - x * x) - 2 * pixel;
        storm_draw_band(pen, (Area){x, x + pixel, -y, y}, GRAIN);
    }
}

static void draw_body(const Pen *pen, int64_t variant)
{
    const int64_t place = variant / SIZES;
    const Pen inside = pen_inside(pen, variant, 1);
    const Pen lit = pen_turned(&inside, places[place].lit_from * TURN);
    const double depth = 0.2 / sqrt(fmax(radii[variant % SIZES], 0.5));
    draw_circle(&lit, 0, 0, 1, PUFF_HEART);
    draw_crescent(&lit, 5.2 * depth, colour_mix(places[place].shade, PUFF_HEART, 0.6));
    draw_crescent(&lit, 2.8 * depth, places[place].shade);
    draw_crescent(&lit, depth, places[place].light);
    draw_grain(&inside);
}

static Area reach_of(Puff puff)
{
    const Vec half = {radii[puff.size] * places[puff.place].stretch, radii[puff.size]};
    return (Area){-half.x, half.x, -half.y, half.y};
}

static void stamp_puff(const Pen *pen, const Art *art, Puff puff, Stamp stamp)
{
    const Pen at = pen_moved(pen, puff.centre.x, puff.centre.y);
    stamp.variant = (int)puff.place * SIZES + puff.size;
    art_stamp(&at, art, &stamp);
}

static Area outer_half(Area reach, PuffPlace side)
{
    return (Area){side == PUFF_RIGHT ? 0 : reach.left, side == PUFF_LEFT ? 0 : reach.right,
                  side == PUFF_TOP ? 0 : reach.bottom, side == PUFF_UNDER ? 0 : reach.top};
}

void puff_draw_rim(const Pen *pen, const Art *art, Puff puff)
{
    const Area reach = reach_of(puff);
    stamp_puff(pen, art, puff,
               puff.flanked ? (Stamp){"half a rim", 0, outer_half(reach, puff.place), draw_rim}
                            : (Stamp){"rim", 0, reach, draw_rim});
}

void puff_draw_body(const Pen *pen, const Art *art, Puff puff)
{
    stamp_puff(pen, art, puff, (Stamp){"puff", 0, reach_of(puff), draw_body});
}

/* It thins to nothing at its last point. */
static void draw_fork(const Pen *pen, const Vec *points, size_t count, double width, Colour colour)
{
    for (size_t i = 0; i + 1 < 2 * count; i++) {
        const size_t at = i < count ? i : 2 * count - 2 - i;
        const double half = width / 2 * sqrt(1 - (double)at / (double)(count - 1)) * (at ? 1 : 0.2);
        path_to(pen, points[at].x + (i < count ? half : -half), points[at].y);
    }
    path_fill(pen, colour);
}

static void draw_lightning(const Pen *pen, int64_t variant)
{
    const int64_t shape = variant / SIZES;
    const int64_t lean = shape / 2;
    const double radius = radii[variant % SIZES];
    const Pen sized = pen_scaled(pen, shape % 2 ? -radius : radius, radius);
    const Pen bolt = pen_turned(&sized, 0.3 * (double)(1 - lean));
    draw_glow(&sized, 0, 0.05, 0.8, RGB(0xc9a8ffU));
    for (int coat = 0; coat < 2; coat++) {
        const double width = (coat ? 0.13 : 0.24) / sqrt(fmax(radius, 0.5));
        const Colour colour = coat ? STORM_BOLT : STORM_BOLT_EDGE;
        draw_fork(&bolt,
                  POINTS({0.2, 0.95}, {-0.14, 0.36}, {0.14, 0.26}, {-0.2, -0.24}, {0.02, -0.34},
                         {-0.26, -0.95}),
                  width, colour);
        draw_fork(&bolt, POINTS({0.1, 0.26}, {0.38, -0.04}, {0.28, -0.14}, {0.58, -0.55}),
                  0.6 * width, colour);
    }
}

void puff_draw_lightning(const Pen *pen, const Art *art, int size, int shape)
{
    art_stamp(pen, art,
              &(Stamp){"lightning", shape * SIZES + size, area_grown((Area){0}, radii[size]),
                       draw_lightning});
}
