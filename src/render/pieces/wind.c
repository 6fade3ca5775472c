/* A wind is gusts that stream through its box, between a ribbon along each flank and a row of darts
 * at each end. Winds are drawn together, so that many in one place cost little more than one: each
 * shows its share of the gusts that one alone would. */
#include "render/pieces/gust.h"
#include "render/pieces/switchboard.h"

/* The gusts lie on a grid that blows along. */
#define NARROWEST_LANE 0.9
#define WIDEST_LANE 2.1 /* in a broad wind, which would else crowd the view */

/* In lengths of a gust. An upright wind is footing, or takes it away, so it has more. */
#define LEVEL_PITCH 2.0
#define UPRIGHT_PITCH 1.4

#define EDGE_FADE 0.4
#define DART_PITCH 0.6
#define RIBBON_PITCH 0.8 /* in lengths of a gust */
#define FASTEST_SHOWN 9.0

/* Below this many pixels to a unit, on a map, the gusts would be specks. */
#define FINEST_SCALE 6.0

/* Only a map of a vast stage has more in sight. */
enum { MOST_IN_FULL = 256 };

/* Where more than this many share a middle, their borders would only be a tangle. */
enum { MOST_BORDERS = 3 };

/* One that is blowing, where it is now. */
typedef struct {
    const Piece *piece;
    Area box;
    Vec velocity; /* as it is shown */
    int heading;
    bool level; /* it blows more sideways than up or down */
    bool brief; /* it has no room for long gusts */
} Wind;

typedef struct {
    Area items[MOST_IN_FULL];
    size_t count;
} Neighbours;

/* These two turn a wind's own axes, x along its flanks and y across, into the world's, and back. */
static Vec swapped(const Wind *wind, Vec vec)
{
    return wind->level ? vec : (Vec){vec.y, vec.x};
}

static Area area_swapped(const Wind *wind, Area area)
{
    return wind->level ? area : (Area){area.bottom, area.top, area.left, area.right};
}

/* fmin is a call into the library, which is too slow here. */
static double lesser(double a, double b)
{
    return a < b ? a : b;
}

/* 0 outside it, and 1 well inside. */
static double presence(Area box, Vec at)
{
    const double inside = lesser(lesser(at.x - box.left, box.right - at.x),
                                 lesser(at.y - box.bottom, box.top - at.y));
    return unit_clamp(inside / EDGE_FADE);
}

/* One gust in N can bear to be in N winds. It fades as it blows into one too many. */
static double opacity_among(const Neighbours *others, Vec at, Random *random)
{
    double room = floor(1 / random_range(random, 1e-6, 1));
    for (size_t i = 0; i < others->count && room > 0; i++)
        room -= presence(others->items[i], at);
    return unit_clamp(room);
}

static void draw_gusts(const Pen *pen, const Art *art, const Wind *wind, const Neighbours *others)
{
    const Area box = area_swapped(wind, wind->box);
    const Area seen = area_swapped(wind, area_grown(pen_visible(pen), 1.2));
    const Vec velocity = swapped(wind, wind->velocity);
    const double length = gust_length(wind->brief);
    const double ends = fmin(0.3 * length, (box.right - box.left) / 4);
    const Area room = {box.left + ends, box.right - ends, box.bottom, box.top};
    const double breadth = box.top - box.bottom;
    const double lane_width = clamp(0.48 * sqrt(breadth), NARROWEST_LANE, WIDEST_LANE);
    const double pitch = wind->level ? LEVEL_PITCH : UPRIGHT_PITCH;
    const Vec cell = {pitch * length, breadth / fmax(floor(breadth / lane_width), 1)};
    const Vec blown = {box.left + velocity.x * art->time, box.bottom + velocity.y * art->time};
    const double low = (fmax(box.bottom, seen.bottom) - blown.y) / cell.y;
    const double high = (fmin(box.top, seen.top) - blown.y) / cell.y;
    const uint64_t seed = (uint64_t)stage_id_of(art->stage, wind->piece); /* even twins differ */
    for (int64_t lane = (int64_t)floor(low); (double)lane < high; lane++) {
        const double start = blown.x + 0.41 * (double)lane * cell.x;
        const double end = (fmin(room.right, seen.right) - start) / cell.x;
        for (int64_t i = (int64_t)floor((fmax(room.left, seen.left) - start) / cell.x);
             (double)i < end; i++) {
            Random random = random_from(seed, i, lane);
            const double x = start + ((double)i + random_range(&random, 0.3, 0.7)) * cell.x;
            const double sway = 0.07 * sin(1.3 * x + (double)lane) +
                                (lane_width - NARROWEST_LANE) * random_range(&random, -0.5, 0.5);
            const Vec own = {x, blown.y + ((double)lane + 0.5) * cell.y + sway};
            const Vec at = swapped(wind, own);
            const double opacity = presence(room, own) * opacity_among(others, at, &random);
            if (opacity <= 0)
                continue;
            const Pen moved = pen_moved(pen, at.x, at.y);
            const Pen faded = pen_faded(&moved, opacity);
            gust_draw(&faded, art, wind->heading, wind->brief,
                      (GustShape)random_between(&random, 0, GUST_RIBBON - 1));
        }
    }
}

/* Ribbons twine along them. One that would stick out of an end waits there, and fades. */
static void draw_flanks(const Pen *pen, const Art *art, const Wind *wind)
{
    const Area box = area_swapped(wind, wind->box);
    const Area seen = area_swapped(wind, area_grown(pen_visible(pen), 1.2));
    const Vec velocity = swapped(wind, wind->velocity);
    const int heading = gust_heading(swapped(wind, (Vec){velocity.x, 0}));
    const double length = gust_length(wind->brief);
    const double pitch = RIBBON_PITCH * length;
    const double start = 0.6 * velocity.x * art->time;
    const double ends = fmin(0.42 * length, (box.right - box.left) / 2);
    const double end = (fmin(box.right, seen.right) - start) / pitch;
    for (int64_t i = (int64_t)floor((fmax(box.left, seen.left) - start) / pitch); (double)i < end;
         i++) {
        const double x = start + (double)i * pitch;
        const double kept = clamp(x, box.left + ends, box.right - ends);
        for (int side = 0; side < 2; side++) {
            const Vec at = swapped(wind, (Vec){kept, side ? box.top - 0.08 : box.bottom + 0.08});
            const Pen moved = pen_moved(pen, at.x, at.y);
            const Pen faded = pen_faded(&moved, 1 - fabs(x - kept) / ends);
            gust_draw(&faded, art, heading, wind->brief, GUST_RIBBON);
        }
    }
}

static void draw_ends(const Pen *pen, const Art *art, const Wind *wind)
{
    const Area box = area_swapped(wind, wind->box);
    const Area seen = area_swapped(wind, area_grown(pen_visible(pen), 0.4));
    const double count = fmax(round((box.top - box.bottom) / DART_PITCH), 1);
    const double each = (box.top - box.bottom) / count;
    const double end = fmin((seen.top - box.bottom) / each, count);
    for (int side = 0; side < 2; side++) {
        const double x = side ? box.right - 0.12 : box.left + 0.12;
        if (x < seen.left || x > seen.right)
            continue;
        for (int64_t i = (int64_t)fmax((seen.bottom - box.bottom) / each, 0); (double)i < end;
             i++) {
            const double swing = 0.07 * sin(4 * art->time + 1.1 * (double)i);
            const Vec at = swapped(wind, (Vec){x + swing, box.bottom + ((double)i + 0.5) * each});
            const Pen moved = pen_moved(pen, at.x, at.y);
            gust_draw_dart(&moved, art, wind->heading);
        }
    }
}

static Wind wind_of(const Art *art, const Piece *piece)
{
    const Area box = area_from(piece->box);
    const Vec by = art_shift(art, piece);
    const Vec velocity = {(double)piece_number(piece, ROLE_SPEED_X) / MILLI_ONE,
                          (double)piece_number(piece, ROLE_SPEED_Y) / MILLI_ONE};
    const double pace = fmin(1, FASTEST_SHOWN / fmax(hypot(velocity.x, velocity.y), 0.001));
    const bool level = fabs(velocity.x) >= fabs(velocity.y);
    return (Wind){piece,
                  {box.left + by.x, box.right + by.x, box.bottom + by.y, box.top + by.y},
                  {velocity.x * pace, velocity.y * pace},
                  gust_heading(velocity),
                  level,
                  (level ? box.right - box.left : box.top - box.bottom) < 2 * gust_length(false)};
}

static bool overlap(Area a, Area b)
{
    return a.left < b.right && b.left < a.right && a.bottom < b.top && b.bottom < a.top;
}

static void draw_among(const Pen *pen, const Art *art, const Wind *winds, size_t count,
                       size_t index)
{
    const Wind *wind = &winds[index];
    const Vec middle = {(wind->box.left + wind->box.right) / 2,
                        (wind->box.bottom + wind->box.top) / 2};
    Neighbours others;
    others.count = 0;
    int borders = 0;
    for (size_t i = 0; i < count; i++) {
        if (i != index && overlap(wind->box, winds[i].box))
            others.items[others.count++] = winds[i].box;
        borders += i < index && presence(winds[i].box, middle) > 0;
    }
    if (borders < MOST_BORDERS) {
        draw_flanks(pen, art, wind);
        draw_ends(pen, art, wind);
    }
    draw_gusts(pen, art, wind, &others);
}

/* Its darts mark the place, and its gusts gather as it falls due. */
static void draw_lull(const Pen *pen, const Art *art, const Piece *piece)
{
    const Wind wind = wind_of(art, piece);
    const double urgency = presence_of(art, piece).urgency;
    const Pen faint = pen_faded(pen, mix(0.3, 0.8, urgency));
    const Pen gathering = pen_faded(pen, 0.5 * urgency);
    draw_ends(&faint, art, &wind);
    if (urgency > 0) {
        draw_flanks(&gathering, art, &wind);
        draw_gusts(&gathering, art, &wind, &(Neighbours){0});
    }
}

static void draw(const Pen *pen, const Art *art, const PieceList *pieces)
{
    const double scale = pen_pixels_per_unit(pen);
    Wind winds[MOST_IN_FULL];
    size_t count = 0;
    for (size_t i = 0; i < pieces->count; i++) {
        if (!art->as_written && state_lacks(art->stage, &art->play->state, pieces->items[i])) {
            if (scale >= FINEST_SCALE && i < MOST_IN_FULL)
                draw_lull(pen, art, pieces->items[i]);
            continue;
        }
        const Wind wind = wind_of(art, pieces->items[i]);
        const bool in_full = scale >= FINEST_SCALE && count < MOST_IN_FULL;
        if (in_full)
            winds[count++] = wind;
        if (art->as_written) /* a dark line under the light one shows against a pale sky */
            draw_frame(pen, wind.box, 3 / scale, colour_faded(OUTLINE, 0.25));
        if (art->as_written || !in_full)
            draw_frame(pen, wind.box, 1.5 / scale,
                       colour_faded(gust_colours(wind.heading).body, in_full ? 0.5 : 1));
    }
    for (size_t i = 0; i < count; i++)
        draw_among(pen, art, winds, count, i);
}

static void draw_icon(const Pen *pen, const Art *art, const Piece *wind)
{
    (void)art;
    const Pen at = pen_at_piece(pen, wind);
    for (int i = -1; i <= 1; i++)
        draw_curve(&at, (Vec){0.2 + 0.2 * i * i, 0.75 + i * 0.4}, (Vec){1.2, 0.45 + i * 0.4},
                   (Vec){1.8, 0.95 + i * 0.4}, 0.13, WHITE);
}

const Picture wind_picture = {.together = draw, .icon = draw_icon, .unmarked = true};
