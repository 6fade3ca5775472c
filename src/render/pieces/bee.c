#include "render/pieces/bearings.h"

static void draw_bee(const Pen *pen, double time)
{
    const Colour dark = RGB(0x3a2a2aU);
    for (int wing = 0; wing < 2; wing++) {
        const Pen root = pen_moved(pen, -0.02, 0.16);
        const Pen turned = pen_turned(&root, 0.1 + wing * 0.6 + 0.3 * sin(time * 47 + wing));
        draw_ellipse(&turned, 0, 0.17, 0.115, 0.2, colour_faded(RGB(0x9fc4e0U), 0.85));
        draw_ellipse(&turned, 0, 0.17, 0.09, 0.175, colour_faded(WHITE, 0.85));
    }
    draw_polygon(pen, POINTS({-0.3, 0.07}, {-0.3, -0.07}, {-0.52, -0.02}), dark);
    draw_curve(pen, (Vec){0.2, 0.18}, (Vec){0.22, 0.34}, (Vec){0.33, 0.35}, 0.03, dark);
    draw_ellipse(pen, 0, 0, 0.36, 0.28, dark);
    draw_ellipse(pen, 0, 0, 0.325, 0.245, RGB(0xffd23fU));
    draw_curve(pen, (Vec){0, 0.21}, (Vec){-0.09, 0}, (Vec){0, -0.21}, 0.1, dark);
    draw_curve(pen, (Vec){-0.18, 0.17}, (Vec){-0.26, 0}, (Vec){-0.18, -0.17}, 0.09, dark);
    draw_circle(pen, 0.19, 0.02, 0.05, dark);
    draw_circle(pen, 0.205, 0.035, 0.017, WHITE);
    draw_line(pen, (Vec){0.12, 0.13}, (Vec){0.25, 0.07}, 0.03, dark);
}

static void draw(const Pen *pen, const Art *art, const Piece *bee)
{
    const bool rightward = bearings_heading(art, bee) > 0;
    const double phase = art->time + units(bee->box.left);
    const Pen at = pen_at_piece(pen, bee);
    const Pen bobbing = pen_moved(&at, 0, 0.04 * sin(phase * 6));
    const Pen facing = pen_scaled(&bobbing, rightward ? 1 : -1, 1);
    draw_bee(&facing, phase);
}

static void draw_icon(const Pen *pen, const Art *art, const Piece *bee)
{
    (void)art;
    const Pen at = pen_at_piece(pen, bee);
    draw_bee(&at, 0);
}

const Picture bee_picture = {.layers[LAYER_THINGS] = draw, .icon = draw_icon};
