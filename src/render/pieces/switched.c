#include "render/pieces/switched.h"

#include "pieces/sparks.h"
#include "render/pieces/dashes.h"
#include "render/pieces/emblem.h"
#include "render/pieces/still.h"

#define FADE_TICKS 9.0
#define BADGE_SPACING 7.0
#define DASH_WIDTH 0.06

static bool is_trail(const Piece *piece)
{
    return piece_number(piece, ROLE_COUNT) != 0;
}

static bool is_small_thing(const Piece *piece)
{
    return piece->box.left == piece->box.right && !piece_is(piece, TRAIT_LOOSE);
}

static bool is_round(const Piece *piece)
{
    return is_small_thing(piece) && piece->type->outline.down > 0;
}

static Area area_of(const Piece *piece)
{
    Area area = area_from(piece_outline(piece));
    area.bottom = piece_is(piece, TRAIT_ONE_WAY) ? area.top - SLAB_DEPTH : area.bottom;
    return area;
}

static Vec middle_of(Area area)
{
    return (Vec){(area.left + area.right) / 2, (area.bottom + area.top) / 2};
}

static void find_spots(Spots *spots, const Pen *pen, const Piece *piece, double spacing)
{
    const Area area = area_of(piece);
    const Vec size = {area.right - area.left, area.top - area.bottom};
    const bool tilted = piece_is(piece, TRAIT_TILTED);
    spots->count = 0;
    spots->radius = clamp(fmin(size.x, size.y) * (tilted ? 0.22 : 0.4), 0.19, 0.4);
    if (pen_pixels_per_unit(pen) < 8)
        return;
    const Pen corner = pen_moved(pen, area.left, area.bottom);
    const Pen upright = pen_turned(&corner, TURN / 4);
    /* An odd number, so that one is in the middle. */
    const Parts columns = art_visible_parts(&corner, size.x, (int64_t)(size.x / spacing) | 1, 1);
    const Parts rows =
        art_visible_parts(&upright, size.y, tilted ? 1 : (int64_t)(size.y / BADGE_SPACING) | 1, 1);
    for (int64_t row = rows.first; row < rows.end; row++) {
        for (int64_t i = columns.first; i < columns.end && spots->count < MOST_SPOTS; i++) {
            Vec at = {area.left + ((double)i + 0.5) * columns.width,
                      area.bottom + ((double)row + 0.5) * rows.width};
            if (tilted) {
                at.x += (piece->rises ? 1 : -1) * fmin(columns.width / 5, 1);
                const double top = units(piece_top_at(piece, (Length)(at.x * (double)UNIT)));
                at.y = fmax(mix(area.bottom, top, 0.45), top - 2);
            }
            spots->items[spots->count++] = at;
        }
    }
}

void switched_find_spots(Spots *spots, const Pen *pen, const Piece *piece)
{
    find_spots(spots, pen, piece, piece_is(piece, TRAIT_ONE_WAY) ? 0.95 : BADGE_SPACING);
}

int64_t switched_variant(const Art *art, const Piece *piece)
{
    return signal_look_number(switchboard_look(art, piece, switch_of(piece))) * SIGNAL_USES +
           switch_of(piece);
}

double switched_opacity(const Art *art, const Piece *piece, const Presence *presence)
{
    if (presence->there)
        return 1;
    if (art->as_written)
        return 0.4;
    /* A trace stays of all but ground, since an outline does not say what it is. A large hazard is
     * dark and has many coats, so less does. */
    const bool heavy = piece_is(piece, TRAIT_HURTS) && piece->box.top > piece->box.bottom;
    const double trace = piece_is(piece, TRAITS_GROUND) ? 0 : (heavy ? 0.06 : 0.17);
    const double fading = mix(0.55, trace, unit_clamp(presence->age / FADE_TICKS));
    if (piece_is(piece, TRAITS_GROUND) || presence->urgency <= 0)
        return fading;
    return fmax(fading, mix(0.25, 0.65, presence->urgency) + 0.2 * presence->pulse);
}

static Dashes dashes_of(Paint paint)
{
    return (Dashes){DASH_WIDTH, 0.36, colour_mix(paint.main, paint.light, 0.5),
                    colour_faded(paint.dark, 0.7)};
}

/* All of its shape, or the share that is nearest its top or its middle. */
static void fill(const Pen *pen, const Piece *piece, double share, Colour colour)
{
    Area area = area_of(piece);
    const Vec middle = middle_of(area);
    if (is_round(piece)) {
        draw_circle(pen, middle.x, middle.y, (area.right - middle.x + 0.08) * share, colour);
        return;
    }
    if (area.top - area.bottom > area.right - area.left)
        area.bottom = mix(area.top, area.bottom, share);
    else
        area = (Area){mix(middle.x, area.left, share), mix(middle.x, area.right, share),
                      area.bottom, area.top};
    const Area seen = area_grown(pen_visible(pen), 1);
    if (piece_is(piece, TRAIT_TILTED)) {
        const Shape bounds = shape_of_area(area);
        shape_fill(pen, shape_clipped(shape_of_solid(piece), &bounds), colour);
    } else if (area.left < seen.right && area.right > seen.left && area.bottom < seen.top &&
               area.top > seen.bottom) {
        draw_box(pen, fmax(area.left, seen.left), fmax(area.bottom, seen.bottom),
                 fmin(area.right, seen.right), fmin(area.top, seen.top),
                 piece_is(piece, TRAIT_ONE_WAY) ? 0.17 : 0.08, colour);
    }
}

static void draw_empty_shape(const Pen *pen, const Art *art, const Piece *piece)
{
    const SignalLook look = switchboard_look(art, piece, switch_of(piece));
    const Paint paint = signal_paint(look);
    const Dashes dashes = dashes_of(paint);
    const Area area = area_of(piece);
    if (is_round(piece)) {
        dashes_round_circle(pen, middle_of(area), (area.right - area.left) / 2 + 0.08, &dashes);
    } else if (piece_is(piece, TRAIT_TILTED)) {
        const Shape shape = shape_of_solid(piece);
        dashes_round_shape(pen, &shape, &dashes);
    } else {
        dashes_round_area(pen, area_grown(area, -DASH_WIDTH / 2), 0.2, &dashes);
    }
    if (!piece_is(piece, TRAITS_GROUND))
        return;
    Spots spots;
    switched_find_spots(&spots, pen, piece);
    const double radius = spots.radius * 0.64;
    for (size_t i = 0; i < spots.count; i++) {
        const bool hollow = switch_of(piece) == SIGNAL_UNLESS;
        emblem_draw(pen, spots.items[i], radius + 0.04, look, hollow ? dashes.colour : dashes.rim);
        emblem_draw(pen, spots.items[i], hollow ? radius * 0.72 : radius, look,
                    hollow ? paint.dark : dashes.colour);
    }
}

static void draw_empty_trail(const Pen *pen, const Art *art, const Piece *trail, Paint paint)
{
    const Dashes dashes = dashes_of(paint);
    const Box seen = box_from(area_grown(pen_visible(pen), 1));
    for (int32_t spark = 0; spark < spark_count(trail); spark++) {
        const Point at = spark_point(trail, spark);
        if (box_holds(seen, at) && !spark_is_taken(&art->play->state, trail, spark))
            dashes_round_circle(pen, vec_from(at), 0.22,
                                &(Dashes){0.035, 0.3, dashes.colour, dashes.rim});
    }
}

/* On a large piece, a change of light at full strength would be a flash. */
static double gentleness(const Piece *piece)
{
    const Area area = area_of(piece);
    return clamp(8 / ((area.right - area.left) * (area.top - area.bottom) + 1), 0.3, 1);
}

static void draw_halo_line(const Pen *pen, const Piece *piece, double gap, double width,
                           Colour colour)
{
    const Area area = area_of(piece);
    if (is_round(piece)) {
        draw_arc(pen, middle_of(area), (area.right - area.left) / 2 + 0.08 + gap, width, 0,
                 TURN * 0.9999, colour);
    } else if (piece_is(piece, TRAIT_TILTED)) {
        const Shape shape = shape_in_sight(pen, shape_of_solid(piece));
        for (size_t i = 0; i < shape.count; i++)
            draw_line(pen, shape.corners[i], shape.corners[(i + 1) % shape.count], width, colour);
    } else {
        draw_round_frame(pen, area_grown(area, gap), 0.2 + gap, width, colour);
    }
}

void switched_draw_warning(const Pen *pen, const Art *art, const Piece *piece,
                           const Presence *presence)
{
    if (presence->pulse <= 0 || is_trail(piece))
        return;
    const Paint paint = signal_paint(switchboard_look(art, piece, switch_of(piece)));
    const Pen faded = pen_faded(pen, unit_clamp(1.6 * presence->pulse));
    const double gap = 0.1 * presence->pulse;
    draw_halo_line(&faded, piece, gap, 0.11, paint.dark);
    draw_halo_line(&faded, piece, gap, 0.065, colour_mix(paint.light, WHITE, 0.5));
}

void switched_draw_outline(const Pen *pen, const Art *art, const Piece *piece,
                           const Presence *presence)
{
    const Paint paint = signal_paint(switchboard_look(art, piece, switch_of(piece)));
    if (is_trail(piece)) {
        draw_empty_trail(pen, art, piece, paint);
        return;
    }
    const double swell = presence->waiting ? 0.7 + 0.3 * sin(art->time * 9) : presence->pulse;
    /* It fills up as its time runs out. A wind's box is too large to tint. */
    if (presence->countdown > 0 && !piece_is(piece, TRAIT_BLOWS))
        fill(pen, piece, 1 - presence->countdown, colour_faded(paint.main, 0.36));
    if (swell > 0 && !piece_is(piece, TRAIT_BLOWS))
        fill(pen, piece, 1, colour_faded(paint.main, 0.6 * swell * gentleness(piece)));
    still_draw(pen, art, piece,
               &(Still){"outline", switched_variant(art, piece), 0.1, draw_empty_shape});
}

void switched_draw_flush(const Pen *pen, const Piece *piece, const Presence *presence)
{
    /* A gate arrives by sliding, and a hazard must stay plain for as long as it hurts. */
    const double arrival = piece_is(piece, TRAIT_SOLID) ? 0 : 1 - presence->age / FADE_TICKS;
    const double light = fmax(0.85 * arrival, 0.55 * presence->pulse);
    if (light > 0 && !piece_is(piece, TRAIT_HURTS))
        fill(pen, piece, 1, colour_faded(WHITE, light * gentleness(piece)));
}

void switched_draw_trim(const Pen *pen, const Art *art, const Piece *piece,
                        const Presence *presence)
{
    const Paint paint = signal_paint(switchboard_look(art, piece, switch_of(piece)));
    const Area area = area_of(piece);
    if (is_trail(piece) || piece_is(piece, TRAIT_BLOWS | TRAIT_SWALLOWS))
        return;
    if (piece_is(piece, TRAIT_ONE_WAY)) {
        draw_box(pen, area.left, area.top - 0.12, area.right, area.top - 0.29, 0.08, paint.dark);
        draw_box(pen, area.left + 0.03, area.top - 0.15, area.right - 0.03, area.top - 0.26, 0.05,
                 paint.main);
    } else if (piece_is(piece, TRAIT_SOLID | TRAIT_LOOSE)) {
        draw_frame(pen, area_grown(area, -0.06), 0.13, paint.dark);
        draw_frame(pen, area_grown(area, -0.06), 0.07, paint.main);
    }
    switched_draw_flush(pen, piece, presence);
}

/* A round mark on anything but a wall would look like something to collect. */
typedef enum { FORM_BADGE, FORM_TAG, FORM_TIED_TAG } BadgeForm;

static BadgeForm form_of(const Piece *piece)
{
    if (is_trail(piece) || is_small_thing(piece))
        return FORM_TIED_TAG;
    return piece_is(piece, TRAIT_SOLID) && !piece_is(piece, TRAIT_LOOSE) ? FORM_BADGE : FORM_TAG;
}

/* `variant` has its radius in hundredths, two bits of form, a bit for being bright, and its look.
 */
static void draw_badge(const Pen *pen, int64_t variant)
{
    const SignalLook look = {(uint8_t)(variant >> 8), (uint8_t)variant};
    const double radius = (double)(variant >> 19) / 100;
    const BadgeForm form = (BadgeForm)(variant >> 17 & 3);
    if (form == FORM_BADGE)
        emblem_draw_badge(pen, (Vec){0, 0}, radius, look, variant >> 16 & 1);
    else
        emblem_draw_tag(pen, radius, look, variant >> 16 & 1, form == FORM_TIED_TAG);
}

static void find_badge_spots(Spots *spots, const Pen *pen, const Piece *piece)
{
    const Area area = area_of(piece);
    find_spots(spots, pen, piece, BADGE_SPACING);
    if (piece_is(piece, TRAIT_ONE_WAY)) {
        spots->radius = 0.24;
        for (size_t i = 0; i < spots->count; i++)
            spots->items[i].y = area.top - 0.34;
    } else if (!piece_is(piece, TRAIT_SOLID)) {
        spots->radius = fmin(spots->radius, piece->box.top > piece->box.bottom ? 0.3 : 0.21);
    }
    if (!spots->count || piece_is(piece, TRAITS_GROUND | TRAIT_LOOSE))
        return;
    /* These are too small to carry one, so it is tied on beside them. */
    if (is_trail(piece)) {
        spots->count = 1;
        spots->radius = 0.19;
        spots->items[0] = vec_add(vec_from(spark_point(piece, 0)), (Vec){0.33, 0.3});
    } else if (is_small_thing(piece)) {
        spots->radius = 0.19;
        spots->items[0] = (Vec){area.right - 0.03, area.top};
    } else if (piece_is(piece, TRAIT_BLOWS)) {
        /* In the middle it would hang in the air. */
        for (size_t i = 0; i < spots->count; i++)
            spots->items[i].y = area.bottom;
    } else if (piece->box.top == piece->box.bottom) {
        for (size_t i = 0; i < spots->count; i++)
            spots->items[i].y = area.bottom - 0.05;
    }
}

/* The first goes on each spot, and any others to its right and its left. */
static void draw_badges(const Pen *pen, const Art *art, const Piece *piece, SignalUse use,
                        int place)
{
    Spots spots;
    find_badge_spots(&spots, pen, piece);
    const SignalLook look = switchboard_look(art, piece, use);
    const double countdown = switchboard_countdown(art, piece->signals[use]);
    const double radius = place ? fmin(spots.radius, 0.24) : spots.radius;
    const double aside = (place == 2 ? -1 : place) * (spots.radius + radius + 0.08);
    const bool bright = use == SIGNAL_WHEN ? art_runs(art, piece) : use == SIGNAL_IF;
    const int64_t variant = llround(radius * 100) << 19 | (int64_t)form_of(piece) << 17 |
                            (int64_t)bright << 16 | signal_look_number(look);
    for (size_t i = 0; i < spots.count; i++) {
        const Pen at = pen_moved(pen, spots.items[i].x + aside, spots.items[i].y);
        if (countdown > 0)
            emblem_draw_timer(&at, fmax(radius, 0.23) + 0.04, look, countdown);
        else
            art_stamp(&at, art, &(Stamp){"badge", variant, {-0.42, 0.42, -0.6, 0.42}, draw_badge});
    }
}

void switched_draw_badges(const Pen *pen, const Art *art, const Piece *piece, bool marked)
{
    const bool absent =
        art->as_written ? !presence_of(art, piece).there : !state_allows(&art->play->state, piece);
    /* The outline of ground has the symbol too. */
    const bool has_first =
        piece_is(piece, TRAIT_SWITCHED) && (marked || (absent && piece_is(piece, TRAITS_GROUND)));
    const Signals secret = art->as_written ? 0 : switchboard_of(art)->unseen;
    int place = 0;
    for (SignalUse use = SIGNAL_IF; use < SIGNAL_USES; use++) {
        const SignalId signal = piece->signals[use];
        if (signal == NO_SIGNAL || (use == SIGNAL_WHEN && (secret & signal_set(signal))))
            continue;
        if (place || !has_first || switchboard_countdown(art, signal) > 0)
            draw_badges(pen, art, piece, use, place);
        place++;
    }
}
