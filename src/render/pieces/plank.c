#include "render/pieces/plank.h"

#include "render/pieces/trap.h"

#define WIDEST 1.6
#define HALF_DEPTH 0.18
#define EDGE RGB(0x4e3220U)
#define HALF_TURN_TICKS 40.0

static void draw_wood(const Pen *pen, double half, Random random)
{
    const Colour wood = colour_mix(RGB(0xd49a58U), RGB(0xe8b878U), random_range(&random, 0, 1));
    const double inset = fmin(0.045, half / 4);
    const double inner = half - inset;
    const double split = half * random_range(&random, -0.25, 0.15);
    draw_box(pen, -half, -HALF_DEPTH, half, HALF_DEPTH, 0.07, EDGE);
    draw_box(pen, -inner, 0.045 - HALF_DEPTH, inner, HALF_DEPTH - 0.04, 0.04,
             colour_mix(wood, EDGE, 0.25));
    draw_box(pen, -inner, 0.11 - HALF_DEPTH, inner, HALF_DEPTH - 0.04, 0.04, wood);
    draw_box(pen, inset - inner, HALF_DEPTH - 0.09, inner - inset, HALF_DEPTH - 0.04, 0.02,
             colour_mix(wood, CREAM, 0.55));
    if (half < 0.3)
        return;
    /* Splits that all pointed one way would look like a belt's arrows. */
    const Pen mirrored = pen_scaled(pen, random_range(&random, 0, 1) < 0.5 ? -1 : 1, 1);
    draw_polygon(&mirrored,
                 POINTS({split - 0.04, 0.15}, {split + 0.03, 0.15}, {split + 0.11, 0.04},
                        {split + 0.06, -0.1}, {split + 0.04, 0.03}),
                 EDGE);
    for (int side = -1; side <= 1; side += 2)
        draw_circle(pen, side * (half - 0.15), 0, 0.035, EDGE);
}

/* From 0 while a body is on it or about to land, to 1 when none is near. */
static double freedom(const Art *art, const Piece *plank)
{
    const Play *play = art->play;
    for (size_t slot = 0; slot < art->stage->loose.count; slot++) {
        if (play->state.pieces.bodies[slot].floor == stage_id_of(art->stage, plank))
            return 0;
    }
    const Area box = area_from(plank->box);
    const Vec offset = art_offset(plank, play, art->blend);
    const Vec cat = art_cat_at(art);
    const Vec feet = {cat.x - offset.x, cat.y - offset.y};
    const double beside = fabs(feet.x - clamp(feet.x, box.left, box.right));
    return play->state.player.body.floor == stage_id_of(art->stage, plank)
               ? 0
               : unit_clamp(hypot(beside, feet.y - box.top) - 0.4);
}

/* It makes whole half turns, so that it lies level again where it stops. */
static double tilt_of(const Art *art, const Piece *plank)
{
    const double ticks = trap_ticks(plank);
    const double done = art_clock(art, plank) / ticks;
    if (done <= 0 || done >= 1 || trap_travel(plank).y > -2)
        return 0;
    Random random = art_random(plank, 9);
    const double half_turns = fmax(round(ticks / HALF_TURN_TICKS), 1);
    const double angle = TURN / 2 * half_turns * pow(done, random_range(&random, 0.9, 1.3));
    const double way = random_range(&random, 0, 1) < 0.7 ? 1 : -1;
    return way * remainder(angle, TURN / 2) * freedom(art, plank);
}

bool plank_draw(const Pen *pen, const Art *art, const Piece *trap)
{
    const Area box = area_from(trap->box);
    if (box.right - box.left > WIDEST)
        return false;
    const Pen middle = pen_moved(pen, (box.left + box.right) / 2, box.top - HALF_DEPTH);
    const Pen tilted = pen_turned(&middle, tilt_of(art, trap));
    draw_wood(&tilted, (box.right - box.left) / 2, art_random(trap, 5));
    return true;
}
