#include "render/pieces/gust.h"

enum { HEADINGS = 120, QUARTER = HEADINGS / 4, STEPS = 24 };

/* A gust is drawn from x = -1 to 1, and reaches this far to either side. */
#define HALF_BREADTH 0.45
/* A tip keeps about a pixel, because a GPU would draw a finer one too bold. */
#define FINEST 0.014

int gust_heading(Vec velocity)
{
    return (int)(llround((atan2(velocity.y, velocity.x) / TURN + 1) * HEADINGS) % HEADINGS);
}

static int way_of(int heading)
{
    return (heading + QUARTER / 2) / QUARTER % 4;
}

GustColours gust_colours(int heading)
{
    /* Right, up, left and down. Opposites are pale and dark, and none has a hazard's hue. */
    static const GustColours ways[] = {{RGB(0xeafff6U), RGB(0x58b89cU), RGB(0x0b5e50U)},
                                       {RGB(0xffffffU), RGB(0xd8f4ffU), RGB(0x1450b8U)},
                                       {RGB(0x2454c8U), RGB(0x78acf8U), RGB(0xe4f0ffU)},
                                       {RGB(0x303828U), RGB(0x909c78U), RGB(0xdce4c4U)}};
    return ways[way_of(heading)];
}

double gust_length(bool brief)
{
    return brief ? 1.3 : 2.3;
}

static Pen pen_along(const Pen *pen, int heading)
{
    return pen_turned(pen, TURN * heading / HEADINGS);
}

/* It thickens from `tail` to `width` at `head`, and runs level into that. */
static void draw_trail(const Pen *pen, Vec tail, Vec head, double wave, double width, Colour colour)
{
    for (int i = 0; i <= 2 * STEPS + 1; i++) {
        const double along = (double)(i <= STEPS ? i : 2 * STEPS + 1 - i) / STEPS;
        const double half = (i <= STEPS ? 0.5 : -0.5) * mix(FINEST, width, along * (2 - along));
        path_to(pen, mix(tail.x, head.x, along),
                mix(tail.y, head.y, ease(along)) + wave * sin(TURN * along) * (1 - along) + half);
    }
    path_fill(pen, colour);
}

/* It leaves `from` level, and winds upward and inward. */
static void draw_curl(const Pen *pen, Vec from, double radius, double width, Colour colour)
{
    Vec before = from;
    for (int i = 1; i <= STEPS; i++) {
        const double along = (double)i / STEPS;
        const double reach = radius * (1 - 0.55 * along * along);
        const Vec at = {from.x + reach * sin(0.95 * TURN * along),
                        from.y + radius - reach * cos(0.95 * TURN * along)};
        draw_line(pen, before, at, width - 0.025 * along, colour);
        before = at;
    }
}

static void draw_head(const Pen *pen, Vec tip, double size, double grown, Colour colour)
{
    for (int side = -1; side <= 1; side += 2)
        draw_blob(
            pen,
            POINTS(tip, {tip.x - size, tip.y + side * 0.72 * size}, {tip.x - 0.55 * size, tip.y}),
            grown, colour);
}

static Colour edge_of(GustColours colours)
{
    return colour_mix(colours.body, colours.edge, 0.7);
}

/* The body of moving air that a line is the crest of. */
static void draw_sheen(const Pen *pen, double half, Colour colour)
{
    path_to(pen, -half, 0.12);
    path_curve(pen, (Vec){-0.4 * half, 0.3}, (Vec){0.1 * half, 0.17});
    path_curve(pen, (Vec){0.5 * half, 0.07}, (Vec){0.9 * half, -0.08});
    path_curve(pen, (Vec){0.3 * half, -0.34}, (Vec){-0.25 * half, -0.12});
    path_curve(pen, (Vec){-0.65 * half, 0.06}, (Vec){-half, 0.12});
    path_fill(pen, colour);
}

/* It ends to one side of where it began, so that each lies over the tail of the next. */
static void draw_ribbon(const Pen *pen, double half, double width, Colour colour)
{
    for (int i = 0; i <= 2 * STEPS + 1; i++) {
        const double x = (double)(i <= STEPS ? i : 2 * STEPS + 1 - i) * 2 / STEPS - 1;
        const double side = mix(width, FINEST, x * x) / 2;
        path_to(pen, x * half, 0.07 * sin(2.2 * x) + (i <= STEPS ? side : -side));
    }
    path_fill(pen, colour);
}

static void draw_gust(const Pen *pen, int64_t variant)
{
    const GustShape shape = (GustShape)(variant % GUST_SHAPES);
    const double half = gust_length(variant / GUST_SHAPES % 2) / 2;
    const int heading = (int)(variant / GUST_SHAPES / 2);
    const GustColours colours = gust_colours(heading);
    const Pen along = pen_along(pen, heading);
    const bool bold = way_of(heading) % 2; /* up or down */
    if (shape == GUST_RIBBON) {
        draw_ribbon(&along, half, bold ? 0.26 : 0.15, colour_faded(colours.body, 0.55));
        draw_ribbon(&along, half, 0.05, colours.core);
        return;
    }
    const Pen own = pen_scaled(&along, 1, shape % 2 ? -1 : 1);
    const bool curled = shape == GUST_CURL;
    const Vec head = {half - 0.24, curled ? -0.12 : 0};
    const Vec tail = {-half, curled ? -0.02 : -0.1};
    draw_sheen(&own, half, colour_faded(colours.body, bold ? 0.45 : 0.14));
    for (int i = 0; i < 2; i++) {
        const double width = (i ? 0.055 : 0.11) + (bold ? 0.04 : 0);
        const Colour colour = i ? colours.core : edge_of(colours);
        draw_trail(&own, (Vec){tail.x + 0.2 * i, tail.y}, head, 0.08, width, colour);
        if (curled)
            draw_curl(&own, head, 0.18, width, colour);
        else
            draw_head(&own, (Vec){half - 0.06, 0}, 0.3, i ? 0.008 : 0.033, colour);
    }
}

/* Turned, it still fits in this. */
static Area reach_of(int heading, Vec half)
{
    const Vec way = {fabs(cos(TURN * heading / HEADINGS)), fabs(sin(TURN * heading / HEADINGS))};
    const Vec reach = {half.x * way.x + half.y * way.y, half.x * way.y + half.y * way.x};
    return (Area){-reach.x, reach.x, -reach.y, reach.y};
}

void gust_draw(const Pen *pen, const Art *art, int heading, bool brief, GustShape shape)
{
    if (pen->opacity <= 0)
        return;
    art_stamp(pen, art,
              &(Stamp){"gust", (2 * heading + brief) * GUST_SHAPES + (int)shape,
                       reach_of(heading, (Vec){gust_length(brief) / 2, HALF_BREADTH}), draw_gust});
}

static void draw_dart(const Pen *pen, int64_t heading)
{
    const GustColours colours = gust_colours((int)heading);
    const Pen own = pen_along(pen, (int)heading);
    draw_head(&own, (Vec){0.09, 0}, 0.18, 0.022, edge_of(colours));
    draw_head(&own, (Vec){0.09, 0}, 0.18, 0.002, colours.core);
}

void gust_draw_dart(const Pen *pen, const Art *art, int heading)
{
    art_stamp(pen, art, &(Stamp){"dart", heading, {-0.2, 0.2, -0.2, 0.2}, draw_dart});
}
