#include "render/art.h"

#define HUB_HEIGHT 2.5

static Pen pen_at(const Pen *pen, const Piece *piece)
{
    return pen_moved(pen, units(piece->box.left), units(piece->box.bottom));
}

void art_windmill_tower(const Pen *pen, const Piece *windmill)
{
    const Pen own = pen_at(pen, windmill);
    draw_polygon(&own, POINTS({-0.8, 0}, {0.8, 0}, {0.5, HUB_HEIGHT}, {-0.5, HUB_HEIGHT}),
                 RGB(0xf7efdcU));
    draw_polygon(&own, POINTS({-0.8, 0}, {-0.36, 0}, {-0.22, HUB_HEIGHT}, {-0.5, HUB_HEIGHT}),
                 RGB(0xdccdb6U));
    draw_box(&own, 0.3, 0.95, 0.56, 1.05, 0.03, RGB(0xe8dcc4U));
    draw_box(&own, 0.16, 1.83, 0.42, 1.93, 0.03, RGB(0xe8dcc4U));
    draw_box(&own, -0.88, 0, 0.88, 0.28, 0.07, RGB(0xb9aca0U));

    for (int coat = 0; coat < 2; coat++) {
        const double right = coat ? -0.2 : 0.66;
        path_to(&own, -0.66, HUB_HEIGHT - 0.05);
        path_curve(&own, (Vec){-0.45, HUB_HEIGHT + 0.6}, (Vec){0, HUB_HEIGHT + 0.66});
        path_curve(&own, (Vec){coat ? -0.2 : 0.45, HUB_HEIGHT + 0.6},
                   (Vec){right, HUB_HEIGHT - 0.05});
        path_fill(&own, coat ? RGB(0xa8413fU) : RGB(0xd0564aU));
    }
    for (int coat = 0; coat < 2; coat++) {
        const double half = coat ? 0.25 : 0.31;
        path_to(&own, half, 0);
        path_arc(&own, (Vec){0, 0.62}, (Vec){half, half}, 0, TURN / 2);
        path_to(&own, -half, 0);
        path_fill(&own, coat ? RGB(0x85603fU) : RGB(0x6a4a30U));
    }
    draw_circle(&own, 0.15, 0.4, 0.035, RGB(0xffe066U));
    draw_circle(&own, 0, 1.45, 0.19, WOOD_DARK);
    draw_circle(&own, 0, 1.45, 0.135, RGB(0xffe9a3U));
}

void art_windmill_sails(const Pen *pen, const Piece *windmill, double angle)
{
    const Pen own = pen_at(pen, windmill);
    const Pen hub = pen_moved(&own, 0, HUB_HEIGHT);
    for (int i = 0; i < 4; i++) {
        const Pen sail = pen_turned(&hub, i * TURN / 4 - angle);
        draw_box(&sail, 0.42, 0.02, 1.88, -0.52, 0.04, RGB(0xa07c52U));
        draw_box(&sail, 0.46, 0, 1.84, -0.48, 0.01, CREAM);
        for (int rib = 1; rib < 4; rib++)
            draw_box(&sail, 0.45 + rib * 0.345, 0, 0.475 + rib * 0.345, -0.48, 0, RGB(0xcdb48fU));
        draw_line(&sail, (Vec){0, 0}, (Vec){1.94, 0}, 0.085, WOOD_DARK);
    }
    draw_circle(&hub, 0, 0, 0.16, RGB(0x5e4550U));
    draw_circle(&hub, 0, 0, 0.06, BRASS);
}

/* Not yet touched, a low and drooping pennant; touched, a swallow-tailed banner at the top. */
void art_flag(const Pen *pen, const Art *art, const Piece *flag, double raised, bool current)
{
    enum { STEPS = 10 };
    const Pen own = pen_at(pen, flag);
    const double phase = art->time * (current ? 6 : 3) + units(flag->box.left);
    const double length = mix(0.72, 0.9, raised);
    const Pen hoist =
        pen_moved(&own, 0.03, mix(0.82, 1.26, ease(raised)) + 0.12 * sin(raised * TURN / 2));
    Vec spine[STEPS + 1];
    double half[STEPS + 1];
    for (int i = 0; i <= STEPS; i++) {
        const double along = (double)i / STEPS;
        spine[i] =
            (Vec){along * length, along * (mix(0.04, 0.085, raised) * sin(along * 5.5 - phase) -
                                           (1 - raised) * 0.2 * along)};
        half[i] = mix(0.23, mix(0.005, 0.21, raised), along);
    }
    const Vec notch = vec_mix(spine[STEPS], spine[STEPS - 3], raised);
    const Colour coats[2] = {colour_mix(RED, RGB(0x4cc46aU), raised * 2),
                             colour_mix(RED_DARK, RGB(0x2f9a4eU), raised * 2)};
    for (int coat = 0; coat < 2; coat++) {
        for (int i = 0; i <= STEPS; i++)
            path_to(&hoist, spine[i].x, spine[i].y - half[i]);
        if (!coat)
            path_to(&hoist, notch.x, notch.y);
        for (int i = STEPS - coat; i >= 0; i--)
            path_to(&hoist, spine[i].x, spine[i].y + half[i] * (coat ? -0.5 : 1));
        path_fill(&hoist, coats[coat]);
    }
    if (current) { /* a paw print marks where the cat comes back */
        const Pen paw = pen_moved(&hoist, spine[3].x + 0.03, spine[3].y + 0.01);
        draw_ellipse(&paw, 0, -0.03, 0.075 * raised, 0.06 * raised, CREAM);
        for (int toe = -1; toe <= 1; toe++)
            draw_circle(&paw, toe * 0.08, toe ? 0.06 : 0.09, 0.033 * raised, CREAM);
    }
    draw_ellipse(&own, 0, 0.02, 0.19, 0.085, RGB(0xc9c3bbU));
    draw_line(&own, (Vec){0, 0.05}, (Vec){0, 1.55}, 0.08, RGB(0xf7f3eaU));
    draw_circle(&own, 0, 1.6, 0.085, BRASS);
}

void art_sign(const Pen *pen, const Piece *sign)
{
    const Pen own = pen_at(pen, sign);
    draw_box(&own, -0.05, -0.02, 0.05, 0.6, 0.02, WOOD_DARK);
    draw_box(&own, -0.41, 0.42, 0.41, 0.96, 0.1, WOOD_DARK);
    draw_box(&own, -0.38, 0.46, 0.38, 0.93, 0.08, WOOD);
    draw_line(&own, (Vec){-0.24, 0.77}, (Vec){0.24, 0.77}, 0.05, RGB(0x5e4550U));
    draw_line(&own, (Vec){-0.24, 0.62}, (Vec){0.08, 0.62}, 0.05, RGB(0x5e4550U));
}
