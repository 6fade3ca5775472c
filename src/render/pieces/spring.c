#include "render/pieces/art.h"

typedef struct {
    Vec at;        /* where the cat was last launched */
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

static void draw(const Pen *pen, const Art *art, const Piece *spring)
{
    const Launch *launch = art->memories[PIECE_SPRING];
    const Vec home = vec_from(piece_point(spring));
    const Vec now =
        art->as_written ? home : vec_add(home, art_offset(spring, art->play, art->blend));
    const Pen at = pen_at_piece(pen, spring);
    PieceQuery under =
        stage_query(art->stage, box_grown(spring->box, 0, UNIT / 4, 0), TRAITS_GROUND);
    if (!index_next(&under))
        art_propeller(&at, art->time + home.x);
    const double wobble =
        hypot(now.x - launch->at.x, now.y - launch->at.y) < 1.3 ? launch->wobble : 0;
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
    if (!cut && (play->events & EVENT_LAUNCHED))
        *launch = (Launch){vec_from(play->state.player.body.at), 1};
}

const Picture spring_picture = {.layers[LAYER_THINGS] = draw,
                                .icon = draw_icon,
                                .memory_size = sizeof(Launch),
                                .animate = animate};
