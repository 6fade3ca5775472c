/* Winds are drawn together, so that many in one place cost little more than one: they share their
 * tint, and each shows its share of the streaks that one alone would. */
#include <stdlib.h>

#include "base/memory.h"
#include "render/gfx/wash.h"
#include "render/pieces/bearings.h"

#define SPACING 1.25
#define EDGE_FADE 0.4

/* Only a map of a vast stage has more in sight, and there the streaks are specks. */
enum { MOST_WITH_STREAKS = 256 };
enum { SHAPES = 12, HEADINGS = 120 };

typedef struct {
    Area items[MOST_WITH_STREAKS];
    size_t count;
} Neighbours;

/* One that is blowing, where it is now. */
typedef struct {
    const Piece *piece;
    Area box;
} Gust;

static void draw_streak(const Pen *pen, int64_t variant)
{
    const int64_t shape = variant % SHAPES;
    const int64_t heading = variant / SHAPES;
    const Pen streak = pen_turned(pen, TURN * (double)heading / HEADINGS);
    const Colour colour = colour_faded(WHITE, 0.95);
    const double half = mix(0.25, 0.45, (double)shape / (SHAPES - 1));
    const Vec bend = {0, 0.14 * sin((double)shape * 2.4)};
    draw_curve(&streak, (Vec){-half, 0}, bend, (Vec){half, 0}, 0.11,
               colour_faded(RGB(0x3f86c8U), 0.3));
    draw_curve(&streak, (Vec){-half, 0}, bend, (Vec){half, 0}, 0.05, colour);
    if (half > 0.34)
        draw_polygon(
            &streak,
            POINTS({half + 0.14, 0}, {half - 0.06, 0.09}, {half - 0.01, 0}, {half - 0.06, -0.09}),
            colour);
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

/* One streak in N can bear to be in N winds. It fades as it blows into one too many. */
static double opacity_among(const Neighbours *others, Vec at, Random *random)
{
    double room = floor(1 / random_range(random, 1e-6, 1));
    for (size_t i = 0; i < others->count && room > 0; i++)
        room -= presence(others->items[i], at);
    return unit_clamp(room);
}

/* They lie on a grid that blows along. */
static void draw_streaks(const Pen *pen, const Art *art, const Gust *gust, const Neighbours *others)
{
    const Piece *wind = gust->piece;
    const Area box = gust->box;
    const Vec velocity = {(double)piece_number(wind, ROLE_SPEED_X) / MILLI_ONE,
                          (double)piece_number(wind, ROLE_SPEED_Y) / MILLI_ONE};
    const int64_t heading = llround((atan2(velocity.y, velocity.x) / TURN + 1) * HEADINGS);
    const double pace = fmin(1, 9 / fmax(hypot(velocity.x, velocity.y), 0.001));
    const Vec blown = {velocity.x * pace * art->time, velocity.y * pace * art->time};
    const Area seen = area_grown(pen_visible(pen), 0.6);
    const Area cells = {(fmax(box.left, seen.left) - blown.x) / SPACING,
                        (fmin(box.right, seen.right) - blown.x) / SPACING,
                        (fmax(box.bottom, seen.bottom) - blown.y) / SPACING,
                        (fmin(box.top, seen.top) - blown.y) / SPACING};
    const uint64_t seed = (uint64_t)stage_id_of(art->stage, wind); /* even twins differ */
    for (int64_t row = (int64_t)floor(cells.bottom); (double)row < cells.top; row++) {
        for (int64_t column = (int64_t)floor(cells.left); (double)column < cells.right; column++) {
            Random random = random_from(seed, column, row);
            Vec at = blown;
            at.x += ((double)column + random_range(&random, 0, 1)) * SPACING;
            at.y += ((double)row + random_range(&random, 0, 1)) * SPACING;
            const double opacity = presence(box, at) * opacity_among(others, at, &random);
            if (opacity <= 0)
                continue;
            const Pen moved = pen_moved(pen, at.x, at.y);
            const Pen faded = pen_faded(&moved, opacity);
            const int64_t variant = heading * SHAPES + random_between(&random, 0, SHAPES - 1);
            art_stamp(&faded, art,
                      &(Stamp){"streak", variant, {-0.6, 0.6, -0.6, 0.6}, draw_streak});
        }
    }
}

static PixelBox pixels_of(const Pen *pen, Area area)
{
    const double far = 1e6;
    const Vec low = pen_to_pixels(pen, (Vec){area.left, area.top});
    const Vec high = pen_to_pixels(pen, (Vec){area.right, area.bottom});
    return (PixelBox){(int)floor(clamp(low.x, -far, far)), (int)floor(clamp(low.y, -far, far)),
                      (int)ceil(clamp(high.x, -far, far)), (int)ceil(clamp(high.y, -far, far))};
}

static void draw(const Pen *pen, const Art *art, const PieceList *winds)
{
    const double scale = pen_pixels_per_unit(pen);
    PixelBox *boxes = mem_alloc(winds->count, sizeof *boxes);
    Gust *gusts = mem_alloc(winds->count, sizeof *gusts);
    size_t count = 0;
    for (size_t i = 0; i < winds->count; i++) {
        const Piece *wind = winds->items[i];
        if (!art->as_written && state_lacks(art->stage, &art->play->state, wind))
            continue;
        const Area box = area_from(wind->box);
        const Vec by = bearings_offset(art, wind);
        gusts[count] =
            (Gust){wind, {box.left + by.x, box.right + by.x, box.bottom + by.y, box.top + by.y}};
        boxes[count] = pixels_of(pen, gusts[count].box);
        count++;
    }
    draw_wash(pen->list, boxes, count, (int)(0.4 * scale), colour_faded(RGB(0x5fb4ffU), 0.17));

    const size_t streaked = scale < 6 ? 0 : (size_t)min64((int64_t)count, MOST_WITH_STREAKS);
    for (size_t i = 0; i < streaked; i++) {
        Neighbours others;
        others.count = 0;
        for (size_t other = 0; other < streaked; other++) {
            if (other != i && pixel_boxes_meet(boxes[i], boxes[other]))
                others.items[others.count++] = gusts[other].box;
        }
        draw_streaks(pen, art, &gusts[i], &others);
    }
    free(gusts);
    free(boxes);
}

static void draw_icon(const Pen *pen, const Art *art, const Piece *wind)
{
    (void)art;
    const Pen at = pen_at_piece(pen, wind);
    for (int i = -1; i <= 1; i++)
        draw_curve(&at, (Vec){0.2 + 0.2 * i * i, 0.75 + i * 0.4}, (Vec){1.2, 0.45 + i * 0.4},
                   (Vec){1.8, 0.95 + i * 0.4}, 0.13, WHITE);
}

const Picture wind_picture = {.together = draw, .icon = draw_icon};
