#include "render/pieces/trap.h"

#include "base/memory.h"
#include "pieces/motion.h"
#include "render/pieces/switchboard.h"

bool trap_is(const Art *art, const Piece *piece)
{
    const int32_t *numbers = piece->written.numbers;
    return piece->signals[SIGNAL_WHEN] != NO_SIGNAL && piece_is(piece, TRAITS_GROUND) &&
           numbers[PATH_ONCE] && !numbers[MOVE_SECONDS] && !numbers[ORBIT_SECONDS] &&
           (switchboard_of(art)->unseen & signal_set(piece->signals[SIGNAL_WHEN]));
}

int64_t trap_variant(const Art *art, const Piece *trap)
{
    /* Its picture depends on its place, its theme and its neighbours. */
    const int64_t values[] = {stage_id_of(art->stage, trap), art->play->stages, trap->box.left,
                              trap->box.top, (int64_t)hash_text(art->stage->theme)};
    return (int64_t)hash_values(0, values, COUNT_OF(values));
}

/* Where its crack begins, and how far down that runs. */
typedef struct {
    Vec top;
    double length;
} Crack;

static Crack crack_of(const Piece *trap)
{
    Random random = art_random(trap, 77);
    const Area box = area_from(trap->box);
    const double x = mix(box.left, box.right, random_range(&random, 0.4, 0.6));
    const double top = units(piece_top_at(trap, (Length)(x * (double)UNIT)));
    const double depth = piece_is(trap, TRAIT_ONE_WAY) ? 1.1 : top - box.bottom;
    return (Crack){{x, top - depth * 0.3}, depth * 0.7};
}

void trap_draw_crack(const Pen *pen, const Piece *trap)
{
    const Crack crack = crack_of(trap);
    const Pen top = pen_moved(pen, crack.top.x, crack.top.y);
    const Pen sized = pen_scaled(&top, 1, fmin(crack.length, 2));
    draw_polygon(&sized,
                 POINTS({0, 0}, {0.13, -0.3}, {-0.03, -0.55}, {0.11, -0.78}, {0.04, -0.98},
                        {0.04, -0.78}, {-0.11, -0.55}, {0.07, -0.3}),
                 colour_faded(RGB(0x241a28U), 0.7));
}

void trap_draw_grit(const Pen *pen, const Art *art, const Piece *trap)
{
    if (art->as_written || art_clock(art, trap) > 0)
        return;
    const Crack crack = crack_of(trap);
    for (int grain = 0; grain < 4; grain++) {
        Random random = art_random(trap, grain);
        const double fallen = fmod(art->time + fabs(crack.top.x) + 0.13 * grain, 2.2);
        if (fallen < 0.9)
            draw_circle(pen, crack.top.x + random_range(&random, -0.08, 0.14),
                        crack.top.y - crack.length - 3 * fallen * fallen,
                        random_range(&random, 0.03, 0.05),
                        colour_faded(art->theme->hues[grain % 2 ? HUE_EARTH_DARK : HUE_STONE_LIGHT],
                                     1 - fallen * fallen));
    }
}
