#include "render/pieces/wire.h"

#include "render/pieces/dashes.h"

#define WAKE_TICKS 100.0

enum { CURVE_POINTS = 13 };

typedef struct {
    Vec points[CURVE_POINTS];
    int count;
} Wire;

static Wire wire_between(const Art *art, const Piece *source, const Piece *user, WireForm form)
{
    const Vec from = form == WIRE_FLOWN
                         ? source_memory(art, source)->changed_at
                         : vec_add(vec_from(piece_point(source)), art_shift(art, source));
    const Area box = area_from(piece_outline(user));
    /* Only a flight follows a piece that moves; a wire ends where that is written. */
    const Vec offset = form == WIRE_FLOWN ? art_shift(art, user) : (Vec){0, 0};
    const Vec margin = {fmin((box.right - box.left) / 2, 1.5), fmin((box.top - box.bottom) / 2, 3)};
    /* A wind has nothing in its middle, so its tag is at its foot. */
    const double height = piece_is(user, TRAIT_BLOWS)
                              ? box.bottom
                              : clamp(from.y, box.bottom + margin.y, box.top - margin.y);
    const Vec to = {clamp(from.x, box.left + margin.x, box.right - margin.x) + offset.x,
                    height + offset.y};
    if (form == WIRE_BURIED) {
        const double level = from.y - 0.85;
        return (Wire){{{from.x, from.y - 0.5},
                       {from.x, level},
                       {to.x, level},
                       {to.x, clamp(level, box.bottom, box.top)}},
                      4};
    }
    const double bow = fmin(fabs(to.x - from.x) * 0.13, 2.5);
    const Vec bend =
        vec_add(vec_mix(from, to, 0.5), (Vec){0, form == WIRE_FLOWN ? 1 + 1.5 * bow : -bow});
    Wire wire = {.count = CURVE_POINTS};
    for (int i = 0; i < CURVE_POINTS; i++) {
        const double along = (double)i / (CURVE_POINTS - 1);
        wire.points[i] = vec_mix(vec_mix(from, bend, along), vec_mix(bend, to, along), along);
    }
    return wire;
}

static double leg_length(const Wire *wire, int leg)
{
    const Vec from = wire->points[leg];
    const Vec to = wire->points[leg + 1];
    return sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
}

/* The part that a pulse of that age has covered. It sets off slowly, so that it is seen to leave.
 */
static Wire wire_covered(Wire wire, double age)
{
    const double done = unit_clamp(age / PULSE_TICKS);
    double left = 0;
    for (int leg = 0; done < 1 && leg + 1 < wire.count; leg++)
        left += leg_length(&wire, leg) * done * mix(0.35, 1, done);
    for (int leg = 0; done < 1 && leg + 1 < wire.count; leg++) {
        const double length = leg_length(&wire, leg);
        if (left < length) {
            wire.points[leg + 1] = vec_mix(wire.points[leg], wire.points[leg + 1], left / length);
            wire.count = leg + 2;
        }
        left -= length;
    }
    return wire;
}

static void draw_dots(const Pen *pen, const Wire *wire, double start, const Dashes *dots)
{
    for (int leg = 0; leg + 1 < wire->count; leg++)
        start = dots_along(pen, wire->points[leg], wire->points[leg + 1], start, dots);
}

static void draw_pulse(const Pen *pen, const Wire *wire, double age, Paint paint)
{
    for (int tail = 5; tail >= 0 && age < PULSE_TICKS; tail--) {
        const Wire covered = wire_covered(*wire, age - 0.5 * tail);
        const Vec at = covered.points[covered.count - 1];
        if (!tail)
            draw_glow(pen, at.x, at.y, 0.8, paint.main);
        draw_circle(pen, at.x, at.y, 0.15 - 0.018 * tail, tail ? paint.light : WHITE);
    }
    const double landed = (age - PULSE_TICKS) / 16;
    const Vec end = wire->points[wire->count - 1];
    if (landed >= 0 && landed < 1) {
        draw_glow(pen, end.x, end.y, 1.3, colour_faded(paint.light, 1 - landed));
        draw_arc(pen, end, 0.25 + 0.8 * sqrt(landed), 0.12 * (1 - landed), 0, TURN * 0.9999,
                 paint.light);
    }
}

static void draw_wire(const Pen *pen, const Art *art, const Wire *wire, const SourceState *source,
                      WireForm form)
{
    const Paint paint = signal_paint(source->look);
    const double spacing = form == WIRE_BURIED ? 0.26 : 0.45;
    /* A cord tells it from a trail to follow, or a lift's track. */
    for (int leg = 0; form == WIRE_SLUNG && leg + 1 < wire->count; leg++)
        draw_line(pen, wire->points[leg], wire->points[leg + 1], 0.025, paint.shade);
    if (form != WIRE_FLOWN && (!source->on || source->age < PULSE_TICKS))
        draw_dots(pen, wire, 0,
                  &(Dashes){0.07, spacing, paint.main, colour_faded(paint.dark, 0.6)});
    if (!source->on)
        return;
    const Pen lit = pen_faded(pen, form == WIRE_FLOWN ? 2 * (1 - source->age / WAKE_TICKS) : 1);
    const Wire covered = wire_covered(*wire, source->age);
    draw_dots(&lit, &covered, fmod(art->time * 1.3, spacing),
              &(Dashes){0.095, spacing, paint.light, paint.shade});
    draw_pulse(pen, wire, source->age, paint);
}

void wires_draw(const Pen *pen, const Art *art, const Group *sources, WireForm form)
{
    const Box seen = box_from(area_grown(pen_visible(pen), 4));
    for (size_t i = 0; i < sources->count; i++) {
        const Piece *source = stage_piece(art->stage, sources->items[i]);
        const SourceState state = source_state(art, source);
        const bool absent = !art->as_written && !state_allows(&art->play->state, source);
        if (form == WIRE_FLOWN ? !state.on || state.age > WAKE_TICKS : absent && !state.on)
            continue;
        const PieceId *users = source_memory(art, source)->users;
        for (int nth = 0; nth < MOST_WIRES && users[nth] != NO_PIECE; nth++) {
            const Piece *user = stage_piece(art->stage, users[nth]);
            if ((nth && !piece_is(user, TRAIT_SOLID)) ||
                !box_touches(seen, box_union(source->range, user->range)))
                continue;
            const Wire wire = wire_between(art, source, user, form);
            draw_wire(pen, art, &wire, &state, form);
        }
    }
}

bool wire_find_pulse(const Art *art, const Piece *source, Vec *at)
{
    const PieceId user = source_memory(art, source)->users[0];
    if (user == NO_PIECE)
        return false;
    const Wire covered =
        wire_covered(wire_between(art, source, stage_piece(art->stage, user), WIRE_FLOWN),
                     source_state(art, source).age);
    *at = covered.points[covered.count - 1];
    return true;
}
