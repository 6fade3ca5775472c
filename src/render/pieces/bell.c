#include "pieces/bell.h"
#include "render/pieces/dashes.h"
#include "render/pieces/emblem.h"
#include "render/pieces/wire.h"

#define PIVOT 0.36
#define DIAL 0.66

/* Hanging from the origin. */
static void trace_bell(const Pen *pen, double grown)
{
    path_to(pen, -0.36 - grown, -0.6 - grown);
    path_to(pen, 0.36 + grown, -0.6 - grown);
    path_curve(pen, (Vec){0.25 + grown, -0.5}, (Vec){0.245 + grown, -0.3});
    path_arc(pen, (Vec){0, -0.29}, (Vec){0.245 + grown, 0.245 + grown}, 0, TURN / 2);
    path_curve(pen, (Vec){-0.25 - grown, -0.5}, (Vec){-0.36 - grown, -0.6 - grown});
}

static void draw_bell(const Pen *pen, SignalLook look, bool on, double swing, double lag)
{
    const Paint paint = signal_paint(look);
    const Pen pivot = pen_moved(pen, 0, PIVOT);
    const Pen clapper = pen_turned(&pivot, lag);
    const Pen body = pen_turned(&pivot, swing);
    draw_circle(&clapper, 0, -0.7, 0.105, paint.dark);
    draw_circle(&clapper, 0, -0.7, 0.07, on ? WHITE : paint.light);
    draw_circle(&body, 0, 0.03, 0.115, paint.dark);
    draw_circle(&body, 0, 0.03, 0.08, BRASS);
    draw_circle(&body, 0, 0.03, 0.035, paint.dark);
    trace_bell(&body, 0.035);
    path_fill(&body, paint.dark);
    trace_bell(&body, 0);
    path_shade(&body, on ? paint.light : paint.main, on ? paint.main : paint.shade);
    draw_box(&body, -0.41, -0.54, 0.41, -0.68, 0.07, paint.dark);
    draw_box(&body, -0.375, -0.572, 0.375, -0.648, 0.04, on ? paint.light : paint.main);
    draw_arc(&body, (Vec){0, -0.29}, 0.195, 0.04, 1.9, 2.8, colour_faded(WHITE, 0.8));
    emblem_draw(&body, (Vec){0, -0.335}, 0.145, look, paint.dark);
}

/* A notch for each second, as long as they can be told apart. */
static void draw_dial(const Pen *pen, const Art *art, const Piece *bell, const SourceState *state)
{
    const Paint paint = signal_paint(state->look);
    const int32_t whole = bell_ticks(bell);
    if (state->on)
        emblem_draw_dial(pen, (Vec){0, 0}, DIAL, state->look,
                         (state_timer(&art->play->state, bell) + 1 - art->blend) / whole);
    else
        draw_arc(pen, (Vec){0, 0}, DIAL, 0.05, 0, TURN * 0.9999, colour_faded(paint.light, 0.75));
    const int32_t step = (int32_t)max64(TICKS_PER_SECOND, whole / 12 + 1);
    for (int32_t tick = 0; tick < whole; tick += step) {
        const Pen notch = pen_turned(pen, TURN * tick / whole);
        draw_box(&notch, -0.025, DIAL - 0.07, 0.025, DIAL + 0.07, 0, paint.dark);
    }
}

static void draw(const Pen *pen, const Art *art, const Piece *bell)
{
    const SourceState state = source_state(art, bell);
    const Paint paint = signal_paint(state.look);
    const Pen at = pen_at_piece(pen, bell);
    /* Running out of time is no touch. */
    const double age = state.on || !bell_ticks(bell) ? state.age : LONG_AGO;
    const double strength = 0.85 * exp(-age / 30);
    const double sway =
        (state.on ? 0.12 : 0.04) * sin(art->time * (state.on ? 6 : 2) + units(bell->box.left));
    if (state.on)
        draw_glow(&at, 0, 0, 1.3, colour_faded(paint.light, 0.9));
    else
        draw_circle(&at, 0, 0, bell_ticks(bell) ? DIAL : 0.58, colour_faded(WHITE, 0.2));
    if (bell_ticks(bell))
        draw_dial(&at, art, bell, &state);
    for (int wave = 0; wave < 6; wave++) {
        const int late = wave / 2 * 7;
        const double gone = (age - late) / 22;
        const double side = wave % 2 ? TURN / 2 : 0;
        if (gone > 0 && gone < 1)
            draw_arc(&at, (Vec){0, 0}, 0.6 + 0.8 * gone, 0.1 * (1 - gone), side - 0.55, side + 0.55,
                     paint.light);
    }
    draw_bell(&at, state.look, state.on, sway + strength * sin(age * 0.3),
              sway + strength * sin(age * 0.3 - 0.45));
}

static void draw_wires(const Pen *pen, const Art *art, const Group *bells)
{
    wires_draw(pen, art, bells, WIRE_SLUNG);
}

static void draw_icon(const Pen *pen, const Art *art, const Piece *bell)
{
    const Pen at = pen_at_piece(pen, bell);
    draw_bell(&at, switchboard_look(art, bell, SIGNAL_GIVEN), true, 0, 0);
}

static void animate(void *memory, const Play *play, bool cut)
{
    sources_animate(memory, play, cut, PIECE_BELL);
}

const Picture bell_picture = {.layers[LAYER_THINGS] = draw,
                              .everywhere[LAYER_AIR] = draw_wires,
                              .icon = draw_icon,
                              .memory_size = sizeof(Sources),
                              .animate = animate};
