#include "render/pieces/emblem.h"

#include "render/pieces/dashes.h"

/* There is no heart or plus, which would promise health. */
typedef enum {
    FIGURE_STAR,
    FIGURE_CIRCLE,
    FIGURE_TRIANGLE,
    FIGURE_CLOVER,
    FIGURE_CROSS,
    FIGURE_MOON,
    FIGURE_SQUARE,
    FIGURE_DIAMOND,
    FIGURE_BOLT,
    FIGURE_HOURGLASS,
    FIGURE_TEE,
    FIGURE_BARS,
    FIGURE_DROP,
    FIGURE_STEPS,
    FIGURE_ARCH,
    FIGURE_VEE,
    FIGURE_COUNT
} Figure;

static void draw_plus(const Pen *pen, Colour colour)
{
    const double arm = 0.3;
    draw_polygon(pen,
                 POINTS({arm, arm}, {arm, 0.92}, {-arm, 0.92}, {-arm, arm}, {-0.92, arm},
                        {-0.92, -arm}, {-arm, -arm}, {-arm, -0.92}, {arm, -0.92}, {arm, -arm},
                        {0.92, -arm}, {0.92, arm}),
                 colour);
}

/* Within about 1 of the origin. */
static void draw_figure(const Pen *pen, Figure figure, Colour colour)
{
    const Pen slanted = pen_turned(pen, TURN / 8);
    switch (figure) {
    case FIGURE_STAR:
        draw_star(pen, (Vec){0, -0.05}, 1.12, 0.48, 5, colour);
        break;
    case FIGURE_CIRCLE:
        draw_circle(pen, 0, 0, 0.76, colour);
        break;
    case FIGURE_TRIANGLE:
        draw_polygon(pen, POINTS({0, 0.95}, {-0.92, -0.65}, {0.92, -0.65}), colour);
        break;
    case FIGURE_CLOVER:
        for (int leaf = 0; leaf < 3; leaf++)
            draw_circle(pen, 0.5 * sin(TURN * leaf / 3), 0.5 * cos(TURN * leaf / 3) + 0.03, 0.43,
                        colour);
        draw_polygon(pen, POINTS({0, 0.45}, {-0.22, -0.95}, {0.22, -0.95}), colour);
        break;
    case FIGURE_TEE:
        draw_polygon(pen,
                     POINTS({-0.85, 0.78}, {-0.85, 0.25}, {-0.28, 0.25}, {-0.28, -0.85},
                            {0.28, -0.85}, {0.28, 0.25}, {0.85, 0.25}, {0.85, 0.78}),
                     colour);
        break;
    case FIGURE_STEPS:
        draw_polygon(
            pen, POINTS({-0.75, -0.7}, {0.75, -0.7}, {0.75, 0.75}, {0, 0.75}, {0, 0}, {-0.75, 0}),
            colour);
        break;
    case FIGURE_MOON:
        path_arc(&slanted, (Vec){0, 0}, (Vec){0.92, 0.92}, 0.75, TURN - 0.75);
        path_arc(&slanted, (Vec){0.42, 0}, (Vec){0.62, 0.62}, TURN - 1.3, 1.3);
        path_fill(pen, colour);
        break;
    case FIGURE_SQUARE:
        draw_box(pen, -0.68, -0.68, 0.68, 0.68, 0, colour);
        break;
    case FIGURE_DIAMOND:
        draw_polygon(pen, POINTS({0, 1.05}, {-0.75, 0}, {0, -1.05}, {0.75, 0}), colour);
        break;
    case FIGURE_BOLT:
        draw_polygon(pen,
                     POINTS({0.4, 1.1}, {-0.72, -0.2}, {-0.1, -0.2}, {-0.4, -1.1}, {0.72, 0.25},
                            {0.1, 0.25}),
                     colour);
        break;
    case FIGURE_CROSS:
        draw_plus(&slanted, colour);
        break;
    case FIGURE_HOURGLASS:
        draw_polygon(
            pen, POINTS({-0.7, 0.8}, {-0.14, 0}, {-0.7, -0.8}, {0.7, -0.8}, {0.14, 0}, {0.7, 0.8}),
            colour);
        break;
    case FIGURE_BARS:
        draw_box(pen, -0.78, 0.18, 0.78, 0.66, 0, colour);
        draw_box(pen, -0.78, -0.18, 0.78, -0.66, 0, colour);
        break;
    case FIGURE_DROP:
        path_to(pen, 0, 1.05);
        path_arc(pen, (Vec){0, -0.3}, (Vec){0.64, 0.64}, TURN / 2 - 0.5, TURN + 0.5);
        path_fill(pen, colour);
        break;
    case FIGURE_ARCH:
        draw_arc(pen, (Vec){0, -0.35}, 0.7, 0.5, -0.2, TURN / 2 + 0.2, colour);
        break;
    default:
        draw_polygon(
            pen, POINTS({0, -0.9}, {0.95, 0.6}, {0.4, 0.6}, {0, -0.05}, {-0.4, 0.6}, {-0.95, 0.6}),
            colour);
    }
}

void emblem_draw(const Pen *pen, Vec at, double radius, SignalLook look, Colour colour)
{
    /* Once the figures run out, they come round again with one more pip under them. */
    const int pips = look.symbol / FIGURE_COUNT;
    const double size = pips ? radius * 0.72 : radius;
    const Pen centred = pen_moved(pen, at.x, at.y + radius - size);
    const Pen sized = pen_scaled(&centred, size, size);
    draw_figure(&sized, (Figure)(look.symbol % FIGURE_COUNT), colour);
    for (int pip = 0; pip < pips; pip++)
        draw_circle(pen, at.x + (pip - (pips - 1) / 2.0) * radius * 0.58, at.y - radius * 0.78,
                    radius * 0.22, colour);
}

void emblem_draw_badge(const Pen *pen, Vec at, double radius, SignalLook look, bool bright)
{
    const Paint paint = signal_paint(look);
    draw_circle(pen, at.x, at.y, radius, paint.dark);
    draw_circle(pen, at.x, at.y, radius * 0.88, bright ? paint.light : paint.main);
    draw_circle(pen, at.x, at.y, radius * 0.75, bright ? paint.main : paint.dark);
    emblem_draw(pen, at, radius * 0.56, look, bright ? paint.dark : paint.main);
}

void emblem_draw_tag(const Pen *pen, double radius, SignalLook look, bool bright, bool tied)
{
    const Paint paint = signal_paint(look);
    const Pen turned = pen_turned(pen, tied ? TURN / 10 : TURN / 4);
    const Pen sized = pen_scaled(&turned, radius, radius);
    const Vec card[] = {{-0.7, -0.62}, {0.8, -0.62}, {0.8, 0.62}, {-0.7, 0.62}, {-1.25, 0}};
    const Pen centred = pen_moved(&sized, -0.05, 0);
    if (tied)
        draw_line(&sized, (Vec){-1.2, 0}, (Vec){-2.1, 0}, 0.2, paint.dark);
    draw_blob(&centred, card, 5, 0.15, bright ? paint.dark : paint.shade);
    draw_polygon(&centred, card, 5, bright ? paint.main : paint.dark);
    emblem_draw(pen, (Vec){0, 0}, radius * 0.54, look, bright ? paint.dark : paint.main);
}

void emblem_draw_timer(const Pen *pen, double radius, SignalLook look, double share)
{
    const Paint paint = signal_paint(look);
    draw_circle(pen, 0, 0, radius, paint.dark);
    emblem_draw(pen, (Vec){0, 0}, radius * 0.52, look, paint.main);
    emblem_draw_dial(pen, (Vec){0, 0}, radius, look, share);
}

void emblem_draw_dial(const Pen *pen, Vec at, double radius, SignalLook look, double share)
{
    const Paint paint = signal_paint(look);
    const double hand = TURN / 4 + TURN * clamp(share, 0, 0.999);
    draw_arc(pen, at, radius, 0.15, 0, TURN * 0.9999, paint.dark);
    if (share <= 0)
        return;
    draw_arc(pen, at, radius, 0.09, TURN / 4, hand, colour_mix(paint.light, WHITE, 0.65));
    draw_circle(pen, at.x + radius * cos(hand), at.y + radius * sin(hand), 0.07, WHITE);
}
