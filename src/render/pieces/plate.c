#include "render/pieces/emblem.h"
#include "render/pieces/wire.h"

static void draw_plate(const Pen *pen, SignalLook look, bool on, double height)
{
    const Paint paint = signal_paint(look);
    draw_box(pen, -0.62, -0.06, 0.62, height + 0.035, 0.09, paint.dark);
    draw_box(pen, -0.585, -0.04, 0.585, height, 0.06, on ? paint.light : paint.main);
    draw_box(pen, -0.5, height - 0.015, 0.5, height - 0.06, 0.02, on ? WHITE : paint.light);
    draw_box(pen, -0.74, 0.02, 0.74, -0.16, 0.06, paint.dark);
    draw_box(pen, -0.7, -0.015, 0.7, -0.125, 0.04, on ? paint.main : paint.shade);
    emblem_draw_badge(pen, (Vec){0, -0.32}, 0.27, look, on);
}

static void draw(const Pen *pen, const Art *art, const Piece *plate)
{
    const SourceState state = source_state(art, plate);
    const Pen at = pen_at_piece(pen, plate);
    /* It goes down at once, and springs back. */
    const double raised =
        state.on ? 1 - unit_clamp(state.age / 3) : 1 - exp(-state.age / 5) * cos(state.age * 0.5);
    if (state.on)
        draw_glow(&at, 0, 0, 1.4, colour_faded(signal_paint(state.look).main, 0.8));
    draw_plate(&at, state.look, state.on, mix(0.04, 0.2, raised));
}

static void draw_wires(const Pen *pen, const Art *art, const Group *plates)
{
    wires_draw(pen, art, plates, WIRE_BURIED);
}

static void draw_icon(const Pen *pen, const Art *art, const Piece *plate)
{
    const Pen at = pen_at_piece(pen, plate);
    const Pen raised = pen_moved(&at, 0, 0.25);
    draw_plate(&raised, switchboard_look(art, plate, SIGNAL_GIVEN), false, 0.2);
}

static void animate(void *memory, const Play *play, bool cut)
{
    sources_animate(memory, play, cut, PIECE_PLATE);
}

const Picture plate_picture = {.layers[LAYER_THINGS] = draw,
                               .everywhere[LAYER_MACHINES] = draw_wires,
                               .icon = draw_icon,
                               .memory_size = sizeof(Sources),
                               .animate = animate};
