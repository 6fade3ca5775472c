#include "render/diorama_view.h"

#include "render/pieces/windmill.h"
#include "screens/diorama.h"

#define DOT_SPACING 0.46
#define CLEAR_OF_A_STOP 0.7
#define PATH_INK RGB(0x4a3a40U)
/* Of the sails, in radians a tick; and how much farther they go in the gust that starts them. */
#define TURNING_SPEED 0.022
#define FIRST_WHIRL 9.0

enum { MOST_DOTS = 80, GUSTS = 9, PETALS = 26 };

static void draw_leg(const Pen *pen, const Diorama *diorama, const Mill *to)
{
    const double from = to[-1].along + CLEAR_OF_A_STOP;
    const double length = to->along - CLEAR_OF_A_STOP - from;
    const int64_t gaps = min64(llround(length / DOT_SPACING), MOST_DOTS);
    const double radius = to->open ? 0.105 : 0.065;
    for (int64_t i = 0; gaps > 0 && i <= gaps; i++) {
        const ScreenPoint at = diorama_path_at(diorama, from + length * (double)i / (double)gaps);
        draw_circle(pen, at.x, at.y - 0.02, radius + 0.035,
                    colour_faded(PATH_INK, to->open ? 0.6 : 0.3));
        draw_circle(pen, at.x, at.y, radius, colour_faded(CREAM, to->open ? 1 : 0.7));
    }
}

static void draw_stop(const Pen *pen, const Mill *mill)
{
    const ScreenPoint at = mill->stop;
    draw_ellipse(pen, at.x, at.y - 0.05, 0.56, 0.21, colour_faded(PATH_INK, 0.7));
    draw_ellipse(pen, at.x, at.y, 0.51, 0.16, mill->open ? CREAM : RGB(0xb9bcc8U));
}

static void draw_mill(const Pen *pen, const Art *art, const Mill *mill)
{
    const double age = fmax((double)mill->age + art->blend - 1, 0);
    const double whirl = art->calm ? 0 : FIRST_WHIRL * ease(age / WAKING_TICKS);
    const Pen foot = pen_moved(pen, mill->foot.x, mill->foot.y);
    const Pen own = pen_scaled(&foot, mill->size, mill->size);
    draw_ellipse(&own, 0, 0.02, 1.25, 0.24, colour_faded(PATH_INK, 0.3));
    windmill_draw(&own, mill->finished ? TURN / 8 + whirl + TURNING_SPEED * age : TURN / 8);
}

/* A ring of wind and petals, which rides on the front of the colour. */
static void draw_gust(const Pen *pen, const Art *art, const Mill *mill)
{
    const double age = (double)mill->age + art->blend;
    const double through = age / WAKING_TICKS;
    const double front = slumber_front(art->diorama, age);
    const Pen hub = pen_moved(pen, mill->foot.x, mill->foot.y + MILL_HUB_HEIGHT * mill->size);
    const Pen faded = pen_faded(&hub, ease(through * 12) * ease(2.2 - 3.2 * through));
    draw_glow(&faded, 0, 0, 2 + 2 * mill->size, colour_faded(RGB(0xfff3c4U), 0.7));
    Random random = random_from(1, llround(mill->foot.x), 0);
    for (int i = 0; i < GUSTS; i++) {
        const Pen turned = pen_turned(&faded, TURN * i / GUSTS - 3 * through);
        const double out = front * random_range(&random, 0.6, 0.9);
        draw_curve(&turned, (Vec){out * 0.8, out * 0.22}, (Vec){out * 0.97, out * 0.05},
                   (Vec){out, -out * 0.2}, 0.07, colour_faded(WHITE, 0.85));
    }
    for (int i = 0; i < PETALS; i++) {
        const Pen turned = pen_turned(&faded, TURN * i / PETALS - 4 * through);
        const Pen flown = pen_moved(&turned, front * random_range(&random, 0.35, 1), 0);
        const Pen petal = pen_turned(&flown, age * random_range(&random, -0.2, 0.2));
        if (i % 2)
            draw_ellipse(&petal, 0, 0, 0.15, 0.08, art->theme->hues[HUE_FLOWER]);
        else
            draw_star(&petal, (Vec){0, 0}, 0.22, 0.4, 4, BRASS);
    }
}

void diorama_draw(Slumber *slumber, const Pen *pen, const Art *art, size_t first)
{
    const Diorama *diorama = art->diorama;
    const Mill *end = diorama->mills + diorama->count;
    for (const Mill *mill = diorama->mills + 1; mill < end; mill++)
        draw_leg(pen, diorama, mill);
    for (const Mill *mill = diorama->mills; mill < end; mill++) {
        draw_stop(pen, mill);
        draw_mill(pen, art, mill);
    }
    slumber_drain(slumber, pen, art, first);
    for (const Mill *mill = diorama->mills; mill < end && !art->calm; mill++) {
        if (mill->age >= 0 && mill->age < WAKING_TICKS)
            draw_gust(pen, art, mill);
    }
}
