#include "render/text/symbols.h"

#define STROKE 0.13

enum {
    ARROW_LEFT = 0x2190, /* then up, right and down */
    ARROW_DOWN = 0x2193,
    SQUARE = 0x25a1,
    TRIANGLE = 0x25b3,
    BACKWARD = 0x25c0,
    RING = 0x25cb,
    CROSS = 0x2715,
};

bool is_symbol(uint32_t character)
{
    return (character >= ARROW_LEFT && character <= ARROW_DOWN) || character == SQUARE ||
           character == TRIANGLE || character == BACKWARD || character == RING ||
           character == CROSS;
}

static void draw_loop(const Pen *pen, const Vec *points, size_t count, double width)
{
    for (size_t i = 0; i < count; i++)
        draw_line(pen, points[i], points[(i + 1) % count], width, WHITE);
}

static void draw_arrow(const Pen *pen, int quarter_turns)
{
    const Pen turned = pen_turned(pen, quarter_turns * TURN / 4);
    const Vec tip = {-0.36, 0};
    draw_line(&turned, tip, (Vec){0.36, 0}, STROKE, WHITE);
    draw_line(&turned, tip, (Vec){-0.09, 0.27}, STROKE, WHITE);
    draw_line(&turned, tip, (Vec){-0.09, -0.27}, STROKE, WHITE);
}

/* In halves that overlap, since an outline can have no hole. */
static void draw_ring(const Pen *pen, double radius)
{
    const double outer = radius + STROKE / 2;
    const double inner = radius - STROKE / 2;
    for (int half = 0; half < 2; half++) {
        const double from = half * TURN / 2;
        path_arc(pen, (Vec){0, 0}, (Vec){outer, outer}, from, from + TURN * 0.55);
        path_arc(pen, (Vec){0, 0}, (Vec){inner, inner}, from + TURN * 0.55, from);
        path_fill(pen, WHITE);
    }
}

void symbol_draw(const Pen *pen, uint32_t character)
{
    const Pen middle = pen_moved(pen, 0.5, 0.5);
    if (character >= ARROW_LEFT && character <= ARROW_DOWN) {
        draw_arrow(&middle, (int)character - ARROW_LEFT);
    } else if (character == CROSS) {
        draw_line(&middle, (Vec){-0.3, -0.3}, (Vec){0.3, 0.3}, STROKE, WHITE);
        draw_line(&middle, (Vec){-0.3, 0.3}, (Vec){0.3, -0.3}, STROKE, WHITE);
    } else if (character == RING) {
        draw_ring(&middle, 0.36);
    } else if (character == SQUARE) {
        draw_loop(&middle, POINTS({-0.31, -0.31}, {0.31, -0.31}, {0.31, 0.31}, {-0.31, 0.31}),
                  STROKE);
    } else if (character == TRIANGLE) {
        draw_loop(&middle, POINTS({0, -0.37}, {0.38, 0.29}, {-0.38, 0.29}), STROKE);
    } else if (character == BACKWARD) {
        draw_blob(&middle, POINTS({-0.33, 0}, {0.3, -0.33}, {0.3, 0.33}), STROKE / 2, WHITE);
    } else {
        draw_loop(&middle, POINTS({-0.25, -0.4}, {0.25, -0.4}, {0.25, 0.4}, {-0.25, 0.4}),
                  STROKE / 2);
    }
}
