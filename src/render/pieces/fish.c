#include "render/pieces/art.h"

void art_fish(const Pen *pen, double wag)
{
    const Vec tail[] = {{-0.12, 0}, {-0.33, 0.13 + wag * 0.04}, {-0.33, -0.13 + wag * 0.04}};
    draw_blob(pen, tail, 3, 0.035, BRASS_DARK);
    draw_polygon(pen, tail, 3, BRASS);
    draw_ellipse(pen, 0.05, 0, 0.26, 0.185, BRASS_DARK);
    draw_ellipse(pen, 0.05, 0, 0.226, 0.151, BRASS);
    draw_ellipse(pen, 0.02, 0.075, 0.11, 0.035, RGB(0xffeaa6U));
    draw_polygon(pen, POINTS({0.04, -0.03}, {-0.08, 0}, {-0.06, -0.1}), RGB(0xe8a92fU));
    draw_circle(pen, 0.17, 0.03, 0.034, OUTLINE);
}

static void draw(const Pen *pen, const Art *art, const Piece *fish)
{
    if (state_is_marked(&art->play->state, fish))
        return;
    const double phase = art->time + units(fish->box.left);
    const Pen at = pen_at_piece(pen, fish);
    const Pen bobbing = pen_moved(&at, 0, 0.06 * sin(phase * 2.2));
    const Pen turned = pen_turned(&bobbing, 0.1 * cos(phase * 2.2));
    draw_circle(&bobbing, 0, 0, 0.46, colour_faded(WHITE, 0.24));
    draw_curve(&bobbing, (Vec){-0.33, 0.19}, (Vec){-0.26, 0.33}, (Vec){-0.1, 0.37}, 0.04,
               colour_faded(WHITE, 0.6));
    art_fish(&turned, sin(phase * 7));
}

static void draw_icon(const Pen *pen, const Art *art, const Piece *fish)
{
    (void)art;
    const Pen at = pen_at_piece(pen, fish);
    art_fish(&at, 0);
}

const Picture fish_picture = {
    .layers[LAYER_THINGS] = draw, .icon = draw_icon, .is_spent = state_is_marked};
