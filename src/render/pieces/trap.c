#include "render/pieces/trap.h"

#include "base/memory.h"
#include "pieces/motion.h"
#include "render/pieces/dust.h"
#include "render/pieces/switchboard.h"

#define FIT_SECONDS 1.5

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
                              trap->box.top, (int64_t)hash_text(art->stage->theme_name)};
    return (int64_t)hash_values(0, values, COUNT_OF(values));
}

Vec trap_travel(const Piece *trap)
{
    return vec_from(path_point(&trap->written, trap->written.point_count));
}

double trap_ticks(const Piece *trap)
{
    const int32_t *numbers = trap->written.numbers;
    return fmax(round_ticks(numbers[PATH_SECONDS]) * (1 - (double)numbers[PATH_PHASE] / MILLI_ONE),
                1);
}

/* Seconds since its last fit began. Neighbours have theirs at different times. */
static double fit_age(const Art *art, const Piece *trap)
{
    return fmod(art->time + 0.61 * fabs(units(trap->box.left)), FIT_SECONDS);
}

double trap_tremble(const Art *art, const Piece *trap)
{
    if (art->as_written || art->calm || art_clock(art, trap) > 0)
        return 0;
    const double age = fit_age(art, trap);
    return 0.045 * unit_clamp(1 - age / 0.6) * sin(age * 60);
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

static void draw_grit(const Pen *pen, const Art *art, const Piece *trap)
{
    const Area box = area_from(trap->box);
    const bool solid = piece_is(trap, TRAIT_SOLID);
    const double middle = crack_of(trap).top.x;
    const double spread = fmin((box.right - box.left) * 0.3, 1);
    for (int grain = 0; grain < (solid ? 7 : 2); grain++) {
        Random random = art_random(trap, grain);
        const double fallen = fit_age(art, trap) - 0.07 * grain;
        const double x = middle + random_range(&random, -spread, spread);
        const double radius = random_range(&random, 0.035, solid ? 0.075 : 0.045);
        if (fallen > 0 && fallen < 1)
            draw_circle(pen, x, box.bottom - (solid ? 0 : 0.36) - 4 * fallen * fallen, radius,
                        colour_faded(art->theme->hues[grain % 2 ? HUE_EARTH_DARK : HUE_STONE_LIGHT],
                                     1 - fallen * fallen));
    }
}

void trap_draw_debris(const Pen *pen, const Art *art, const Piece *trap)
{
    if (art->as_written)
        return;
    const double clock = art_clock(art, trap);
    if (clock <= 0)
        draw_grit(pen, art, trap);
    else if (piece_is(trap, TRAIT_SOLID))
        dust_draw(pen, trap, clock - trap_ticks(trap), 1.8);
}

void trap_draw_shadow(const Pen *pen, const Art *art, const Piece *trap)
{
    const Vec travel = trap_travel(trap);
    const double done = art_clock(art, trap) / trap_ticks(trap);
    if (art->as_written || !piece_is(trap, TRAIT_SOLID) || travel.y >= 0 || done >= 1)
        return;
    const Area box = area_from(trap->box);
    const Area foot = {box.left + travel.x, box.right + travel.x, box.bottom + travel.y - 0.6,
                       box.bottom + travel.y + 0.3};
    PieceQuery query = stage_query(art->stage, box_from(foot), TRAITS_GROUND);
    for (const Piece *ground; (ground = index_next_without(&query, TRAITS_CHANGING));) {
        const double left = fmax(foot.left, units(ground->box.left));
        const double right = fmin(foot.right, units(ground->box.right));
        const double x = (left + right) / 2;
        const double y = units(piece_top_at(ground, (Length)(x * (double)UNIT)));
        if (left >= right || y < foot.bottom || y > foot.top)
            continue;
        const Pen under = pen_moved(pen, x, y);
        const Pen along = pen_sheared(&under, (double)piece_grade(ground) / (double)GRADE_ONE);
        const Colour shade = colour_faded(RGB(0x140e20U), mix(0.3, 0.42, done));
        const double half = (right - left) / 2;
        draw_ellipse(&along, 0, -0.1, half, 0.15, shade);
        draw_ellipse(&along, 0, -0.1, half * mix(0.6, 0.95, done), 0.1, shade);
    }
}
