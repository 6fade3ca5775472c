#include "render/views/glyphs.h"

static void draw_eye(const Pen *pen, bool shut, Colour ink, Colour face)
{
    path_to(pen, -10, 0);
    path_curve(pen, (Vec){0, -12}, (Vec){10, 0});
    path_curve(pen, (Vec){0, 12}, (Vec){-10, 0});
    path_fill(pen, ink);
    draw_circle(pen, 0, 0, 4, face);
    draw_circle(pen, 0, 0, 2, ink);
    if (shut) {
        draw_line(pen, (Vec){-7, 8}, (Vec){7, -8}, 5, face);
        draw_line(pen, (Vec){-7, 7}, (Vec){7, -7}, 2, ink);
    }
}

static void draw_lock(const Pen *pen, bool open, Colour ink, Colour face)
{
    const double x = open ? 5 : 0;
    draw_box(pen, x - 5, -9, x + 5, 3, 5, ink);
    draw_box(pen, x - 3, -7, x + 3, 5, 3, face);
    if (open)
        draw_box(pen, x + 1, -2, x + 6, 5, 0, face);
    draw_box(pen, -7 - x / 3, -1, 7 - x / 3, 8, 2, ink);
    draw_circle(pen, -x / 3, 3.5, 1.6, face);
}

void glyph_draw(const Pen *pen, Glyph glyph, Colour ink, Colour face)
{
    switch (glyph) {
    case GLYPH_LESS:
    case GLYPH_MORE:
        draw_line(pen, (Vec){-5, 0}, (Vec){5, 0}, 2, ink);
        if (glyph == GLYPH_MORE)
            draw_line(pen, (Vec){0, -5}, (Vec){0, 5}, 2, ink);
        break;
    case GLYPH_CROSS:
        draw_line(pen, (Vec){-4.5, -4.5}, (Vec){4.5, 4.5}, 2, ink);
        draw_line(pen, (Vec){-4.5, 4.5}, (Vec){4.5, -4.5}, 2, ink);
        break;
    case GLYPH_EYE:
    case GLYPH_SHUT_EYE:
        draw_eye(pen, glyph == GLYPH_SHUT_EYE, ink, face);
        break;
    case GLYPH_LOCK:
    case GLYPH_OPEN_LOCK:
        draw_lock(pen, glyph == GLYPH_OPEN_LOCK, ink, face);
        break;
    case GLYPH_PLAY:
        draw_blob(pen, POINTS({-3, -5}, {5, 0}, {-3, 5}), 1, ink);
        break;
    case GLYPH_PAUSE:
        draw_box(pen, -5, -6, -1.5, 6, 1, ink);
        draw_box(pen, 1.5, -6, 5, 6, 1, ink);
        break;
    case GLYPH_PANEL:
        draw_box(pen, -9, -7, 9, 7, 2.5, ink);
        draw_box(pen, -7, -5, 2, 5, 1, face);
        break;
    }
}
