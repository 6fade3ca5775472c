/* A storm cloud is a heap of puffs (puff.c) round a dark heart. Those at its top and sides are
 * large and stray from its box. Those beneath keep close to it, since a cat may have to hop under
 * them. */
#include "base/memory.h"
#include "render/pieces/puff.h"
#include "render/pieces/storm_art.h"

/* No cleft between puffs leaves more of the box than this undarkened. */
#define HEART_INSET 0.2

#define LIGHTNING_SECONDS 2.6

/* On a map, below this many pixels to a unit, the inside is too small to see and too much to draw.
 */
#define FINEST_SCALE 6.0

typedef struct {
    const Pen *pen;
    const Art *art;
    const Piece *piece;
    Area box, seen;
    double bulk; /* 1 for a cloud that is thick enough for puffs of any size */
} Cloud;

typedef void PuffDrawing(const Pen *pen, const Art *art, Puff puff);

/* For a cloud of full bulk. Pairs are the least and the most. */
static const struct {
    double pitch;     /* from one large puff to the next */
    double radius[2]; /* of the large */
    double crest[2];  /* how far they stand out of the box */
    double heave;     /* their swing about that */
} sides[] = {[PUFF_TOP] = {2.7, {0.9, 1.6}, {0.2, 0.6}, 0.08},
             [PUFF_LEFT] = {2.1, {0.75, 1.3}, {0.2, 0.45}, 0.06},
             [PUFF_RIGHT] = {2.1, {0.75, 1.3}, {0.2, 0.45}, 0.06},
             [PUFF_UNDER] = {2.4, {0.7, 1.05}, {0.13, 0.22}, 0.035}};

/* Of `count` equal parts from `from` to `to`, those within reach of `low` to `high`. */
static Parts parts_near(double from, double to, int64_t count, double low, double high)
{
    const double each = (to - from) / (double)count;
    return (Parts){(int64_t)clamp((low - from) / each, 0, (double)count),
                   (int64_t)clamp((high - from) / each + 1, 0, (double)count), each};
}

static void draw_if_seen(const Cloud *cloud, Puff puff, PuffDrawing *drawing)
{
    const Area near = area_grown(cloud->seen, puff_radius(puff.size) * puff_stretch(puff.place));
    const Vec at = puff.centre;
    if (at.x > near.left && at.x < near.right && at.y > near.bottom && at.y < near.top)
        drawing(cloud->pen, cloud->art, puff);
}

/* As clamp, but halfway between limits that have crossed. */
static double kept_between(double value, double low, double high)
{
    return low < high ? clamp(value, low, high) : (low + high) / 2;
}

/* As near to `at` as it can be within `room`. */
static Puff puff_within(Area room, Vec at, int size, PuffPlace place)
{
    const Vec half = {puff_radius(size) * puff_stretch(place), puff_radius(size)};
    return (Puff){{kept_between(at.x, room.left + half.x, room.right - half.x),
                   kept_between(at.y, room.bottom + half.y, room.top - half.y)},
                  size,
                  place,
                  false};
}

static bool is_level(PuffPlace side)
{
    return side == PUFF_TOP || side == PUFF_UNDER;
}

/* The odd ones are large. The even ones fill the clefts and the corners. `along` is an x or a y. */
static Puff side_puff(const Cloud *cloud, PuffPlace side, int64_t i, double along)
{
    const Area box = cloud->box;
    const double bulk = cloud->bulk;
    Random random = art_random(cloud->piece, PUFF_PLACE_COUNT * i + side);
    const double phase = cloud->art->time * random_range(&random, 0.9, 1.5) + 2.4 * (double)i;
    const double share = random_range(&random, 0, 1);
    const double crest =
        bulk * (i % 2 ? mix(sides[side].crest[0], sides[side].crest[1], share) : 0.08);
    const double wanted = i % 2 ? mix(sides[side].radius[0], sides[side].radius[1], share)
                                : sides[side].radius[0] * mix(0.66, 0.9, share);
    /* It must neither break out at the far side, nor hide the light on the top. */
    const double height = box.top - box.bottom;
    const double most = fmin(side == PUFF_TOP ? (height + crest) * 0.48 : height * 0.42,
                             (box.right - box.left) * 0.42 / puff_stretch(side));
    const int size = puff_size_within(fmin(wanted * bulk, most));
    const double inset = puff_radius(size) - crest - bulk * sides[side].heave * sin(phase);
    along += bulk * (random_range(&random, -0.16, 0.16) + 0.06 * cos(phase));
    Puff puff = puff_within(area_grown(box, 0.12 * bulk), (Vec){along, along}, size, side);
    if (is_level(side))
        puff.centre.y = side == PUFF_TOP ? box.top - inset : box.bottom + inset;
    else
        puff.centre.x = side == PUFF_LEFT ? box.left + inset : box.right - inset;
    const double clear = is_level(side) ? fmin(puff.centre.x - box.left, box.right - puff.centre.x)
                                        : fmin(puff.centre.y - box.bottom, box.top - puff.centre.y);
    puff.flanked =
        clear > puff_radius(size) * puff_stretch(side) + HEART_INSET && inset > HEART_INSET * bulk;
    return puff;
}

static void draw_side(const Cloud *cloud, PuffPlace side, PuffDrawing *drawing)
{
    const bool level = is_level(side);
    const double from = level ? cloud->box.left : cloud->box.bottom;
    const double to = level ? cloud->box.right : cloud->box.top;
    const Area near = area_grown(cloud->seen, 2);
    const int64_t count = (int64_t)ceil((to - from) / fmax(sides[side].pitch * cloud->bulk, 0.3));
    const Parts parts =
        parts_near(from, to, count, level ? near.left : near.bottom, level ? near.right : near.top);
    for (int large = 0; large < 2; large++) {
        for (int64_t i = 2 * parts.first + large; i <= 2 * parts.end; i += 2) {
            if (level || (i > 0 && i < 2 * count))
                draw_if_seen(cloud, side_puff(cloud, side, i, from + (double)i / 2 * parts.width),
                             drawing);
        }
    }
}

/* A puff that rolls slowly about `at`. If it is large, a small one leans on it. */
static void draw_heap(const Cloud *cloud, Area room, Vec at, PuffPlace place, Random random)
{
    const double phase = cloud->art->time * 0.7 + random_range(&random, 0, TURN);
    const double most = fmin(room.top - room.bottom, (room.right - room.left) / 1.4) / 2;
    const double radius = fmin(random_range(&random, 0.85, 1.4), most);
    const double lean = random_range(&random, 0, 1) < 0.5 ? -1 : 1;
    at.x += random_range(&random, -0.5, 0.5) + 0.18 * cos(phase);
    at.y += random_range(&random, -0.25, 0.25) + 0.07 * sin(phase);
    const Vec beside = {at.x + lean * radius * (1.15 + 0.08 * sin(phase)), at.y};
    if (radius > 1.05)
        draw_if_seen(cloud, puff_within(room, beside, puff_size_within(0.6 * radius), place),
                     puff_draw_body);
    draw_if_seen(cloud, puff_within(room, at, puff_size_within(radius), place), puff_draw_body);
}

/* Banks of heaps, each in front of the one above, and darker toward the bottom. */
static void draw_inside(const Cloud *cloud)
{
    const Area room = area_grown(cloud->box, -0.4);
    const Vec extent = {room.right - room.left, room.top - room.bottom};
    if (extent.x < 1.4 || extent.y < 1.8)
        return;
    const Area near = area_grown(cloud->seen, 3);
    const int64_t banks = (int64_t)(extent.y / 1.7);
    const Parts rows = parts_near(room.bottom + 0.6, room.top - 0.7, banks, near.bottom, near.top);
    const Parts columns =
        parts_near(room.left, room.right, (int64_t)ceil(extent.x / 4.8), near.left, near.right);
    for (int64_t row = rows.end - 1; row >= rows.first; row--) {
        for (int64_t column = columns.first; column < columns.end; column++) {
            const Vec at = {room.left + ((double)column + (row % 2 ? 0.75 : 0.25)) * columns.width,
                            room.bottom + 0.6 + ((double)row + 0.5) * rows.width};
            draw_heap(cloud, room, at, 2 * row + 1 < banks ? PUFF_LOW : PUFF_INNER,
                      random_from(art_random(cloud->piece, -1).state, row, column));
        }
    }
}

/* Each part of the cloud has a bolt that strikes, dies slowly and strikes somewhere else. */
static void draw_lightning(const Cloud *cloud)
{
    const Area box = cloud->box;
    const Vec extent = {box.right - box.left, box.top - box.bottom};
    const int size = puff_size_within(fmin(0.46 * fmin(extent.x, extent.y), 0.9));
    const Area room = area_grown(box, -puff_radius(size));
    const Parts columns = parts_near(box.left, box.right, (int64_t)ceil(extent.x / 5.5),
                                     cloud->seen.left - 1, cloud->seen.right + 1);
    const Parts rows = parts_near(box.bottom, box.top, (int64_t)ceil(extent.y / 4.2),
                                  cloud->seen.bottom - 1, cloud->seen.top + 1);
    for (int64_t row = rows.first; row < rows.end; row++) {
        for (int64_t column = columns.first; column < columns.end; column++) {
            const double age =
                cloud->art->time / LIGHTNING_SECONDS + 0.15 + 0.38 * (double)(column + 2 * row);
            Random random = random_from(art_random(cloud->piece, (int64_t)age).state, row, column);
            const double life = age - floor(age);
            const Vec at = {
                box.left + ((double)column + random_range(&random, 0.25, 0.75)) * columns.width,
                box.bottom + ((double)row + random_range(&random, 0.35, 0.65)) * rows.width};
            const Pen moved = pen_moved(cloud->pen, kept_between(at.x, room.left, room.right),
                                        kept_between(at.y, room.bottom, room.top));
            const Pen faded = pen_faded(&moved, fmin(life / 0.04, (0.85 - life) / 0.25));
            if (faded.opacity > 0)
                puff_draw_lightning(&faded, cloud->art, size,
                                    (int)random_between(&random, 0, LIGHTNING_SHAPES - 1));
        }
    }
}

/* What the puffs leave bare, with a rim of its own for the bottom of the deepest clefts. */
static void draw_heart(const Cloud *cloud)
{
    const Area near = area_grown(cloud->seen, 1);
    const Area all = area_grown(cloud->box, -HEART_INSET * cloud->bulk);
    const Area heart = {
        clamp(all.left, near.left, near.right), clamp(all.right, near.left, near.right),
        clamp(all.bottom, near.bottom, near.top), clamp(all.top, near.bottom, near.top)};
    const double rim = PUFF_RIM_WIDTH * cloud->bulk;
    const Area rims[] = {{heart.left, heart.right, heart.bottom - rim, heart.bottom},
                         {heart.left, heart.right, heart.top, heart.top + rim},
                         {heart.left - rim, heart.left, heart.bottom, heart.top},
                         {heart.right, heart.right + rim, heart.bottom, heart.top}};
    for (size_t i = 0; i < COUNT_OF(rims); i++)
        storm_draw_band(cloud->pen, rims[i], PUFF_RIM);
    storm_draw_band(cloud->pen, heart, PUFF_HEART);
}

static void draw(const Pen *pen, const Art *art, const Piece *pit)
{
    const Area box = area_from(pit->box);
    const double thickness = fmin(box.right - box.left, box.top - box.bottom);
    const double scale = pen_pixels_per_unit(pen);
    const Cloud cloud = {pen, art, pit, box, pen_visible(pen), fmin(thickness / 1.9, 1)};
    if (scale < FINEST_SCALE) {
        draw_box(pen, box.left, box.bottom, box.right, box.top, 0.6, STORM_SHADE);
        return;
    }
    for (PuffPlace side = PUFF_TOP; side <= PUFF_RIGHT; side++)
        draw_side(&cloud, side, puff_draw_rim);
    draw_side(&cloud, PUFF_UNDER, puff_draw_rim);
    draw_heart(&cloud);
    for (PuffPlace side = PUFF_TOP; side <= PUFF_RIGHT; side++)
        draw_side(&cloud, side, puff_draw_body);
    draw_inside(&cloud);
    draw_side(&cloud, PUFF_UNDER, puff_draw_body);
    draw_lightning(&cloud);
}

/* Behind the cat, whose head can be in a cloud with no harm. */
const Picture pit_picture = {.layers[LAYER_THINGS] = draw};
