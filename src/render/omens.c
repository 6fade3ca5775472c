#include "render/omens.h"

#include "pieces/storm.h"
#include "render/pieces/storm_face.h"

/* The gaps at which a storm is first felt, and at which it is felt in full. */
#define FAR_GAP 22.0
#define NEAR_GAP 3.0

#define GLOOM RGB(0x1b1640U)
#define FLASH RGB(0xb9a8ffU)
#define SNOW_SHADOW RGB(0x3c5490U)
#define RUMBLE 0.035

/* One strike in each of these, so never more than two in a second. */
#define STRIKE_PERIOD 1.9
#define STRIKE_SECONDS 0.32

/* A row is blended eight pixels at a time, and any left over cost as much as the rest. */
#define BAND_PIXELS 8.0

enum { DROPS = 70, LEAVES = 9, DROP_LENGTHS = 3 };

void omens_tick(Omens *omens, const Play *play, bool cut)
{
    const Group *storms = storms_of(play->stage);
    for (int way = 0; way < STORM_WAYS; way++) {
        Omen *omen = &omens->ways[way];
        double least = FAR_GAP;
        omen->storm = NO_PIECE;
        for (size_t i = 0; i < storms->count; i++) {
            const Piece *storm = stage_piece(play->stage, storms->items[i]);
            const double gap = units(storm_gap(play->stage, &play->state, storm));
            if (storm_way(storm) == way && state_allows(&play->state, storm) && gap < least) {
                least = gap;
                omen->storm = storms->items[i];
            }
        }
        const double dread =
            play->state.won_frame ? 0 : unit_clamp((FAR_GAP - least) / (FAR_GAP - NEAR_GAP));
        omen->dread = cut ? dread : omen->dread + clamp(dread - omen->dread, -0.025, 0.025);
    }
}

typedef struct {
    double brightness; /* from 1 to 0 */
    Random random;
} Strike;

static Strike strike_at(double time)
{
    const double round = floor(time / STRIKE_PERIOD);
    Strike strike = {0, random_from(3, (int64_t)round, 0)};
    const double age = time - round * STRIKE_PERIOD - random_range(&strike.random, 0.3, 1.3);
    strike.brightness = age < 0 ? 0 : unit_clamp(1 - age / STRIKE_SECONDS);
    return strike;
}

Vec omens_rumble(const Omens *omens, double time)
{
    double dread = 0;
    for (int way = 0; way < STORM_WAYS; way++)
        dread = fmax(dread, omens->ways[way].dread);
    if (dread <= 0)
        return (Vec){0, 0};
    const double force = RUMBLE * dread * dread * (0.6 + 1.6 * strike_at(time).brightness);
    return (Vec){0.6 * force * sin(time * 47), force * sin(time * 61) * cos(time * 7)};
}

/* With x from the storm's front, or from the side of the view while the front is out of sight. */
static Pen pen_at_edge(const Omen *omen, int way, const Pen *pen, const Art *art)
{
    const Pen world = storm_pen(pen, storm_way_heading(way), 0);
    double edge = pen_visible(&world).left;
    if (omen->storm != NO_PIECE)
        edge = fmax(edge, (storm_way_heading(way).x + storm_way_heading(way).y) *
                              storm_drawn_front(art, stage_piece(art->stage, omen->storm)));
    return pen_moved(&world, edge, 0);
}

/* How far into the view its weather reaches. */
static double reach_of(const Omen *omen, int way)
{
    return mix(5, 10.5, omen->dread) * (storm_way_heading(way).x != 0 ? 1 : 0.8);
}

void omens_draw_gloom(const Omens *omens, const Pen *pen, const Art *art, bool calm)
{
    for (int way = 0; way < STORM_WAYS; way++) {
        const Omen *omen = &omens->ways[way];
        if (omen->dread <= 0)
            continue;
        const Pen edge = pen_at_edge(omen, way, pen, art);
        const Area seen = pen_visible(&edge);
        const double width =
            BAND_PIXELS * ceil(pen->list->height / 900.0) / pen_pixels_per_unit(pen);
        const double bands = reach_of(omen, way) / width;
        const Colour colour =
            art->theme->chaser == CHASER_AVALANCHE
                ? SNOW_SHADOW
                : colour_mix(GLOOM, FLASH, calm ? 0 : 0.45 * strike_at(art->time).brightness);
        for (int i = 0; seen.right > 0 && i + 0.5 < bands; i++) {
            const double nearness = 1 - (i + 0.5) / bands;
            /* The first runs on under the clefts of the cloud. */
            storm_draw_band(
                &edge, (Area){i ? i * width : -1, (i + 1) * width, seen.bottom, seen.top},
                colour_faded(colour, 0.6 * sqrt(omen->dread) * nearness * mix(0.4, 1, nearness)));
        }
    }
}

/* A rising storm's gale carries its rain upward. */
static Vec rain_heading(int way)
{
    static const Vec slants[STORM_WAYS] = {
        {0.87, -0.5}, {-0.87, -0.5}, {0.26, 0.97}, {0.26, -0.97}};
    return slants[way];
}

static void draw_drop(const Pen *pen, int64_t variant)
{
    const Vec heading = rain_heading((int)(variant % STORM_WAYS));
    const int64_t length = variant / STORM_WAYS;
    const double half = 0.18 + 0.09 * (double)length;
    const Pen along = pen_turned(pen, atan2(heading.y, heading.x));
    draw_polygon(&along, POINTS({-half, 0}, {half - 0.05, 0.024}, {half, 0}, {half - 0.05, -0.024}),
                 RGB(0xdfe8ffU));
}

static double wrapped(double value, double low, double high)
{
    return value - floor((value - low) / (high - low)) * (high - low);
}

/* Each mote blows along its own line through the world, and wraps round the view. */
static Vec mote_at(Random *random, Area seen, Vec heading, double distance)
{
    const double x = random_range(random, 0, seen.right - seen.left) + heading.x * distance;
    const double y = random_range(random, 0, seen.top - seen.bottom) + heading.y * distance;
    return (Vec){wrapped(x, seen.left, seen.right), wrapped(y, seen.bottom, seen.top)};
}

static void draw_motes(const Omen *omen, int way, const Pen *pen, const Pen *edge, const Art *art)
{
    const Area room = area_grown(pen_visible(pen), 0.5);
    const Vec heading = storm_way_heading(way);
    const double scale = pen_pixels_per_unit(pen);
    for (int i = 0; i < DROPS + LEAVES; i++) {
        Random random = random_from(4, way, i);
        const bool leaf = i >= DROPS;
        const double distance = art->time * random_range(&random, 0.8, 1.2) * (leaf ? 13 : 21);
        const Vec at = mote_at(&random, room, leaf ? heading : rain_heading(way), distance);
        const Pen moved = pen_moved(pen, at.x, at.y);
        const double past = ((moved.origin.x - edge->origin.x) * edge->x_axis.x +
                             (moved.origin.y - edge->origin.y) * edge->x_axis.y) /
                            (scale * scale);
        /* They thin out with the distance, and more of them come as it closes. */
        const double opacity = unit_clamp(4 * (1.15 * omen->dread - random_range(&random, 0, 1))) *
                               unit_clamp(1.7 - past / reach_of(omen, way)) * unit_clamp(past + 1);
        if (opacity <= 0)
            continue;
        const Pen faded = pen_faded(&moved, leaf ? 2 * opacity : 0.7 * opacity);
        if (!leaf) {
            art_stamp(&faded, art,
                      &(Stamp){"drop",
                               way + STORM_WAYS * (i % DROP_LENGTHS),
                               {-0.4, 0.4, -0.4, 0.4},
                               draw_drop});
            continue;
        }
        const double flutter = 0.35 * sin(art->time * 4 + i);
        const Pen tossed = pen_moved(&faded, flutter * heading.y, flutter * heading.x);
        const Pen spun = pen_turned(&tossed, art->time * 9 + i);
        draw_ellipse(&spun, 0, 0, 0.15, 0.03 + 0.045 * fabs(sin(art->time * 7 + i)),
                     art->theme->hues[i % 2 ? HUE_LEAF : HUE_LEAF_DARK]);
    }
}

/* It strikes along the front and not ahead of it, where it would seem to be a danger. Until the
 * front is in view, a small one comes out of the herald. */
static void draw_lightning(const Omen *omen, const Pen *pen, const Pen *edge, const Art *art)
{
    Strike strike = strike_at(art->time);
    if (strike.brightness <= 0 || omen->dread < 0.15 || omen->storm == NO_PIECE)
        return;
    const Piece *storm = stage_piece(art->stage, omen->storm);
    const StormFace face = storm_face(pen, art, storm);
    const Area seen = pen_visible(edge);
    const bool small = face.depth < 1;
    const double size = small ? 1.1 * face.size : 1;
    const double side = random_range(&strike.random, 0, 1) < 0.6 ? 1 : -1;
    const double aside = random_range(&strike.random, 4.3, 5.6);
    const Pen middle = pen_moved(pen, face.at.x, face.at.y);
    const Pen herald = storm_pen(&middle, storm_drawn_heading(storm), 0);
    const Pen root = small ? pen_moved(&herald, -0.2 * size, -1.75 * side * size)
                           : pen_moved(edge, -0.9, (seen.bottom + seen.top) / 2 + side * aside);
    const Pen aimed = pen_turned(&root, -side * random_range(&strike.random, 0.95, 1.15));
    const double length = 3.4 * fmin(0.6 + 4 * (1 - strike.brightness), 1);
    const double width = 3.6 * side * fmin(0.3 + 4 * strike.brightness, 1);
    const Pen sized = pen_scaled(&aimed, size * length, size * width);
    if (face.shown)
        storm_draw_bolt(&sized);
}

void omens_draw_weather(const Omens *omens, const Pen *pen, const Art *art)
{
    for (int way = 0; way < STORM_WAYS; way++) {
        const Omen *omen = &omens->ways[way];
        if (omen->dread <= 0)
            continue;
        const Pen edge = pen_at_edge(omen, way, pen, art);
        draw_motes(omen, way, pen, &edge, art);
        if (art->theme->chaser == CHASER_STORM)
            draw_lightning(omen, pen, &edge, art);
    }
}
