/* A wall of rolling cloud with a face. What goes ahead of it is in render/omens.c. */
#include "render/pieces/storm_art.h"

#include "base/memory.h"
#include "pieces/storm.h"

#define RIM RGB(0xc4b4ffU)
#define HEART RGB(0x211d40U)
#define FEATURES RGB(0x0e0c1fU)
#define EYE_WHITE RGB(0xfff6c9U)

/* Its billows stand this far past the front, and the clefts between them as far short of it. */
#define CREST 0.24
#define RIM_WIDTH 0.11

/* A row of billows that rolls along the front. */
typedef struct {
    double depth; /* of its crests, behind the front */
    double radius, pace;
    Colour light, shade;
} Bank;

Vec storm_drawn_heading(const Piece *storm)
{
    const Point heading = storm_heading(storm);
    return (Vec){(double)heading.x, (double)heading.y};
}

double storm_drawn_front(const Art *art, const Piece *storm)
{
    const SimState *state = &art->play->state;
    const Vec heading = storm_drawn_heading(storm);
    /* It slinks away once the cat has won. */
    const double beaten =
        state->won_frame
            ? fmin((state->frame - state->won_frame + art->blend) / TICKS_PER_SECOND, 4)
            : 0;
    return mix(units(storm_front(art->stage, &art->play->previous, storm)),
               units(storm_front(art->stage, state, storm)), art->blend) -
           (heading.x + heading.y) * 2.5 * beaten * beaten;
}

const Group *storms_of(const Stage *stage)
{
    return &stage->groups[PIECE_STORM];
}

void storm_draw_bolt(const Pen *pen)
{
    static const Vec outline[] = {{0, 0.1},      {0.42, 0.13},  {0.37, 0.02},  {0.66, 0.06},
                                  {0.63, -0.01}, {1, -0.04},    {0.52, -0.12}, {0.55, -0.05},
                                  {0.22, -0.12}, {0.27, -0.01}, {0.02, -0.06}};
    for (size_t i = 0; i < COUNT_OF(outline); i++)
        draw_line(pen, outline[i], outline[(i + 1) % COUNT_OF(outline)], 0.028, STORM_BOLT_EDGE);
    draw_polygon(pen, outline, COUNT_OF(outline), STORM_BOLT);
}

typedef struct {
    Vec centre;
    double radius;
} Billow;

static double spacing_of(const Bank *bank)
{
    return 1.48 * bank->radius;
}

static Billow billow_at(const Bank *bank, int64_t i, double time)
{
    const double own = (double)i + 7 * bank->depth;
    const double radius =
        bank->radius * (1 + 0.24 * sin(own * 2.4) + 0.07 * sin(time * 2.3 + own * 1.7));
    const double stray = fmin(0.05 + 0.2 * fabs(bank->depth), 0.4) * sin(own * 1.3 + time * 1.1);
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

static void draw_cloud(const Pen *pen, double time)
{
    static const Bank banks[] = {{-CREST, 1.3, -0.9, RGB(0x7468b8U), RGB(0x504790U)},
                                 {0.95, 0.9, 0.6, RGB(0x5a509cU), RGB(0x403978U)},
                                 {1.9, 1.5, -0.4, RGB(0x484084U), RGB(0x332d64U)},
                                 {3.9, 1.25, 0.35, RGB(0x3c3572U), RGB(0x2a2554U)},
                                 {6, 1.8, -0.25, RGB(0x302a5eU), HEART}};
    const Area seen = area_grown(pen_visible(pen), 1);
    const Bank *end = banks + COUNT_OF(banks);
    /* A dark line outside the bright one keeps the edge plain against a pale sky. */
    draw_coat(pen, banks, time, (Vec){0.05, 0}, -1.3, HEART);
    draw_coat(pen, banks, time, (Vec){0, 0}, -1.4, RIM);
    for (const Bank *bank = banks; bank < end; bank++) {
        const double inset = bank == banks ? RIM_WIDTH : 0;
        const double back =
            bank + 1 < end ? -bank[1].depth - bank[1].radius - 0.3 : fmin(seen.left, -11);
        draw_coat(pen, bank, time, (Vec){-inset, 0}, -bank->depth - bank->radius - 0.7,
                  bank->light);
        draw_coat(pen, bank, time, (Vec){-inset - 0.26, -0.18}, back, bank->shade);
    }
}

static void draw_eye(const Pen *pen, Vec gaze, double open, double fury)
{
    /* The brow cuts off the top of it, and slants down to the nose. */
    const double slant = 0.3 + 0.14 * fury;
    const Pen lid = pen_turned(pen, slant);
    const double brow = mix(-0.3, 0.3, open);
    const double cut = asin(brow / 0.54);
    path_arc(&lid, (Vec){0, 0}, (Vec){0.54, 0.54}, TURN / 2 - cut, TURN + cut);
    path_fill(&lid, EYE_WHITE);
    if (open > 0.6) {
        const Vec pupil = {0.25 * gaze.x, 0.17 * gaze.y - 0.06};
        draw_circle(pen, pupil.x, pupil.y, 0.25 - 0.06 * fury, HEART);
        draw_circle(pen, pupil.x + 0.07, pupil.y + 0.07, 0.065, WHITE);
    }
    draw_blob(
        &lid,
        POINTS({-0.6, brow + 0.05}, {0.7, brow + 0.05}, {0.68, brow + 0.2}, {-0.55, brow + 0.36}),
        0.07, FEATURES);
}

/* It scowls, and opens to howl as it closes in. */
static void draw_mouth(const Pen *pen, double fury, double time)
{
    const double gape = fury * (1 + 0.1 * sin(time * 9));
    const double half = 1.05 - 0.15 * fury;
    path_to(pen, -half, -0.22 - 0.3 * gape);
    path_curve(pen, (Vec){-half * 0.7, 0.26}, (Vec){0, 0.26});
    path_curve(pen, (Vec){half * 0.7, 0.26}, (Vec){half, -0.22 - 0.3 * gape});
    path_curve(pen, (Vec){half, -0.36 - 0.5 * gape}, (Vec){half * 0.7, -0.24 - 0.55 * gape});
    path_curve(pen, (Vec){0, 0.06 - 0.7 * gape}, (Vec){-half * 0.7, -0.24 - 0.55 * gape});
    path_curve(pen, (Vec){-half, -0.36 - 0.5 * gape}, (Vec){-half, -0.22 - 0.3 * gape});
    path_fill(pen, FEATURES);
    for (int side = -1; side <= 1; side += 2)
        draw_polygon(
            pen,
            POINTS({side * 0.22, 0.22}, {side * 0.52, 0.13}, {side * 0.35, 0.17 - 0.45 * gape}),
            colour_faded(EYE_WHITE, 4 * fury));
}

/* It stays upright, and glides along the front to keep abreast of the view. */
static void draw_face(const Pen *pen, const Art *art, const Piece *storm, double front)
{
    const Vec heading = storm_drawn_heading(storm);
    const Area seen = pen_visible(pen);
    const Vec cat = vec_mix(vec_from(art->play->previous.player.body.at),
                            vec_from(art->play->state.player.body.at), art->blend);
    const double sway = 0.22 * sin(art->time * 1.3);
    const Vec at = heading.x != 0
                       ? (Vec){front - 2.5 * heading.x, (seen.bottom + seen.top) / 2 + 0.9 + sway}
                       : (Vec){(seen.left + seen.right) / 2 + 3 * sway,
                               front - (heading.y > 0 ? 1.5 : 2.75) * heading.y};
    const Area near = area_grown(seen, 2.5);
    if (at.x < near.left || at.x > near.right || at.y < near.bottom || at.y > near.top)
        return;
    const double distance = fmax(hypot(cat.x - at.x, cat.y - at.y), 0.1);
    const Vec gaze = {(cat.x - at.x) / distance, (cat.y - at.y) / distance};
    const double fury = ease((5.5 - units(storm_gap(art->stage, &art->play->state, storm))) / 4);
    const double open = ease(fabs(fmod(art->time, 3.9) - 3.7) / 0.12);
    const Pen moved = pen_moved(pen, at.x + 0.15 * gaze.x, at.y + 0.1 * gaze.y);
    const Pen face = pen_turned(&moved, 0.05 * sin(art->time * 0.9));
    for (int side = -1; side <= 1; side += 2) {
        const Pen socket = pen_moved(&face, side * 0.84, 0);
        const Pen eye = pen_scaled(&socket, side, 1);
        draw_eye(&eye, (Vec){gaze.x * side, gaze.y}, open, fury);
    }
    const Pen mouth = pen_moved(&face, 0.1 * gaze.x, -1.3);
    draw_mouth(&mouth, fury, art->time);
}

static void draw_chevron(const Pen *pen, double size, double width, Colour colour)
{
    draw_line(pen, (Vec){-size / 2, size}, (Vec){size / 2, 0}, width, colour);
    draw_line(pen, (Vec){-size / 2, -size}, (Vec){size / 2, 0}, width, colour);
}

static void draw_badge(const Pen *pen, const Art *art, const Piece *storm)
{
    static const Billow puffs[] = {
        {{-0.33, 0.08}, 0.22}, {{-0.04, 0.24}, 0.29}, {{0.32, 0.09}, 0.23}, {{0, 0.05}, 0.21}};
    (void)art;
    const Pen at = pen_at_piece(pen, storm);
    const Pen under = pen_moved(&at, 0.08, 0.05);
    const Pen downward = pen_turned(&under, -1.8);
    const Pen bolt = pen_scaled(&downward, 0.7, 1.3);
    storm_draw_bolt(&bolt);
    for (int coat = 0; coat < 2; coat++) {
        for (size_t i = 0; i < COUNT_OF(puffs); i++)
            draw_circle(&at, puffs[i].centre.x, puffs[i].centre.y,
                        puffs[i].radius + (coat ? 0 : 0.05), coat ? RGB(0x373166U) : RIM);
    }
    for (int side = -1; side <= 1; side += 2)
        draw_polygon(&at,
                     POINTS({side * 0.05, 0.14}, {side * 0.28, 0.25}, {side * 0.25, 0.08},
                            {side * 0.1, 0.05}),
                     EYE_WHITE);
}

/* A dashed line where its front starts, and dots that lead there from its badge. */
static void draw_plan(const Pen *pen, const Art *art, const Piece *storm)
{
    const SimState fresh = {0};
    const Vec heading = storm_drawn_heading(storm);
    const Vec badge = vec_from(piece_point(storm));
    const double front = units(storm_front(art->stage, &fresh, storm));
    const Pen along = storm_pen(pen, heading, front);
    const Area seen = pen_visible(&along);
    const double step = fmax(1, 14 / pen_pixels_per_unit(pen));
    const Vec own = {(heading.x + heading.y) * ((heading.x != 0 ? badge.x : badge.y) - front),
                     heading.x != 0 ? badge.y : badge.x};
    for (int coat = 0; coat < 2; coat++) {
        const Colour colour = coat ? RIM : HEART;
        const double width = step * (coat ? 0.07 : 0.15);
        for (int64_t i = (int64_t)floor(seen.bottom / step); (double)i * step < seen.top; i++) {
            const Pen dash = pen_moved(&along, 0, (double)i * step);
            if (i % 3)
                draw_line(&dash, (Vec){0, -0.28 * step}, (Vec){0, 0.28 * step}, width, colour);
            else
                draw_chevron(&dash, 0.3 * step, width, colour);
        }
        const double end = fmin(fmax(own.x, 0), seen.right);
        for (int64_t i = (int64_t)ceil(2 * fmax(fmin(own.x, 0), seen.left) / step);
             (double)i * step / 2 < end; i++)
            draw_circle(&along, (double)i * step / 2, own.y, width / 2, colour);
        const Pen arrow = pen_moved(&along, own.x + 0.85, own.y);
        draw_chevron(&arrow, 0.2, coat ? 0.07 : 0.15, colour);
    }
    draw_badge(pen, art, storm);
}

static void draw(const Pen *pen, const Art *art, const Group *storms)
{
    for (size_t i = 0; i < storms->count; i++) {
        const Piece *storm = stage_piece(art->stage, storms->items[i]);
        if (art->as_written) {
            draw_plan(pen, art, storm);
        } else if (state_allows(&art->play->state, storm)) {
            const double front = storm_drawn_front(art, storm);
            const Pen along = storm_pen(pen, storm_drawn_heading(storm), front);
            draw_cloud(&along, art->time);
            draw_face(pen, art, storm, front);
        }
    }
}

const Picture storm_picture = {.icon = draw_badge, .everywhere[LAYER_FRONT] = draw};
