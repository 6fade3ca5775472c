#include "render/pieces/art.h"

typedef struct {
    Colour edge, body, gleam, fin;
} Colouring;

static void draw_in(const Pen *pen, double wag, const Colouring *colours)
{
    const Vec tail[] = {{-0.12, 0}, {-0.33, 0.13 + wag * 0.04}, {-0.33, -0.13 + wag * 0.04}};
    draw_blob(pen, tail, 3, 0.035, colours->edge);
    draw_polygon(pen, tail, 3, colours->body);
    draw_ellipse(pen, 0.05, 0, 0.26, 0.185, colours->edge);
    draw_ellipse(pen, 0.05, 0, 0.226, 0.151, colours->body);
    draw_ellipse(pen, 0.02, 0.075, 0.11, 0.035, colours->gleam);
    draw_polygon(pen, POINTS({0.04, -0.03}, {-0.08, 0}, {-0.06, -0.1}), colours->fin);
    draw_circle(pen, 0.17, 0.03, 0.034, OUTLINE);
}

void art_fish(const Pen *pen, double wag)
{
    draw_in(pen, wag, &(Colouring){BRASS_DARK, BRASS, RGB(0xffeaa6U), RGB(0xe8a92fU)});
}

/* Baked, so that it fades as a whole and its parts do not show through each other. */
static void draw_owned(const Pen *pen, int64_t variant)
{
    (void)variant;
    draw_in(pen, 0, &(Colouring){RGB(0x3f5a84U), RGB(0xd5e4f2U), WHITE, RGB(0x9db5d0U)});
}

static void draw(const Pen *pen, const Art *art, const Piece *fish)
{
    if (state_is_marked(&art->play->state, fish))
        return;
    const double phase = art->time + units(fish->box.left);
    const Pen at = pen_at_piece(pen, fish);
    const Pen bobbing = pen_moved(&at, 0, 0.06 * sin(phase * 2.2));
    if (art->owned_fish && slot_is_set(art->owned_fish, fish->slot)) {
        const Pen faded = pen_faded(&bobbing, 0.85);
        art_stamp(&faded, art, &(Stamp){"owned fish", 0, {-0.4, 0.35, -0.22, 0.22}, draw_owned});
        return;
    }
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
