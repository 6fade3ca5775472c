#include "render/pieces/dashes.h"
#include "render/pieces/emblem.h"
#include "render/pieces/wire.h"

static void draw_key(const Pen *pen, SignalLook look)
{
    const Paint paint = signal_paint(look);
    for (int coat = 0; coat < 2; coat++) {
        const Colour colour = coat ? paint.main : paint.dark;
        const double rim = coat ? 0 : 0.035;
        draw_box(pen, -0.1, -0.055 - rim, 0.48 + rim, 0.055 + rim, 0.05 + rim, colour);
        draw_box(pen, 0.37 - rim, 0, 0.46 + rim, -0.23 - rim, 0.02 + rim, colour);
        draw_box(pen, 0.21 - rim, 0, 0.3 + rim, -0.18 - rim, 0.02 + rim, colour);
        draw_box(pen, 0.03 - rim, 0.1 + rim, 0.09 + rim, -0.1 - rim, 0.03 + rim, colour);
        draw_circle(pen, -0.25, 0, 0.255 + rim, colour);
    }
    draw_line(pen, (Vec){0.13, 0.025}, (Vec){0.42, 0.025}, 0.03, paint.light);
    draw_arc(pen, (Vec){-0.25, 0}, 0.215, 0.04, 0.9, 2.9, paint.light);
    emblem_draw(pen, (Vec){-0.25, 0}, 0.155, look, paint.dark);
}

static void draw(const Pen *pen, const Art *art, const Piece *key)
{
    if (!art->as_written && state_is_marked(&art->play->state, key))
        return;
    const SignalLook look = switchboard_look(art, key, SIGNAL_GIVEN);
    const double phase = art->time + fabs(units(key->box.left));
    const Pen at = pen_at_piece(pen, key);
    const Pen bobbing = pen_moved(&at, 0, 0.08 * sin(phase * 2));
    const Pen turned = pen_turned(&bobbing, 0.2 + 0.14 * cos(phase * 2));
    draw_glow(&bobbing, 0, 0, 1.05, colour_faded(signal_paint(look).light, 0.8));
    draw_key(&turned, look);
    const double glint = fmod(phase, 1.7) / 0.55;
    if (glint < 1)
        draw_star(&turned, (Vec){mix(-0.42, 0.45, glint), mix(0.2, 0.04, glint)},
                  0.24 * sin(glint * TURN / 2), 0.2, 4, WHITE);
}

static void draw_pop(const Pen *pen, Vec at, Paint paint, double gone)
{
    const double reach = 0.3 + 0.9 * sqrt(gone);
    draw_arc(pen, at, reach * 0.8, 0.1 * (1 - gone), 0, TURN * 0.9999, paint.light);
    for (int i = 0; i < 7; i++)
        draw_star(pen, (Vec){at.x + reach * sin(TURN * i / 7), at.y + reach * cos(TURN * i / 7)},
                  0.2 * (1 - gone), 0.35, 4, i % 2 ? WHITE : paint.main);
}

/* One that has been taken flies to what it opens, or else up and away. */
static void draw_flights(const Pen *pen, const Art *art, const Group *keys)
{
    wires_draw(pen, art, keys, WIRE_FLOWN);
    for (size_t i = 0; i < keys->count; i++) {
        const Piece *key = stage_piece(art->stage, keys->items[i]);
        const SourceState state = source_state(art, key);
        const double gone = state.age / PULSE_TICKS;
        if (!state.on || gone >= 1)
            continue;
        Vec at = source_memory(art, key)->changed_at;
        draw_pop(pen, at, signal_paint(state.look), gone);
        const bool aimed = wire_find_pulse(art, key, &at);
        const Pen flown = pen_moved(pen, at.x, at.y + (aimed ? 0 : 1.5 * gone));
        const Pen turned = pen_turned(&flown, -gone * TURN);
        const double size = aimed ? 1.15 - 0.4 * gone : 1.01 - gone;
        const Pen sized = pen_scaled(&turned, size, size);
        draw_key(&sized, state.look);
    }
}

static void draw_icon(const Pen *pen, const Art *art, const Piece *key)
{
    const Pen at = pen_at_piece(pen, key);
    draw_key(&at, switchboard_look(art, key, SIGNAL_GIVEN));
}

static void animate(void *memory, const Play *play, bool cut)
{
    sources_animate(memory, play, cut, PIECE_KEY);
}

const Picture key_picture = {.layers[LAYER_THINGS] = draw,
                             .everywhere[LAYER_FRONT] = draw_flights,
                             .icon = draw_icon,
                             .is_spent = state_is_marked,
                             .memory_size = sizeof(Sources),
                             .animate = animate};
