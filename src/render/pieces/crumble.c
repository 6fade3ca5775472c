/* A row of loose slabs (rubble.c), which shake, shed grit and tumble apart. */
#include "pieces/crumble.h"
#include "render/pieces/rubble.h"

#define STONE_PITCH 0.85
#define PLANK_PITCH 0.68
#define GAP 0.015

#define FALL_TICKS 36.0
#define RISE_TICKS 12.0

enum { GRAINS = 3 };

typedef struct {
    double shaking; /* from 0 at the landing to 1 at the drop; 0 at rest */
    double fallen;  /* from 0 at the drop to 1, out of sight */
    double risen;   /* from 0 to 1 as it comes back */
} Decay;

typedef struct {
    Pen pen; /* at the left of its top */
    const Art *art;
    const Piece *piece;
    int stuff;
    int64_t count; /* of its slabs */
    Parts slabs;
    Decay decay;
} Ledge;

/* The left end of a slab. */
static double joint_at(const Ledge *ledge, int64_t i)
{
    Random random = art_random(ledge->piece, -1 - i);
    const double stray = i > 0 && i < ledge->count ? random_range(&random, -0.17, 0.17) : 0;
    return ((double)i + stray) * ledge->slabs.width;
}

/* Each lets go in its own time, and is thrown a little away from the middle. */
static void draw_falling(const Ledge *ledge, Rubble rubble, double x, Random *random)
{
    const double fallen = ledge->decay.fallen;
    const double outward = 2 * x / (ledge->slabs.width * (double)ledge->count) - 1;
    const double drop = fallen * (random_range(random, 0.2, 1.6) + 3 * fallen);
    const double spin = random_range(random, -2.2, 2.2) - 1.2 * outward;
    const Pen faded = pen_faded(&ledge->pen, (1 - fallen) / 0.3);
    const Pen middle = pen_moved(&faded, x + 0.6 * outward * fallen, -0.2 - drop);
    const Pen turned = pen_turned(&middle, spin * fallen);
    const Pen top = pen_moved(&turned, 0, 0.2);
    rubble_draw(&top, rubble);
}

static void draw_part(const Ledge *ledge, RubbleForm form, int64_t i)
{
    const Decay decay = ledge->decay;
    const double left = joint_at(ledge, i);
    const double right = joint_at(ledge, i + 1);
    const double x = form == RUBBLE_SLAB ? (left + right) / 2 : left;
    Random random = art_random(ledge->piece, RUBBLE_FORMS * i + form);
    const Rubble rubble = {form, ledge->stuff, (int)random_between(&random, 0, RUBBLE_SHAPES - 1),
                           right - left - GAP};
    if (decay.fallen > 0 && decay.fallen < 1) {
        draw_falling(ledge, rubble, x, &random);
    } else if (decay.risen > 0) {
        const double force = decay.shaking > 0 ? mix(0.015, 0.04, decay.shaking) : 0;
        const double beat = ledge->art->time * 55 + (double)i * 2.1;
        const bool slips = form == RUBBLE_CHOCK && ledge->stuff != MATERIAL_TIMBER;
        const double sunk = 0.5 * (1 - decay.risen) * (1 - decay.risen) +
                            (slips ? 0.12 * decay.shaking : 0.4 * force * (1 + sin(0.7 * beat)));
        /* By whole pixels, so that the slabs of one that moves stay together. */
        const double scale = pen_pixels_per_unit(&ledge->pen);
        const Pen at =
            pen_moved(&ledge->pen, round((x + force * sin(beat)) * scale) / scale, -sunk);
        const Pen faded = pen_faded(&at, decay.risen);
        rubble_stamp(&faded, ledge->art, rubble);
    }
}

/* It pours from a slab that shakes, and now and then trickles from one at rest. */
static void draw_grit(const Ledge *ledge, int64_t i)
{
    const RubbleColours colours = rubble_colours(ledge->stuff);
    const bool pouring = ledge->decay.shaking > 0;
    Random random = art_random(ledge->piece, i + 1000);
    const double start = random_range(&random, 0, 9);
    for (int grain = 0; grain < GRAINS; grain++) {
        const double x = ((double)i + random_range(&random, 0.1, 0.9)) * ledge->slabs.width;
        const double size = random_range(&random, 0.03, 0.055);
        const double age = pouring
                               ? fmod(2.6 * ledge->art->time + start + (double)grain / GRAINS, 1)
                               : fmod(1.3 * ledge->art->time + start + 0.2 * grain, 9);
        if (age >= 1)
            continue;
        const Pen at = pen_moved(&ledge->pen, x, -0.3 - age * (0.4 + age));
        const Pen faded = pen_faded(&at, 3 * (1 - age));
        draw_polygon(&faded,
                     POINTS({-size, 0.4 * size}, {0.5 * size, size}, {size, -0.5 * size},
                            {-0.4 * size, -size}),
                     grain % 2 ? colours.top : colours.shade);
    }
}

/* A dashed line shows where it will be back. */
static void draw_dash(const Ledge *ledge, int64_t i)
{
    const Pen faded = pen_faded(&ledge->pen, ledge->decay.fallen * (1 - ledge->decay.risen));
    const Vec from = {((double)i + 0.22) * ledge->slabs.width, -0.05};
    const Vec to = {((double)i + 0.78) * ledge->slabs.width, -0.05};
    draw_line(&faded, from, to, 0.1, colour_faded(rubble_colours(ledge->stuff).edge, 0.25));
    draw_line(&faded, from, to, 0.05, colour_faded(WHITE, 0.65));
}

static void draw_ledge(const Pen *pen, const Art *art, const Piece *piece, Decay decay)
{
    const Area box = area_from(piece->box);
    const double width = box.right - box.left;
    const Pen own = pen_moved(pen, box.left, box.top);
    const int stuff =
        piece_is(piece, TRAIT_SLIPPERY) ? RUBBLE_ICE : (int)stage_material(art->stage, piece);
    const bool timber = stuff == MATERIAL_TIMBER;
    const int64_t count = max64(llround(width / (timber ? PLANK_PITCH : STONE_PITCH)), 1);
    const Ledge ledge = {own,  art, piece, stuff, count, art_visible_parts(&own, width, count, 1.5),
                         decay};
    for (int64_t i = ledge.slabs.first; i < ledge.slabs.end; i++) {
        if (decay.fallen > 0)
            draw_dash(&ledge, i);
        else if (art->play)
            draw_grit(&ledge, i);
    }
    /* Stones are wedged in behind the slabs, but ropes are tied over the planks. */
    for (int pass = 0; pass < 2; pass++) {
        const RubbleForm form = (pass == 0) == timber ? RUBBLE_SLAB : RUBBLE_CHOCK;
        for (int64_t i = max64(ledge.slabs.first, form == RUBBLE_CHOCK); i < ledge.slabs.end; i++)
            draw_part(&ledge, form, i);
    }
}

static void draw(const Pen *pen, const Art *art, const Piece *piece)
{
    const int32_t age = crumble_age(&art->play->state, piece);
    const int32_t absent = crumble_ticks_gone(&art->play->state, piece);
    const double since = absent - 1 + art->blend;
    draw_ledge(pen, art, piece,
               absent > 0 ? (Decay){0, clamp(since / FALL_TICKS, 1e-6, 1),
                                    unit_clamp(1 - (CRUMBLE_RETURN_TICKS - since) / RISE_TICKS)}
                          : (Decay){(double)age / (age - absent), 0, 1});
}

static void draw_icon(const Pen *pen, const Art *art, const Piece *piece)
{
    draw_ledge(pen, art, piece, (Decay){.risen = 1});
}

const Picture crumble_picture = {.layers[LAYER_GROUND] = draw, .icon = draw_icon, .replaces = true};
