/* The loose end is some 25 pixels long in play, so patterns are bold. No scarf is mostly orange,
 * like the cat, or mostly white, like a spent one; and a dark one has light marks, for caves. */
#include "render/cat/cloth.h"

#define PALE RGB(0xf0f0f4U)
#define PALE_MARK RGB(0xdcdce6U)
#define PALE_EDGE RGB(0x77788aU)
#define COLLAR ((Vec){-3, 14})
#define COLLAR_RADII ((Vec){14, 6.5})

enum { MOST_DYES = 5 };

typedef enum {
    PATTERN_PLAIN,
    PATTERN_TIPPED,
    PATTERN_SPOTS,
    PATTERN_STRIPES,
    PATTERN_STARS,
    PATTERN_CHECK,
    PATTERN_MELON,
    PATTERN_BOLT,
    PATTERN_GRADIENT,
    PATTERN_RIBBONS
} Pattern;

typedef enum { TRIM_NONE, TRIM_FRINGE, TRIM_BOBBLE, TRIM_POINT } Trim;

typedef struct {
    Pattern pattern;
    Trim trim;
    Colour edge, wake;
    Colour dyes[MOST_DYES]; /* the ground, and then the pattern's */
} Cloth;

static const Cloth cloths[SCARF_COUNT] = {
    [SCARF_OWN] = {PATTERN_PLAIN, TRIM_NONE, 0, RGB(0x3fd0c4U), {CLOTH_TEAL}},
    [SCARF_BLUEBELL] = {PATTERN_TIPPED,
                        TRIM_FRINGE,
                        RGB(0x1d2f8aU),
                        RGB(0x5f86ffU),
                        {RGB(0x3f62f0U), RGB(0xa9d4ffU)}},
    [SCARF_LADYBIRD] = {PATTERN_SPOTS,
                        TRIM_NONE,
                        RGB(0x5c0f22U),
                        RGB(0xff4d62U),
                        {RGB(0xdc1f3fU), RGB(0x241624U)}},
    [SCARF_SAILOR] = {PATTERN_STRIPES,
                      TRIM_NONE,
                      RGB(0x12254fU),
                      RGB(0x4d8be0U),
                      {RGB(0x1f4a9eU), RGB(0xf4f8ffU)}},
    [SCARF_FOXGLOVE] = {PATTERN_GRADIENT,
                        TRIM_BOBBLE,
                        RGB(0x4f1a70U),
                        RGB(0xe06be0U),
                        {RGB(0x7a35d0U), RGB(0xff6fc0U), RGB(0xff6fc0U)}},
    [SCARF_STARLIGHT] = {PATTERN_STARS,
                         TRIM_POINT,
                         RGB(0x7f7be8U),
                         RGB(0x8f86ffU),
                         {RGB(0x282270U), RGB(0xffe770U)}},
    [SCARF_TARTAN] = {PATTERN_CHECK,
                      TRIM_FRINGE,
                      RGB(0x10382aU),
                      RGB(0x45c272U),
                      {RGB(0x25944fU), RGB(0xe83a48U), RGB(0x14463fU)}},
    [SCARF_BUMBLEBEE] = {PATTERN_STRIPES,
                         TRIM_POINT,
                         RGB(0x1c1820U),
                         RGB(0xffe03dU),
                         {RGB(0x2c2632U), RGB(0xffe42eU)}},
    [SCARF_MELON] = {PATTERN_MELON,
                     TRIM_NONE,
                     RGB(0x17542fU),
                     RGB(0xff7a9cU),
                     {RGB(0xff4f7dU), RGB(0x2fae4fU), RGB(0xdcf7c0U), RGB(0x33202aU)}},
    [SCARF_AURORA] = {PATTERN_GRADIENT,
                      TRIM_POINT,
                      RGB(0x1c2a66U),
                      RGB(0x4df0a8U),
                      {RGB(0x22d884U), RGB(0x2f8ff5U), RGB(0xc04df5U)}},
    [SCARF_THUNDER] =
        {PATTERN_BOLT, TRIM_NONE, RGB(0xa58ff0U), RGB(0xb9a3ffU), {RGB(0x3a2d63U), RGB(0xfff066U)}},
    [SCARF_RAINBOW] = {PATTERN_RIBBONS,
                       TRIM_NONE,
                       RGB(0x3a2466U),
                       RGB(0xff7ad0U),
                       {RGB(0x9048e8U), RGB(0x2f8ff5U), RGB(0x2fc85fU), RGB(0xffe03dU),
                        RGB(0xf52f4fU)}},
};

/* A length of cloth to paint. On it `along` runs from 0 to 1, and `across` from -1 to 1. */
typedef struct {
    const Pen *pen;
    Vec (*point)(double along, double across);
    const Cloth *cloth; /* as it has been washed */
} Strip;

static Vec on_loose_end(double along, double across)
{
    const double middle = -7 * along + 2.2 * sin(along * TURN) * along - 3 * sin(along * TURN / 2);
    return (Vec){-9 - 31 * along, middle + across * mix(3.6, 6, sqrt(along))};
}

static Vec on_collar(double along, double across)
{
    const double x = 2 * along - 1;
    return vec_add(COLLAR,
                   (Vec){COLLAR_RADII.x * x, COLLAR_RADII.y * across * sqrt(fmax(1 - x * x, 0))});
}

/* The area's left and right are along the strip. */
static void paint(const Strip *strip, Area area, Colour colour)
{
    const int steps = (int)ceil((area.right - area.left) * 12);
    for (int i = 0; i <= 2 * steps + 1; i++) {
        const bool back = i > steps;
        const double share = (double)(back ? 2 * steps + 1 - i : i) / steps;
        const Vec at =
            strip->point(mix(area.left, area.right, share), back ? area.top : area.bottom);
        path_to(strip->pen, at.x, at.y);
    }
    path_fill(strip->pen, colour);
}

static void paint_band(const Strip *strip, double from, double to, Colour colour)
{
    paint(strip, (Area){from, to, -1, 1}, colour);
}

/* The collar shows only its lower half, under the chin. */
static Vec mark_place(const Strip *strip, int mark, double stagger)
{
    if (strip->point == on_collar)
        return on_collar(0.22 + 0.27 * mark, 0.52);
    return on_loose_end(0.34 + 0.25 * mark, mark % 2 ? stagger : -stagger);
}

static void paint_gradient(const Strip *strip)
{
    enum { SHADES = 10 };
    const Colour *dyes = strip->cloth->dyes;
    /* Each shade runs on under the next, so that no seam shows. */
    for (int shade = 1; shade < SHADES; shade++) {
        const double gone = 2.0 * shade / (SHADES - 1);
        paint_band(
            strip, 0.15 + 0.8 * shade / SHADES, 1,
            colour_mix(colour_mix(dyes[0], dyes[1], fmin(gone, 1)), dyes[2], fmax(gone - 1, 0)));
    }
}

static void paint_marks(const Strip *strip, int mark)
{
    const Colour *dyes = strip->cloth->dyes;
    const double size = strip->point == on_collar ? 0.75 : 1;
    const Vec spot = mark_place(strip, mark, 0.36);
    const Vec star = mark_place(strip, mark, 0.18);
    const double band = 0.26 + 0.26 * mark;
    switch (strip->cloth->pattern) {
    case PATTERN_SPOTS:
        draw_circle(strip->pen, spot.x, spot.y, 2.7 * size, dyes[1]);
        break;
    case PATTERN_STARS: {
        const Pen upright = pen_scaled(strip->pen, 1, -1);
        draw_star(&upright, (Vec){star.x, -star.y}, (3.4 + 0.4 * mark) * size, 0.48, 5, dyes[1]);
        break;
    }
    case PATTERN_STRIPES:
        paint_band(strip, band, band + 0.1, dyes[1]);
        break;
    case PATTERN_CHECK:
        paint_band(strip, band, band + 0.12, dyes[2]);
        break;
    case PATTERN_MELON: {
        const Vec seed = strip->point == on_collar
                             ? spot
                             : on_loose_end(0.3 + 0.16 * mark, mark % 2 ? 0.4 : -0.4);
        draw_ellipse(strip->pen, seed.x, seed.y, 2, 1.2, dyes[3]);
        break;
    }
    default:
        break;
    }
}

static void paint_pattern(const Strip *strip)
{
    const Colour *dyes = strip->cloth->dyes;
    const bool loose = strip->point == on_loose_end;
    paint_band(strip, 0, 1, dyes[0]);
    for (int mark = 0; mark < 3; mark++)
        paint_marks(strip, mark);
    switch (strip->cloth->pattern) {
    case PATTERN_TIPPED:
        paint(strip, loose ? (Area){0.74, 0.86, -1, 1} : (Area){0, 1, 0.68, 1}, dyes[1]);
        break;
    case PATTERN_CHECK:
        paint(strip, loose ? (Area){0, 1, -0.18, 0.18} : (Area){0, 1, 0.4, 0.65}, dyes[1]);
        break;
    case PATTERN_MELON:
        paint_band(strip, 0.76, 1, dyes[2]);
        paint_band(strip, 0.83, 1, dyes[1]);
        break;
    case PATTERN_BOLT:
        for (int i = 0; i < 5; i++) {
            const double middle = loose ? 0 : 0.5;
            const double swing = (i % 2 ? 1 : -1) * (loose ? 0.5 : 0.25);
            draw_line(strip->pen, strip->point(0.12 + 0.16 * i, middle + swing),
                      strip->point(0.28 + 0.16 * i, middle - swing), loose ? 2.3 : 1.7, dyes[1]);
        }
        break;
    case PATTERN_GRADIENT:
        paint_gradient(strip);
        break;
    case PATTERN_RIBBONS:
        for (int i = 1; i < 5; i++)
            paint(strip, loose ? (Area){0, 1, -1, 1 - 0.4 * i} : (Area){0.2 * i, 1, -1, 1},
                  dyes[i]);
        break;
    default:
        break;
    }
}

/* With `grown`, it is the edge of that. */
static void draw_trim(const Pen *pen, Trim trim, double grown, Colour colour)
{
    const Vec tip = on_loose_end(1, 0);
    for (int i = -1; trim == TRIM_FRINGE && i <= 1; i++) {
        const Vec root = on_loose_end(1, 0.75 * i);
        draw_line(pen, root, vec_add(root, (Vec){-4.5, 1.2 * i}), 2.2 + 2 * grown, colour);
    }
    if (trim == TRIM_BOBBLE)
        draw_circle(pen, tip.x - 3.5, tip.y, 4 + grown, colour);
    if (trim == TRIM_POINT)
        draw_blob(
            pen,
            POINTS(on_loose_end(0.99, -0.9), {tip.x - 7, tip.y + 0.5}, on_loose_end(0.99, 0.9)),
            0.5 + grown, colour);
}

static Colour trim_colour(const Cloth *cloth)
{
    if (cloth->pattern == PATTERN_GRADIENT)
        return cloth->dyes[cloth->trim == TRIM_POINT ? 2 : 0];
    return cloth->dyes[cloth->pattern != PATTERN_STARS];
}

static void draw_edge(const Pen *neck, const Pen *loose, const Cloth *cloth, double width)
{
    enum { JOINTS = 10 };
    for (int side = -1; side <= 1; side += 2) {
        Vec hem[JOINTS + 1];
        for (int i = 0; i <= JOINTS; i++)
            hem[i] = on_loose_end((double)i / JOINTS, side);
        draw_stroke(loose, hem, JOINTS + 1, 2 * width, cloth->edge);
    }
    draw_line(loose, on_loose_end(1, -1), on_loose_end(1, 1), 2 * width, cloth->edge);
    draw_trim(loose, cloth->trim, 0.7 * width, cloth->edge);
    draw_ellipse(neck, COLLAR.x, COLLAR.y, COLLAR_RADII.x + width, COLLAR_RADII.y + width,
                 cloth->edge);
}

/* The cat's own is shorter, with a swallow's tail. */
static void draw_plain(const Pen *neck, const Pen *loose, double grown, Colour colour)
{
    path_to(loose, -9, -3 - grown);
    path_curve(loose, (Vec){-20, -12 - grown}, (Vec){-34 - 2.5 * grown, -9 - grown});
    path_to(loose, -29 - 1.5 * grown, -5);
    path_to(loose, -35 - 2.5 * grown, -1 + grown);
    path_curve(loose, (Vec){-21, -4 + grown}, (Vec){-9, 3 + grown});
    path_fill(loose, colour);
    draw_ellipse(neck, COLLAR.x, COLLAR.y, COLLAR_RADII.x + grown, COLLAR_RADII.y + grown, colour);
}

static Cloth washed(Scarf scarf, Wash wash)
{
    Cloth cloth = cloths[scarf];
    cloth.edge = colour_mix(cloth.edge, PALE_EDGE, wash.pale);
    for (int i = 0; i < MOST_DYES; i++) {
        const Colour paled = colour_mix(cloth.dyes[i], i % 2 ? PALE_MARK : PALE, wash.pale);
        cloth.dyes[i] = colour_mix(paled, CLOTH_BRIGHT, wash.flash);
    }
    return cloth;
}

void cloth_draw(const Pen *neck, const Pen *loose, Scarf scarf, Wash wash)
{
    const Cloth cloth = washed(scarf, wash);
    if (cloth.pattern == PATTERN_PLAIN) {
        /* A pale one needs an edge, against the bib and the clouds. */
        if (wash.pale > 0.05)
            draw_plain(neck, loose, 1.5 * wash.pale, PALE_EDGE);
        draw_plain(neck, loose, 0, cloth.dyes[0]);
        return;
    }
    draw_edge(neck, loose, &cloth, mix(1.1, 1.5, wash.pale));
    draw_trim(loose, cloth.trim, 0, trim_colour(&cloth));
    paint_pattern(&(Strip){loose, on_loose_end, &cloth});
    paint_pattern(&(Strip){neck, on_collar, &cloth});
}

void cloth_draw_sample(const Pen *pen, Scarf scarf, Wash wash)
{
    const Pen neck = pen_moved(pen, 3, -27);
    const Pen knot = pen_moved(&neck, COLLAR.x, COLLAR.y - 3);
    for (int side = -1; side <= 1; side += 2) {
        const Pen facing = pen_scaled(&knot, side, 1);
        const Pen turned = pen_turned(&facing, side < 0 ? -1.15 : -0.85);
        const Pen loose = pen_scaled(&turned, side < 0 ? 0.72 : 0.9, 0.95);
        cloth_draw(&neck, &loose, scarf, wash);
    }
    /* The hole that the neck goes through. */
    const Cloth cloth = washed(scarf, wash);
    draw_ellipse(&neck, COLLAR.x, COLLAR.y - 2.6, 10.5, 2.6,
                 colour_mix(cloth.dyes[0], RGB(0x1a1430U), 0.6));
}

Colour cloth_wake_colour(Scarf scarf)
{
    return cloths[scarf].wake;
}
