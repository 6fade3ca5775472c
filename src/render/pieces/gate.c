#include "render/pieces/gate.h"

#include "render/land/topping.h"
#include "render/pieces/dust.h"
#include "render/pieces/emblem.h"
#include "render/pieces/still.h"
#include "render/pieces/switched.h"

#define OPENING_TICKS 30.0
#define BRISK_TICKS 10.0
#define LOWERING_TICKS 12.0
#define SLAMMING_TICKS 2.0

/* It is lit from the right, or from above. */
static void draw_bar(const Pen *pen, const Shape *bounds, Area bar, bool upright, Paint paint)
{
    Area lit = area_grown(bar, -0.03);
    shape_fill_within(pen, shape_of_area(bar), bounds, paint.dark);
    shape_fill_within(pen, shape_of_area(lit), bounds, paint.shade);
    for (int coat = 0; coat < 2; coat++) {
        if (upright)
            lit.left = mix(lit.left, lit.right, coat ? 0.62 : 0.3);
        else
            lit.bottom = mix(lit.bottom, lit.top, coat ? 0.62 : 0.3);
        shape_fill_within(pen, shape_of_area(lit), bounds, coat ? paint.light : paint.main);
    }
}

static void draw_bars(const Pen *pen, const Shape *bounds, Area box, Paint paint)
{
    const Area seen = area_grown(pen_visible(pen), 1);
    const Vec size = {box.right - box.left - 0.1, box.top - box.bottom};
    const Pen corner = pen_moved(pen, box.left + 0.05, box.bottom);
    const Pen upward = pen_turned(&corner, TURN / 4);
    const Parts bars = art_visible_parts(&corner, size.x, lround(size.x / 0.31), 0.5);
    for (int64_t i = max64(bars.first, 1); i < bars.end; i++) {
        const double x = box.left + 0.05 + (double)i * bars.width;
        draw_bar(pen, bounds, (Area){x - 0.085, x + 0.085, seen.bottom, seen.top}, true, paint);
    }
    /* An odd number of panels leaves the middle clear for the badge. */
    const Parts rails = art_visible_parts(&upward, size.y, (int64_t)(size.y / 1.1) | 1, 0.5);
    for (int64_t i = max64(rails.first, 1); i < rails.end; i++) {
        const double y = box.bottom + (double)i * rails.width;
        draw_bar(pen, bounds, (Area){seen.left, seen.right, y - 0.11, y + 0.11}, false, paint);
        for (int64_t bar = max64(bars.first, 1); bar < bars.end && bounds->count == 4 && size.x < 6;
             bar++)
            draw_circle(pen, box.left + 0.05 + (double)bar * bars.width, y, 0.035, paint.dark);
    }
}

static void draw_shut(const Pen *pen, const Art *art, const Piece *solid)
{
    const SignalLook look = switchboard_look(art, solid, switch_of(solid));
    const Paint paint = signal_paint(look);
    const bool bright = switch_of(solid) == SIGNAL_IF;
    const Area box = area_from(solid->box);
    const Shape shape = shape_of_solid(solid);
    const bool detailed = pen_pixels_per_unit(pen) >= 10;
    shape_fill(pen, shape, detailed ? paint.dark : paint.main);
    if (!detailed)
        return;
    const double edge = fmin(0.035, fmin(box.right - box.left, box.top - box.bottom) / 10);
    const Shape frame = shape_inset(&shape, edge);
    const Shape panel = shape_inset(&shape, 4.4 * edge);

    shape_fill(pen, frame, paint.light);
    Shape face = shape_in_sight(pen, frame);
    for (size_t i = 0; i < face.count; i++)
        face.corners[i].y -= 1.3 * edge;
    shape_fill_within(pen, face, &frame, paint.main);
    shape_fill(pen, shape_inset(&shape, 3.6 * edge), paint.dark);
    shape_fill(pen, panel, bright ? paint.light : colour_mix(paint.dark, paint.main, 0.1));
    draw_bars(pen, &panel, box, paint);
    if (piece_is(solid, TRAIT_SLIPPERY)) {
        const Pen start = pen_moved(pen, box.left, units(piece_top_at(solid, solid->box.left)));
        const Pen along = pen_sheared(&start, (double)piece_grade(solid) / (double)GRADE_ONE);
        art_topping(&along, art, solid, box.right - box.left, 0.7);
    }
    Spots spots;
    switched_find_spots(&spots, pen, solid);
    for (size_t i = 0; i < spots.count; i++)
        emblem_draw_badge(pen, spots.items[i], spots.radius, look, bright);
}

/* What shows through `window` of the whole gate, once that has slid. */
static void draw_leaf(const Pen *pen, const Art *art, const Piece *solid, Area window, Vec slid)
{
    const Vec low = pen_to_pixels(pen, (Vec){window.left, window.top});
    const Vec high = pen_to_pixels(pen, (Vec){window.right, window.bottom});
    const PixelBox box = {(int)clamp(round(low.x), 0, pen->list->width),
                          (int)clamp(round(low.y), 0, pen->list->height),
                          (int)clamp(round(high.x), 0, pen->list->width),
                          (int)clamp(round(high.y), 0, pen->list->height)};
    if (box.left >= box.right || box.top >= box.bottom)
        return;
    DrawList part = {.width = box.right - box.left, .height = box.bottom - box.top};
    Pen inside = pen_moved(pen, slid.x, slid.y);
    inside.list = &part;
    inside.opacity = 1;
    inside.origin = vec_add(inside.origin, (Vec){-box.left, -box.top});
    draw_shut(&inside, art, solid);
    draw_list_add_whole(pen->list, &part, box.left, box.top, colour_faded(WHITE, pen->opacity));
}

/* A tall gate rises, a wide one parts in the middle, and a slope sinks. */
static void draw_ajar(const Pen *pen, const Art *art, const Piece *solid, double open)
{
    const Area box = area_from(solid->box);
    const Vec size = {box.right - box.left, box.top - box.bottom};
    const double middle = (box.left + box.right) / 2;
    const double gap = open * size.x / 2;
    if (piece_is(solid, TRAIT_TILTED)) {
        draw_leaf(pen, art, solid, box, (Vec){0, -open * size.y});
    } else if (size.y >= size.x) {
        draw_leaf(pen, art, solid, box, (Vec){0, open * size.y});
    } else {
        draw_leaf(pen, art, solid, (Area){box.left, middle - gap, box.bottom, box.top},
                  (Vec){-gap, 0});
        draw_leaf(pen, art, solid, (Area){middle + gap, box.right, box.bottom, box.top},
                  (Vec){gap, 0});
    }
}

/* How far open it is, from 0 to 1. A change that is foreseen brings it down beforehand, so that it
 * lands as it turns solid. */
static double openness(const Presence *presence, bool brisk)
{
    if (presence->there)
        return presence->foreseen ? 0 : 0.5 * unit_clamp(1 - presence->age / SLAMMING_TICKS);
    const double to_rise = 1 - unit_clamp(presence->age / (brisk ? BRISK_TICKS : OPENING_TICKS));
    const double lowered = 1 - unit_clamp(presence->due / LOWERING_TICKS);
    const double shut = presence->waiting ? 0 : lowered * lowered;
    return 1 - fmax(to_rise * to_rise, shut);
}

void gate_draw(const Pen *pen, const Art *art, const Piece *solid, const Presence *presence)
{
    const Area box = area_from(solid->box);
    /* One that is walked on must not seem to hold for a moment longer than it does. */
    const bool brisk = presence->rhythmic || box.right - box.left > box.top - box.bottom;
    const double open = openness(presence, brisk);
    /* Sliding is drawn afresh, which would take too long for one that fills the view. */
    const bool small = (box.right - box.left) * (box.top - box.bottom) < 40;
    const bool shutting = presence->there || presence->due < LOWERING_TICKS;
    const Pen faded =
        pen_faded(pen, open > 0 && !(shutting && open < 1) ? switched_opacity(art, solid, presence)
                                                           : 1 - open);
    if (small && open > 0 && open < 1) {
        const Pen grinding =
            pen_moved(pen, brisk || shutting ? 0 : 0.025 * sin(presence->age * 2.2), 0);
        const Pen leaving = pen_faded(&grinding, brisk ? 0.6 : 0.9);
        draw_ajar(shutting ? pen : &leaving, art, solid, open);
    } else if (faded.opacity > 0) {
        still_draw(&faded, art, solid,
                   &(Still){"gate", switched_variant(art, solid), 0.2, draw_shut});
        if (presence->there)
            switched_draw_flush(pen, solid, presence);
    }
    if (!presence->rhythmic)
        dust_draw(pen, solid, presence->age, 1);
}
