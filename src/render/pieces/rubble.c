#include "render/pieces/rubble.h"

#include "base/memory.h"
#include "render/pieces/ice.h"

#define WIDTH_STEPS 16.0 /* to a unit */
#define LINE 0.04
#define ROPE RGB(0xe9e2d4U)

/* A pale face shows against the dark, and a dark edge against the pale. */
RubbleColours rubble_colours(int stuff)
{
    static const RubbleColours all[RUBBLE_STUFFS] = {
        [MATERIAL_EARTH] = {RGB(0x2e2028U), RGB(0xa4847cU), RGB(0xdcc0b0U), RGB(0xfff6eeU)},
        [MATERIAL_STONE] = {RGB(0x1e1e30U), RGB(0x9698b0U), RGB(0xd0d2e0U), RGB(0xffffffU)},
        [MATERIAL_BRICK] = {RGB(0x452630U), RGB(0x9c666cU), RGB(0xcc9a9aU), RGB(0xf5dedcU)},
        [MATERIAL_TIMBER] = {RGB(0x38221aU), RGB(0x9c6450U), RGB(0xd49c80U), RGB(0xf8dcc8U)},
        [MATERIAL_CRYSTAL] = {RGB(0x3a2450U), RGB(0x9a78b8U), RGB(0xcdb0e0U), RGB(0xf6eafcU)},
        [MATERIAL_BARS] = {RGB(0x232e34U), RGB(0x6f858aU), RGB(0xa3b8b8U), RGB(0xe2eeecU)},
        [MATERIAL_COMB] = {RGB(0x402c26U), RGB(0xa08c80U), RGB(0xd6c8bcU), RGB(0xfaf4ecU)},
        [RUBBLE_ICE] = {ICE_EDGE, ICE_DEEP, ICE, ICE_PALE}};
    return all[stuff];
}

/* Down from the top, in a slab of that depth. */
static void draw_crack(const Pen *pen, double x, double depth, Colour colour)
{
    draw_polygon(pen,
                 POINTS({x - 0.045, -0.02}, {x + 0.035, -0.02}, {x + 0.09, -0.36 * depth},
                        {x + 0.01, -0.6 * depth}, {x + 0.06, -0.97 * depth},
                        {x - 0.04, -0.6 * depth}, {x + 0.03, -0.36 * depth}),
                 colour);
}

static void draw_stone(const Pen *pen, double half, Random *random, RubbleColours colours)
{
    const double depth = random_range(random, 0.38, 0.5);
    const double other = depth - random_range(random, 0.02, 0.08);
    const double h = fmax(half - LINE, 0.01);
    const double chip = fmin(random_range(random, 0.07, 0.15), h / 2);
    const Vec outline[] = {
        {-h, -LINE},        {h, -LINE},         {h - 0.15 * chip, -0.62 * other},
        {h - chip, -other}, {chip - h, -depth}, {0.25 * chip - h, -0.72 * depth}};
    draw_blob(pen, outline, COUNT_OF(outline), LINE, colours.edge);
    draw_polygon(pen, outline, COUNT_OF(outline), colours.shade);
    draw_polygon(pen,
                 POINTS(outline[0], outline[1], {h - 0.5 * chip, -0.6 * other},
                        {0.1 * h, -0.72 * other}, {0.5 * chip - h, -0.66 * depth}),
                 colours.face);
    draw_polygon(pen, POINTS(outline[0], outline[1], {h - 0.01, -0.11}, {0.01 - h, -0.13}),
                 colours.top);
    if (half < 0.25)
        return;
    const double crack = h * random_range(random, 0.05, 0.4);
    draw_crack(pen, crack, depth - 0.03, colours.edge);
    draw_line(pen, (Vec){crack + 0.05, -0.36 * depth}, (Vec){0.8 * h, -0.45 * depth}, 0.02,
              colours.edge);
    draw_ellipse(pen, -0.5 * h, -0.2, 0.045, 0.028, colours.shade);
    draw_ellipse(pen, -0.28 * h, -0.25, 0.026, 0.018, colours.shade);
}

static void draw_plank(const Pen *pen, double half, Random *random, RubbleColours colours)
{
    const double depth = random_range(random, 0.28, 0.37);
    const double h = fmax(half - LINE, 0.01);
    const Vec outline[] = {{-h, -LINE}, {h, -LINE}, {0.93 * h, 0.03 - depth}, {-0.97 * h, -depth}};
    draw_blob(pen, outline, COUNT_OF(outline), LINE, colours.edge);
    draw_polygon(pen, outline, COUNT_OF(outline), colours.face);
    draw_polygon(
        pen, POINTS({-0.97 * h, 0.06 - depth}, {0.94 * h, 0.08 - depth}, outline[2], outline[3]),
        colours.shade);
    draw_box(pen, -h, -LINE, h, -0.09, 0, colours.top);
    if (half < 0.25)
        return;
    draw_line(pen, (Vec){-0.6 * h, -0.16}, (Vec){-0.05 * h, -0.145}, 0.02, colours.shade);
    draw_crack(pen, h * random_range(random, -0.1, 0.35), depth, colours.edge);
}

static void draw_pebble(const Pen *pen, Random *random, RubbleColours colours)
{
    const double y = random_range(random, -0.52, -0.42);
    const Pen at = pen_moved(pen, random_range(random, -0.1, 0.1), y);
    const Pen own = pen_turned(&at, random_range(random, -0.2, 0.2));
    const double h = random_range(random, 0.16, 0.4);
    const Vec outline[] = {{-h, 0.08},        {-0.2 * h, 0.2},  {h, 0.12},
                           {0.95 * h, -0.03}, {0.6 * h, -0.11}, {-0.75 * h, -0.09}};
    draw_blob(&own, outline, COUNT_OF(outline), LINE, colours.edge);
    draw_polygon(&own, outline, COUNT_OF(outline), colours.shade);
    draw_polygon(&own, POINTS(outline[0], outline[1], {0.5 * h, 0.03}, {-0.7 * h, -0.04}),
                 colour_mix(colours.shade, colours.face, 0.55));
}

/* It is knotted through two planks. Some have a slack loop, and some a loose end. */
static void draw_lashing(const Pen *pen, int64_t shape, RubbleColours colours)
{
    for (int coat = 0; coat < 2; coat++) {
        const double width = coat ? 0.035 : 0.08;
        const Colour colour = coat ? ROPE : colours.edge;
        if (shape == 0)
            draw_curve(pen, (Vec){0.13, -0.2}, (Vec){0.02, -0.45}, (Vec){0.16, -0.66}, width,
                       colour);
        draw_curve(pen, (Vec){-0.14, -0.19}, (Vec){0, shape == 1 ? -0.8 : -0.27},
                   (Vec){0.14, -0.19}, width, colour);
    }
}

static int64_t variant_of(Rubble rubble)
{
    const int64_t width = rubble.form == RUBBLE_SLAB ? (int64_t)(rubble.width * WIDTH_STEPS) : 0;
    return ((width * RUBBLE_STUFFS + rubble.stuff) * RUBBLE_SHAPES + rubble.shape) * RUBBLE_FORMS +
           rubble.form;
}

static void draw_variant(const Pen *pen, int64_t variant)
{
    const int64_t shape = variant / RUBBLE_FORMS % RUBBLE_SHAPES;
    const int stuff = (int)(variant / RUBBLE_FORMS / RUBBLE_SHAPES % RUBBLE_STUFFS);
    const int64_t width = variant / RUBBLE_FORMS / RUBBLE_SHAPES / RUBBLE_STUFFS;
    const Pen own = pen_scaled(pen, shape % 2 ? -1 : 1, 1);
    const bool timber = stuff == MATERIAL_TIMBER;
    Random random = random_from(7, shape, width);
    if (variant % RUBBLE_FORMS == RUBBLE_SLAB)
        (timber ? draw_plank : draw_stone)(&own, (double)width / WIDTH_STEPS / 2, &random,
                                           rubble_colours(stuff));
    else if (timber)
        draw_lashing(&own, shape, rubble_colours(stuff));
    else
        draw_pebble(&own, &random, rubble_colours(stuff));
}

void rubble_stamp(const Pen *pen, const Art *art, Rubble rubble)
{
    const double half = rubble.form == RUBBLE_SLAB ? rubble.width / 2 + 2 * LINE : 0.6;
    art_stamp(pen, art,
              &(Stamp){"rubble", variant_of(rubble), {-half, half, -0.85, 0}, draw_variant});
}

void rubble_draw(const Pen *pen, Rubble rubble)
{
    draw_variant(pen, variant_of(rubble));
}
