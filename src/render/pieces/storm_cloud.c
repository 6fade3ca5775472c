/* The front bank of a storm's cloud heaves, so it is drawn afresh. Those behind it only roll along,
 * and are baked. */
#include "render/pieces/storm_cloud.h"

/* Its billows stand this far past the front, and the clefts between them as far short of it. */
#define CREST 0.24
#define RIM_WIDTH 0.11

/* A row of billows that rolls along the front. */
typedef struct {
    double depth; /* of its crests, behind the front */
    double radius, pace;
    Colour light, shade;
} Bank;

enum { TILE_BILLOWS = 5, BANKS = 5 };

/* By Chaser, from the front back. */
static const Bank all_banks[][BANKS] = {{{-CREST, 1.3, -0.9, STORM_LIGHT, STORM_SHADE},
                                         {0.95, 0.9, 0.6, RGB(0x5a509cU), RGB(0x403978U)},
                                         {1.9, 1.5, -0.4, RGB(0x484084U), RGB(0x332d64U)},
                                         {3.9, 1.25, 0.35, RGB(0x3c3572U), RGB(0x2a2554U)},
                                         {6, 1.8, -0.25, RGB(0x302a5eU), STORM_HEART}},
                                        {{-CREST, 1.3, -5, WHITE, RGB(0xdceafaU)},
                                         {0.95, 0.9, -3.4, WHITE, RGB(0xc6daf4U)},
                                         {1.9, 1.5, -1.6, RGB(0xeaf3fdU), RGB(0xb0c8ecU)},
                                         {3.9, 1.25, 1.2, RGB(0xd2e2f7U), RGB(0x9ab4e0U)},
                                         {6, 1.8, 2.2, RGB(0xb8ceeeU), RGB(0x88a2d4U)}}};

static double spacing_of(const Bank *bank)
{
    return 1.48 * bank->radius;
}

static Billow billow_at(const Bank *bank, int64_t i, double time)
{
    /* Every TILE_BILLOWS it repeats, so that a bank can be laid from one tile. */
    const double own = (double)i * TURN / TILE_BILLOWS + 7 * bank->depth;
    const double radius = bank->radius * (1 + 0.24 * sin(own * 2) + 0.07 * sin(time * 2.3 + own));
    const double stray = fmin(0.05 + 0.2 * fabs(bank->depth), 0.4) * sin(own + 2 + time * 1.1);
    return (Billow){
        {stray - bank->depth - radius, (double)i * spacing_of(bank) + bank->pace * time}, radius};
}

/* Where the fronts of two neighbours cross, as an angle about the first. */
static double angle_of_cleft(Billow own, Billow other)
{
    const Vec to = {other.centre.x - own.centre.x, other.centre.y - own.centre.y};
    const double apart = hypot(to.x, to.y);
    const double opening =
        acos(clamp((apart * apart + own.radius * own.radius - other.radius * other.radius) /
                       (2 * apart * own.radius),
                   -1, 1));
    return atan2(to.y, to.x) - copysign(opening, to.y);
}

static Billow shifted(Billow billow, Vec by)
{
    return (Billow){vec_add(billow.centre, by), billow.radius};
}

/* One outline, filled back to `back`, costs far less than a disc for each billow. */
static void draw_coat(const Pen *pen, const Bank *bank, double time, Vec shift, double back,
                      Colour colour)
{
    const Area seen = pen_visible(pen);
    if (seen.left > 1 - bank->depth || seen.right < back)
        return;
    const int64_t first = (int64_t)floor((seen.bottom - bank->pace * time) / spacing_of(bank)) - 1;
    const int64_t last = (int64_t)ceil((seen.top - bank->pace * time) / spacing_of(bank)) + 1;
    Billow before = shifted(billow_at(bank, first - 1, time), shift);
    Billow own = shifted(billow_at(bank, first, time), shift);
    path_to(pen, back, before.centre.y);
    for (int64_t i = first; i <= last; i++) {
        const Billow next = shifted(billow_at(bank, i + 1, time), shift);
        const double from = angle_of_cleft(own, before);
        path_arc(pen, own.centre, (Vec){own.radius, own.radius}, from,
                 fmax(angle_of_cleft(own, next), from));
        before = own;
        own = next;
    }
    path_to(pen, back, own.centre.y);
    path_fill(pen, colour);
}

/* Where a bank's deepest cleft is well past. */
static double foot_of(const Bank *bank)
{
    return -bank->depth - bank->radius - 0.7;
}

/* A bank is filled back until the next one covers it. */
static double back_of(const Bank *banks, int index)
{
    return index + 1 < BANKS ? foot_of(&banks[index + 1]) + 0.4 : foot_of(&banks[index]);
}

static void draw_bank(const Pen *pen, const Bank *banks, int index, double time, double inset)
{
    const Bank *bank = &banks[index];
    draw_coat(pen, bank, time, (Vec){-inset, 0}, foot_of(bank) + 0.1, bank->light);
    draw_coat(pen, bank, time, (Vec){-inset - 0.26, -0.18}, back_of(banks, index), bank->shade);
}

static void draw_tile(const Pen *pen, int64_t variant)
{
    const Pen along = storm_pen(pen, storm_way_heading((int)(variant % STORM_WAYS)), 0);
    const int64_t bank = variant / STORM_WAYS;
    draw_bank(&along, all_banks[bank / BANKS], (int)(bank % BANKS), 0, 0);
}

static void draw_baked_bank(const Pen *along, const Art *art, const Piece *storm, int index)
{
    const Bank *banks = all_banks[art->theme->chaser];
    const Bank *bank = &banks[index];
    const Area seen = pen_visible(along);
    const Vec heading = storm_drawn_heading(storm);
    const double length = TILE_BILLOWS * spacing_of(bank);
    const double rolled = bank->pace * art->time;
    const double crest = (heading.x + heading.y) * (0.45 - bank->depth);
    const double back = (heading.x + heading.y) * back_of(banks, index);
    /* Tiles overlap, since each is put to the nearest pixel. */
    const double end = length + 1 / pen_pixels_per_unit(along);
    const Area reach = heading.x != 0 ? (Area){fmin(back, crest), fmax(back, crest), 0, end}
                                      : (Area){0, end, fmin(back, crest), fmax(back, crest)};
    const int number = (int)art->theme->chaser * BANKS + index;
    const Stamp tile = {"storm's bank", number * STORM_WAYS + storm_way(storm), reach, draw_tile};
    if (seen.left > 0.45 - bank->depth) {
        /* One out of sight has it baked with the stage's first picture, and not in the chase. */
        art_stamp(along, art, &tile);
        return;
    }
    for (int64_t i = (int64_t)floor((seen.bottom - rolled) / length);
         (double)i * length + rolled < seen.top; i++) {
        const Pen at = pen_moved(along, 0, (double)i * length + rolled);
        art_stamp(&at, art, &tile);
    }
}

void storm_draw_cloud(const Pen *pen, const Art *art, const Piece *storm)
{
    const Pen along = storm_pen(pen, storm_drawn_heading(storm), storm_drawn_front(art, storm));
    const Area seen = area_grown(pen_visible(&along), 0.1);
    const Bank *banks = all_banks[art->theme->chaser];
    const double heart = back_of(banks, BANKS - 1) + 0.1;
    /* A dark line outside the bright one keeps the edge plain against a pale sky. */
    draw_coat(&along, banks, art->time, (Vec){0.05, 0}, -1.3, STORM_HEART);
    draw_coat(&along, banks, art->time, (Vec){0, 0}, -1.4, STORM_RIM);
    draw_bank(&along, banks, 0, art->time, RIM_WIDTH);
    for (int i = 1; i < BANKS; i++)
        draw_baked_bank(&along, art, storm, i);
    if (seen.left < heart)
        storm_draw_band(&along, (Area){seen.left, heart, seen.bottom, seen.top},
                        banks[BANKS - 1].shade);
}
