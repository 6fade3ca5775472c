#include "render/pieces/art.h"

/* Not yet touched, a low and drooping pennant; touched, a swallow-tailed banner at the top. */
static void draw_flag(const Pen *pen, const Art *art, const Piece *flag, double raised,
                      bool current)
{
    enum { STEPS = 10 };
    const Pen own = pen_at_piece(pen, flag);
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

static void draw(const Pen *pen, const Art *art, const Piece *flag)
{
    const float *raised = art->memories[PIECE_FLAG];
    draw_flag(pen, art, flag, raised[flag->slot], art->play->state.checkpoint == flag->slot + 1);
}

static void draw_icon(const Pen *pen, const Art *art, const Piece *flag)
{
    draw_flag(pen, art, flag, 1, false);
}

/* Remembers how far each is raised, from 0 to 1. */
static void animate(void *memory, const Play *play, bool cut)
{
    float *raised = memory;
    const uint8_t *touched = state_marks(&play->state, &play->stage->flags);
    for (int32_t slot = 0; slot < (int32_t)play->stage->flags.count; slot++)
        raised[slot] = slot_is_set(touched, slot) ? fminf(raised[slot] + (cut ? 1 : 0.045F), 1) : 0;
}

const Picture flag_picture = {.layers[LAYER_THINGS] = draw,
                              .icon = draw_icon,
                              .memory_size = MAX_FLAGS * sizeof(float),
                              .animate = animate};
