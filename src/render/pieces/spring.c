#include "pieces/motion.h"
#include "render/pieces/bearings.h"

typedef struct {
    Vec at;        /* where the cat was last launched */
    int32_t ticks; /* since then */
    double wobble; /* from 1, at the launch, to 0 */
} Launch;

static void draw_coil(const Pen *pen, double stretch)
{
    const double top = 0.36 + stretch;
    for (int coat = 0; coat < 2; coat++) {
        for (int turn = 0; turn < 4; turn++) {
            const double side = turn % 2 ? 0.2 : -0.2;
            draw_line(pen, (Vec){side, mix(0.08, top, turn / 4.0)},
                      (Vec){-side, mix(0.08, top, (turn + 1) / 4.0)}, coat ? 0.045 : 0.09,
                      coat ? RGB(0xe6ebf2U) : RGB(0x5c6270U));
        }
    }
    draw_box(pen, -0.36, 0, 0.36, 0.1, 0.04, RGB(0x5c6270U));
    draw_box(pen, -0.47, top - 0.04, 0.47, top + 0.18, 0.1, RGB(0x8a2f2fU));
    draw_box(pen, -0.44, top - 0.005, 0.44, top + 0.15, 0.075, RED);
    for (int spot = -1; spot <= 1; spot++)
        draw_polygon(pen,
                     POINTS({spot * 0.25 - 0.07, top + 0.025}, {spot * 0.25 + 0.07, top + 0.025},
                            {spot * 0.25, top + 0.125}),
                     CREAM);
}

/* A spring that moves has left the place by now. */
static bool was_at(const Launch *launch, const Piece *spring, const Play *play)
{
    const int64_t clock = max64(
        state_clock(&play->state, spring) - launch->ticks * state_runs(&play->state, spring), 0);
    const Vec then = vec_add(vec_from(piece_point(spring)), vec_from(piece_offset(spring, clock)));
    return hypot(then.x - launch->at.x, then.y - launch->at.y) < 1.3;
}

static void draw(const Pen *pen, const Art *art, const Piece *spring)
{
    const Launch *launch = art->memories[PIECE_SPRING];
    const Vec home = vec_from(piece_point(spring));
    const Pen at = pen_at_piece(pen, spring);
    const bool on_spoke = spring->written.numbers[ORBIT_RADIUS] != 0;
    if (!on_spoke && !bearings_ground(art, spring))
        art_propeller(&at, art, spring, home.x);
    const double wobble =
        launch->wobble > 0 && was_at(launch, spring, art->play) ? launch->wobble : 0;
    draw_coil(&at, 0.4 * wobble * wobble * sin((1 - wobble) * 16 + 0.5));
}

static void draw_icon(const Pen *pen, const Art *art, const Piece *spring)
{
    (void)art;
    const Pen at = pen_at_piece(pen, spring);
    draw_coil(&at, 0);
}

static void animate(void *memory, const Play *play, bool cut)
{
    Launch *launch = memory;
    launch->wobble = cut ? 0 : fmax(launch->wobble - 0.035, 0);
    launch->ticks += launch->wobble > 0;
    if (!cut && (play->events & EVENT_LAUNCHED))
        *launch = (Launch){vec_from(play->state.player.body.at), 0, 1};
}

const Picture spring_picture = {.layers[LAYER_THINGS] = draw,
                                .icon = draw_icon,
                                .memory_size = sizeof(Launch),
                                .animate = animate};
