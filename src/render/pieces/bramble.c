/* A dark thicket, with a vine and a row of thorns along each side. It is made of stamps, since one
 * that moves cannot be baked. */
#include "render/pieces/art.h"

#define THICKET RGB(0x2f1430U)
#define STEM RGB(0x5a2450U)
#define STEM_LIGHT RGB(0x8c3a72U)
#define RIM RGB(0xf6dcecU)
#define TIP RGB(0xfff0f6U)

#define SPRIG_LENGTH 0.54
#define KNOT_RADIUS 0.62
/* How far inside its box the largest thorns are rooted. */
#define ROOTS 0.25

enum { SHAPES = 3, SIDES = 4, SIZES = 8, KNOTS = 6 };

/* Rooted on y = 0. Of its two rims, one shows against any sky. */
static void draw_thorn(const Pen *pen, double x, Vec tip)
{
    const Vec left = {x - 0.125, 0};
    const Vec right = {x + 0.125, 0};
    draw_blob(pen, POINTS(left, right, tip), 0.036, THICKET);
    draw_blob(pen, POINTS(left, right, tip), 0.017, RIM);
    draw_polygon(pen, POINTS(left, right, tip), STEM);
    draw_polygon(pen, POINTS({x, 0}, right, tip), STEM_LIGHT);
    draw_polygon(pen, POINTS(vec_mix(tip, left, 0.25), vec_mix(tip, right, 0.25), tip), TIP);
}

/* With y outward from that side: the top, left, bottom or right. */
static Pen facing_out(const Pen *pen, int64_t side)
{
    return pen_turned(pen, (double)side * TURN / 4);
}

/* A variant holds a side, a size and a shape. */
static Pen pen_for(const Pen *pen, int64_t variant)
{
    const double size = (double)(variant / SIDES % (SIZES + 1)) / SIZES;
    const Pen out = facing_out(pen, variant % SIDES);
    return pen_scaled(&out, size, size);
}

static void draw_sprig(const Pen *pen, int64_t variant)
{
    static const Vec tips[SHAPES][2] = {
        {{-0.19, 0.4}, {0.16, 0.29}}, {{-0.1, 0.3}, {0.2, 0.39}}, {{-0.12, 0.38}, {0.1, 0.31}}};
    const Vec *tip = tips[variant / SIDES / (SIZES + 1)];
    const Pen own = pen_for(pen, variant);
    draw_thorn(&own, -SPRIG_LENGTH / 4, tip[0]);
    draw_thorn(&own, SPRIG_LENGTH / 4, tip[1]);
}

static void draw_corner(const Pen *pen, int64_t variant)
{
    const Pen own = pen_for(pen, variant);
    const Pen slanted = pen_turned(&own, TURN / 8);
    const Pen rooted = pen_moved(&slanted, 0, -0.03);
    draw_thorn(&rooted, 0, (Vec){0, 0.44});
}

/* One turn of a rope of two stems. */
static void draw_twist(const Pen *pen, int64_t variant)
{
    const Pen own = pen_for(pen, variant);
    const double half = SPRIG_LENGTH / 2;
    draw_curve(&own, (Vec){-half, -0.03}, (Vec){0, 0.02}, (Vec){half, -0.13}, 0.1, STEM);
    draw_curve(&own, (Vec){-half, -0.13}, (Vec){-0.05, 0.04}, (Vec){half, -0.03}, 0.13, THICKET);
    draw_curve(&own, (Vec){-half, -0.13}, (Vec){-0.05, 0.04}, (Vec){half, -0.03}, 0.075,
               STEM_LIGHT);
}

static void draw_knot(const Pen *pen, int64_t variant)
{
    Random random = random_from(1, variant, 0);
    for (int stem = 0; stem < 3; stem++) {
        const Pen own =
            pen_turned(pen, stem * 2.1 + random_range(&random, 0, 1.2) + (double)variant);
        const Colour colour = stem == 2 ? RGB(0x7a3166U) : (stem ? STEM : RGB(0x461c42U));
        const Vec from = {-0.52, -0.16};
        const Vec bend = {0, random_range(&random, 0.4, 0.75)};
        const Vec to = {0.52, -0.16};
        draw_curve(&own, from, bend, to, 0.13, THICKET);
        draw_curve(&own, from, bend, to, 0.08, colour);
        for (int i = 1; i <= 3; i++) {
            const Vec at =
                vec_mix(vec_mix(from, bend, i / 4.0), vec_mix(bend, to, i / 4.0), i / 4.0);
            const Vec tip = {at.x * 1.35, at.y + (i == 2 ? -0.19 : 0.18)};
            const Vec left = {at.x - 0.06, at.y};
            const Vec right = {at.x + 0.06, at.y};
            draw_polygon(&own, POINTS(left, right, tip), colour);
            if (stem == 2)
                draw_polygon(&own, POINTS(vec_mix(tip, left, 0.45), vec_mix(tip, right, 0.45), tip),
                             RGB(0xdfa8ccU));
        }
    }
}

static void draw_knots(const Pen *pen, const Art *art, const Piece *bramble, Area core)
{
    const Vec size = {core.right - core.left, core.top - core.bottom};
    /* They may run under the vines at its sides, but no farther. */
    const double margin = KNOT_RADIUS - 0.12;
    if (fmin(size.x, size.y) < 2 * margin || pen_pixels_per_unit(pen) < 10)
        return;
    const Area room = area_grown(core, -margin);
    const Pen corner = pen_moved(pen, core.left, core.bottom);
    const Pen upright = pen_turned(&corner, TURN / 4);
    const Parts columns = art_visible_parts(&corner, size.x, lround(size.x / 0.75), 1);
    const Parts rows = art_visible_parts(&upright, size.y, lround(size.y / 0.75), 1);
    for (int64_t row = rows.first; row < rows.end; row++) {
        for (int64_t column = columns.first; column < columns.end; column++) {
            Random random = art_random(bramble, row * 4000037 + column);
            const double x =
                core.left + ((double)column + random_range(&random, 0.25, 0.75)) * columns.width;
            const double y =
                core.bottom + ((double)row + random_range(&random, 0.25, 0.75)) * rows.width;
            const Pen at =
                pen_moved(pen, clamp(x, room.left, room.right), clamp(y, room.bottom, room.top));
            art_stamp(&at, art,
                      &(Stamp){"knot", random_between(&random, 0, KNOTS - 1),
                               area_grown((Area){0}, KNOT_RADIUS), draw_knot});
        }
    }
}

/* That at which a side begins. */
static Vec corner_of(Area area, int side)
{
    return (Vec){side < 2 ? area.left : area.right, side % 3 ? area.bottom : area.top};
}

/* `kind` is given a variant for each place along each side. */
static void draw_sides(const Pen *pen, const Art *art, const Piece *bramble, Area core,
                       int64_t size, Stamp kind)
{
    for (int side = 0; side < SIDES; side++) {
        const Vec from = corner_of(core, side);
        const Vec to = corner_of(core, (side + SIDES - 1) % SIDES);
        const double length = fabs(to.x - from.x) + fabs(to.y - from.y);
        const Pen corner = pen_moved(pen, from.x, from.y);
        const Pen along = facing_out(&corner, side);
        const Area seen = pen_visible(&along);
        if (seen.bottom > 1 || seen.top < -1 || length <= 0)
            continue;
        const Parts sprigs = art_visible_parts(
            &along, length, lround(length * SIZES / SPRIG_LENGTH / (double)size), 1);
        const int64_t variant = side + SIDES * size;
        for (int64_t i = sprigs.first; i < sprigs.end; i++) {
            Random random = art_random(bramble, i * SIDES + side);
            const Vec place = vec_mix(from, to, ((double)i + 0.5) * sprigs.width / length);
            const Pen at = pen_moved(pen, place.x, place.y);
            kind.variant = variant + random_between(&random, 0, SHAPES - 1) * SIDES * (SIZES + 1);
            art_stamp(&at, art, &kind);
        }
    }
}

static void draw(const Pen *pen, const Art *art, const Piece *bramble)
{
    const Area box = area_from(bramble->box);
    const double thickness = fmin(box.right - box.left, box.top - box.bottom);
    const Area core = area_grown(box, -fmin(ROOTS, 0.28 * thickness));
    const int64_t size = (int64_t)clamp(5 + 4 * thickness, 5, SIZES);
    const Area reach = area_grown((Area){0}, 0.47);
    /* On a whole pixel, or its stamps would each step at a different time as it moved. */
    Pen own = *pen;
    own.origin = (Vec){round(own.origin.x), round(own.origin.y)};

    for (int side = 0; side < SIDES; side++) {
        const Vec corner = corner_of(core, side);
        const Pen at = pen_moved(&own, corner.x, corner.y);
        art_stamp(&at, art, &(Stamp){"bramble's corner", side + SIDES * size, reach, draw_corner});
    }
    draw_sides(&own, art, bramble, core, size, (Stamp){"sprig", 0, reach, draw_sprig});
    const Area seen = area_grown(pen_visible(&own), 1);
    const Area mass = area_grown(core, 0.03);
    draw_box(&own, clamp(mass.left, seen.left, seen.right),
             clamp(mass.bottom, seen.bottom, seen.top), clamp(mass.right, seen.left, seen.right),
             clamp(mass.top, seen.bottom, seen.top), 0.06, THICKET);
    draw_knots(&own, art, bramble, core);
    draw_sides(&own, art, bramble, core, size, (Stamp){"twist", 0, reach, draw_twist});
}

const Picture bramble_picture = {.layers[LAYER_FIXTURES] = draw};
