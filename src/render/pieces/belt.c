#include "render/pieces/ice.h"

#define RUBBER RGB(0x272536U)
#define STEEL RGB(0xc5cbdcU)
#define STEEL_DARK RGB(0x565a78U)

static void draw_roller(const Pen *pen, Vec at, double radius, double rolled)
{
    draw_circle(pen, at.x, at.y, radius + 0.03, RUBBER);
    draw_circle(pen, at.x, at.y, radius, STEEL);
    for (int hole = 0; hole < 3; hole++) {
        const double angle = TURN * hole / 3 - rolled;
        draw_circle(pen, at.x + 0.56 * radius * cos(angle), at.y + 0.56 * radius * sin(angle),
                    radius * 0.26, STEEL_DARK);
    }
}

/* Along y = 0, from x = 0. `travel` is how far its top has gone. */
typedef struct {
    double length, depth, travel, spacing;
    double way; /* 1 or -1 */
    Colour tread, chevrons;
} Run;

static void draw_markings(const Pen *pen, const Run *run, double left, double right)
{
    const double half = run->depth / 2;
    const double tall = half * 0.52;
    const double shift = run->travel - floor(run->travel / run->spacing) * run->spacing;
    const int64_t last = (int64_t)ceil(right / run->spacing) + 1;
    for (int64_t i = (int64_t)floor(left / run->spacing) - 1; i <= last; i++) {
        const double x = (double)i * run->spacing + shift;
        const Pen at = pen_moved(pen, x, -half);
        const Pen facing = pen_scaled(&at, run->way, 1);
        if (x > half && x < run->length - half)
            draw_polygon(
                &facing,
                POINTS({-0.15, tall}, {0, tall}, {0.15, 0}, {0, -tall}, {-0.15, -tall}, {0, 0}),
                run->chevrons);
        /* The tread comes back along the bottom. */
        for (int cleat = 0; cleat < 4; cleat++) {
            const bool top = cleat < 2;
            const double middle = (top ? x : x - 2 * shift) + run->spacing * (cleat % 2) / 2;
            const double from = fmax(middle - 0.09, half * 0.8);
            const double to = fmin(middle + 0.09, run->length - half * 0.8);
            const double y = top ? -0.012 : 0.072 - run->depth;
            if (from < to)
                draw_box(pen, from, y, to, y - 0.05, 0, run->tread);
        }
    }
}

static void draw(const Pen *pen, const Art *art, const Piece *ground)
{
    const Area box = area_from(ground->box);
    const double angle = atan((double)piece_grade(ground) / (double)GRADE_ONE);
    const Pen start = pen_moved(pen, box.left, units(piece_top_at(ground, ground->box.left)));
    const Pen along = pen_turned(&start, angle);
    /* Its speed is across the stage, even on a slope. */
    const double step =
        (double)ground->written.numbers[BELT_NUMBERS] / MILLI_ONE / TICKS_PER_SECOND / cos(angle);
    const bool icy = piece_is(ground, TRAIT_SLIPPERY);
    const bool flat_solid = piece_is(ground, TRAIT_SOLID) && !piece_is(ground, TRAIT_TILTED);
    const Colour lit = icy ? ICE_PALE : RGB(0xffe680U);
    const Run run = {
        .length = (box.right - box.left) / cos(angle),
        .depth = flat_solid ? clamp(box.top - box.bottom, 0.3, 0.5) : 0.5,
        .travel = step * art_clock(art, ground),
        .spacing = fmax(0.66, 6 * fabs(step)), /* any closer, and it would seem to run back */
        .way = step < 0 ? -1 : 1,
        .tread = icy ? WHITE : STEEL,
        .chevrons = art_runs(art, ground) && step != 0 ? lit : colour_mix(STEEL_DARK, STEEL, 0.35)};
    const Area seen = area_grown(pen_visible(&along), 1);
    const double left = fmax(seen.left, 0);
    const double right = fmin(seen.right, run.length);
    const double half = fmin(run.depth, run.length) / 2;
    if (left >= right || seen.bottom > 0 || seen.top < 0)
        return;
    draw_box(&along, left - 0.02, 0, right + 0.02, -run.depth, half * 0.8, icy ? ICE_EDGE : RUBBER);
    if (pen_pixels_per_unit(pen) < 8)
        return;
    draw_box(&along, left + half, -0.09, right - half, 0.09 - run.depth, 0,
             icy ? ICE_DEEP : STEEL_DARK);
    draw_markings(&along, &run, left, right);
    const double between = run.length - 2 * half;
    const Parts spans = art_visible_parts(&along, between, lround(between / 3), 1);
    /* The holes turn with the tread, until that would be too fast to follow. */
    const double rolled = clamp(step / half, -0.6, 0.6) * art_clock(art, ground);
    for (int64_t i = spans.first; i <= spans.end; i++)
        draw_roller(&along, (Vec){half + (double)i * spans.width, -run.depth / 2}, half * 0.72,
                    rolled);
}

const Picture belt_picture = {.layers[LAYER_GROUND] = draw};
