/* A bolt from a small thundercloud, or between two if it lies level. While it is away the cloud
 * stays, over a dotted line; and a leader creeps down that line as it falls due. All its light is
 * within a unit of its box, so the picture as a whole never flashes. */
#include "base/memory.h"
#include "render/pieces/emblem.h"
#include "render/pieces/storm_art.h"
#include "render/pieces/switchboard.h"

#define KINK_LENGTH 0.62
#define DOT_PITCH 0.62
#define AFTERGLOW_TICKS 10.0

/* A bolt takes a new shape this often, at the same brightness. */
#define SHAPES_A_SECOND 9.0

enum { MOST_KINKS = 64 };

/* Its pen has x along it, from its cloud. */
typedef struct {
    Pen pen;
    double length, half_width;
    bool level;
    uint64_t seed;
} Channel;

static Channel channel_of(const Pen *pen, const Art *art, const Piece *piece)
{
    const Area box = area_from(piece->box);
    const Vec size = {box.right - box.left, box.top - box.bottom};
    const bool level = size.x > size.y;
    const Pen root = level ? pen_moved(pen, box.left, box.bottom + size.y / 2)
                           : pen_moved(pen, box.left + size.x / 2, box.top);
    const int64_t shape = art->calm ? 0 : (int64_t)(art->time * SHAPES_A_SECOND);
    return (Channel){level ? root : pen_turned(&root, -TURN / 4), fmax(size.x, size.y),
                     fmin(size.x, size.y) / 2, level, art_random(piece, shape).state};
}

/* Too thin to seem a danger. */
static void draw_fork(const Pen *pen, Vec from, double side)
{
    const Vec elbow = {from.x + 0.25, from.y + 0.9 * side};
    draw_line(pen, from, elbow, 0.07, STORM_BOLT);
    draw_line(pen, elbow, (Vec){elbow.x + 0.45, elbow.y + 0.2 * side}, 0.04, STORM_BOLT);
}

/* The part of a zigzag that is in sight, as far as `reach`. It strays by up to `swing`. */
static void draw_zigzag(const Channel *channel, bool forks, double reach, double swing,
                        double width, Colour colour)
{
    const int64_t count = (int64_t)fmax(channel->length / KINK_LENGTH, 2);
    const Parts kinks = art_visible_parts(&channel->pen, channel->length, count, 1);
    Vec last = {0, 0};
    for (int64_t i = kinks.first; i <= min64(kinks.end, kinks.first + MOST_KINKS); i++) {
        Random random = random_from(channel->seed, i, 0);
        const double loose = i > 0 && i < count;
        const double side = i % 2 ? swing : -swing;
        const Vec at = {((double)i + loose * random_range(&random, -0.45, 0.45)) * kinks.width,
                        loose * side * random_range(&random, 0.1, 1)};
        if (i > kinks.first && last.x < reach)
            draw_line(&channel->pen, last,
                      vec_mix(last, at, unit_clamp((reach - last.x) / (at.x - last.x))), width,
                      colour);
        if (forks && loose > 0 && random_range(&random, 0, 1) < 0.4)
            draw_fork(&channel->pen, at, side);
        last = at;
    }
}

/* All that hurts, and a little more. */
static void draw_sheath(const Channel *channel, double share, Colour colour)
{
    const Area seen = area_grown(pen_visible(&channel->pen), 1);
    const double half = channel->half_width * share;
    if (seen.right > 0 && seen.left < channel->length)
        draw_box(&channel->pen, fmax(seen.left, 0), -half, fmin(seen.right, channel->length), half,
                 fmin(half, 0.4), colour);
}

static void draw_strike(const Channel *channel)
{
    const double swing = fmax(channel->half_width - 0.16, 0.1);
    draw_sheath(channel, 1, colour_faded(STORM_RIM, 0.3));
    draw_zigzag(channel, true, channel->length, swing, 0.33, STORM_HEART);
    draw_zigzag(channel, false, channel->length, swing, 0.25, STORM_BOLT_EDGE);
    draw_zigzag(channel, false, channel->length, swing, 0.12, WHITE);
    if (channel->level)
        return;
    Random random = random_from(channel->seed, -1, 0);
    const Pen foot = pen_moved(&channel->pen, channel->length - 0.08, 0);
    const Pen burst = pen_turned(&foot, random_range(&random, 0, TURN));
    draw_glow(&foot, 0, 0, 1, colour_faded(STORM_BOLT, 0.6));
    draw_star(&burst, (Vec){0, 0}, 0.5, 0.4, 7, STORM_BOLT_EDGE);
    draw_star(&burst, (Vec){0, 0}, 0.32, 0.45, 7, WHITE);
}

/* A bolt in miniature, which cannot be taken for a lift's track or for a spark. */
static void draw_dot(const Pen *pen, int64_t colour)
{
    static const Vec path[] = {{0.06, 0.16}, {-0.06, 0.01}, {0.06, -0.01}, {-0.06, -0.16}};
    for (int coat = 0; coat < 2; coat++) {
        for (size_t i = 0; i + 1 < COUNT_OF(path); i++)
            draw_line(pen, path[i], path[i + 1], coat ? 0.05 : 0.11,
                      coat ? (Colour)colour : STORM_HEART);
    }
}

/* `upright` is the pen of the world, since a stamp cannot be turned. */
static Pen pen_along(const Pen *upright, const Channel *channel, double distance)
{
    Pen at = *upright;
    at.origin = pen_to_pixels(&channel->pen, (Vec){distance, 0});
    return at;
}

static void draw_threat(const Pen *pen, const Art *art, const Channel *channel,
                        const Presence *presence, Colour tint)
{
    const Parts dots = art_visible_parts(&channel->pen, channel->length,
                                         (int64_t)fmax(channel->length / DOT_PITCH, 1), 1);
    for (int64_t i = dots.first; i < dots.end && pen_pixels_per_unit(pen) >= 6; i++) {
        const Pen at = pen_along(pen, channel, ((double)i + 0.5) * dots.width);
        art_stamp(&at, art,
                  &(Stamp){"lightning's dot", tint, {-0.24, 0.24, -0.24, 0.24}, draw_dot});
    }
    if (presence->age < AFTERGLOW_TICKS)
        draw_sheath(channel, 1 - presence->age / AFTERGLOW_TICKS, colour_faded(STORM_RIM, 0.3));
    if (presence->urgency <= 0)
        return;
    const double reach = channel->length * presence->urgency;
    const Pen tip = pen_along(pen, channel, reach);
    draw_sheath(channel, 1, colour_faded(STORM_BOLT, 0.14 + 0.16 * presence->urgency));
    draw_zigzag(channel, false, reach, 0.14, 0.11, STORM_HEART);
    draw_zigzag(channel, false, reach, 0.14, 0.055, STORM_BOLT);
    draw_star(&tip, (Vec){0, 0}, 0.22, 0.35, 4, WHITE);
    /* Its cloud may be out of view. */
    const Pen foot = pen_along(pen, channel, channel->length - 0.08);
    draw_glow(&foot, 0, 0, 1, colour_faded(STORM_BOLT, 0.6 * presence->urgency));
    draw_star(&foot, (Vec){0, 0}, mix(0.2, 0.42, presence->urgency), 0.35, 6, STORM_BOLT);
}

static void draw_cloud(const Pen *pen, int64_t charged)
{
    static const Billow puffs[] = {{{-0.62, 0.2}, 0.3},
                                   {{0.64, 0.2}, 0.32},
                                   {{-0.24, 0.42}, 0.44},
                                   {{0.28, 0.36}, 0.38},
                                   {{0, 0.14}, 0.32}};
    const struct {
        double growth, rise;
        Colour colour;
    } coats[] = {{0.09, 0, STORM_HEART},
                 {0.05, 0, charged ? STORM_BOLT : STORM_RIM},
                 {0, 0, charged ? STORM_RIM : STORM_LIGHT},
                 {-0.06, charged ? 0.05 : -0.05, charged ? STORM_SHADE : RGB(0x373166U)}};
    for (size_t coat = 0; coat < COUNT_OF(coats); coat++) {
        for (size_t i = 0; i < COUNT_OF(puffs); i++)
            draw_circle(pen, puffs[i].centre.x, puffs[i].centre.y + coats[coat].rise,
                        puffs[i].radius + coats[coat].growth, coats[coat].colour);
    }
}

static void draw_clouds(const Pen *pen, const Art *art, const Piece *piece, const Channel *channel,
                        const Presence *presence)
{
    const bool charged = presence->there || presence->urgency > 0;
    for (int end = 0; end <= channel->level; end++) {
        const Pen on_line = pen_along(pen, channel, end * channel->length);
        /* Those of a level bolt lie in the cat's way, so they are hardly thicker than it is. */
        const double size = channel->level ? 0.65 : 1;
        const Pen sized = pen_scaled(&on_line, size, size);
        const Pen at = pen_moved(&sized, 0, channel->level ? -0.3 : -0.1);
        art_stamp(&at, art, &(Stamp){"thundercloud", charged, {-1.1, 1.1, -0.4, 1.1}, draw_cloud});
        if (!piece_is(piece, TRAIT_SWITCHED))
            continue;
        const SignalLook look = switchboard_look(art, piece, switch_of(piece));
        emblem_draw(&at, (Vec){0, 0.3}, 0.2, look, signal_paint(look).main);
    }
}

static void draw_switched(const Pen *pen, const Art *art, const Piece *piece,
                          const Presence *presence)
{
    /* Only the cloud trembles. */
    const Pen steady = pen_moved(pen, -presence->shiver, 0);
    const Channel channel = channel_of(&steady, art, piece);
    const Channel shaken = channel_of(pen, art, piece);
    if (presence->there)
        draw_strike(&channel);
    else
        draw_threat(pen, art, &channel, presence,
                    signal_paint(switchboard_look(art, piece, switch_of(piece))).light);
    draw_clouds(pen, art, piece, &shaken, presence);
}

static void draw(const Pen *pen, const Art *art, const Piece *piece)
{
    const Presence there = presence_steady(true);
    draw_switched(pen, art, piece, &there);
}

const Picture lightning_picture = {
    .layers[LAYER_THINGS] = draw, .switched = draw_switched, .unmarked = true};
