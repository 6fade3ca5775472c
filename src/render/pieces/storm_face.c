#include "render/pieces/storm_face.h"

#include "base/memory.h"
#include "pieces/storm.h"

#define FEATURES RGB(0x0e0c1fU)

/* It shows from farther off than the weather is felt, since a running cat soon leaves that. */
#define HERALD_GAP 40.0

/* The herald's size at that gap, and when the front comes into view. */
#define FAR_SIZE 0.25
#define NEAR_SIZE 0.5

/* How far into the view the front is when it has covered the herald, and when the face is grown. */
#define COVERED_DEPTH 3.6
#define GROWN_DEPTH 4.3

/* It stays upright, and glides along the front to keep abreast of the view. */
StormFace storm_face(const Pen *pen, const Art *art, const Piece *storm)
{
    const Vec heading = storm_drawn_heading(storm);
    const bool level = heading.x != 0;
    const double sign = heading.x + heading.y;
    const double front = storm_drawn_front(art, storm);
    const Pen along = storm_pen(pen, heading, front);
    const Area seen = pen_visible(&along);
    const double depth = -seen.left;
    const double gap = sign * ((level ? art_cat_at(art).x : art_cat_at(art).y) - front);
    const double nearness = unit_clamp(1 + depth / fmax(HERALD_GAP - gap - depth, 1));
    const double grown = ease((depth - 0.6) / (GROWN_DEPTH - 0.6));
    const double size = mix(mix(FAR_SIZE, NEAR_SIZE, nearness * nearness), 1, grown);
    const double shyness = ease((gap - HERALD_GAP + 2.5) / 2.5);
    const double peeping = seen.left + size * mix(1.8, -3.2, shyness);
    const double behind = level ? 2.5 : 2.125 - 0.125 * sign;
    const double ahead = front + sign * fmax(peeping, -behind);
    const double middle = (seen.bottom + seen.top) / 2;
    const double sway = 0.22 * size * sin(art->time * 1.3);
    /* The herald keeps above the ground that the cat has just left. */
    const Vec at = level ? (Vec){ahead, middle + mix(1.8, 0.4, grown) + sway}
                         : (Vec){middle + 3 * sway, ahead};
    return (StormFace){at, size, depth, shyness < 1 || depth > -1};
}

/* It has no bright rim, which is kept for what is deadly. */
void storm_draw_herald(const Pen *pen, const Art *art, const Piece *storm, StormFace face)
{
    static const Billow puffs[] = {{{-2.3, 2.9}, 0.9},  {{-2.3, -2.9}, 0.9}, {{-1.5, 1.8}, 1.1},
                                   {{-1.5, -1.8}, 1.1}, {{0, 1.45}, 1.1},    {{0, -1.45}, 1.1},
                                   {{1.2, 0.75}, 1},    {{1.2, -0.7}, 1.05}, {{-0.9, 0}, 1.7}};
    static const Colour colours[] = {STORM_HEART, STORM_LIGHT, STORM_SHADE};
    static const double growths[] = {0.12, 0, -0.2};
    if (!face.shown || face.depth > COVERED_DEPTH)
        return;
    const Pen at = pen_moved(pen, face.at.x, face.at.y);
    const double size = fmin(face.size, 1.2 * NEAR_SIZE); /* or the front would never cover it */
    const Pen sized = pen_scaled(&at, size, size);
    for (int coat = 0; coat < 3; coat++) {
        const Pen lit = pen_moved(&sized, 0, coat == 2 ? -0.2 : 0);
        const Pen along = storm_pen(&lit, storm_drawn_heading(storm), 0);
        for (size_t i = 0; i < COUNT_OF(puffs); i++) {
            const double swell = 0.06 * sin(art->time * 2.3 + 1.7 * (double)i);
            draw_circle(&along, puffs[i].centre.x, puffs[i].centre.y,
                        puffs[i].radius + swell + growths[coat], colours[coat]);
        }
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
    path_fill(&lid, STORM_EYE_WHITE);
    if (open > 0.6) {
        const Vec pupil = {0.25 * gaze.x, 0.17 * gaze.y - 0.06};
        draw_circle(pen, pupil.x, pupil.y, 0.25 - 0.06 * fury, STORM_HEART);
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
            colour_faded(STORM_EYE_WHITE, 4 * fury));
}

void storm_draw_face(const Pen *pen, const Art *art, const Piece *storm, StormFace face)
{
    const Vec at = face.at;
    const Area near = area_grown(pen_visible(pen), 2.5);
    if (!face.shown || at.x < near.left || at.x > near.right || at.y < near.bottom ||
        at.y > near.top)
        return;
    const Vec cat = art_cat_at(art);
    const double distance = fmax(hypot(cat.x - at.x, cat.y - at.y), 0.1);
    const Vec gaze = {(cat.x - at.x) / distance, (cat.y - at.y) / distance};
    const double fury = ease((5.5 - units(storm_gap(art->stage, &art->play->state, storm))) / 4);
    const double open = ease(fabs(fmod(art->time, 3.9) - 3.7) / 0.12);
    const Pen middle = pen_moved(pen, at.x, at.y);
    const Pen sized = pen_scaled(&middle, face.size, face.size);
    const Pen moved = pen_moved(&sized, 0.15 * gaze.x, 0.5 + 0.1 * gaze.y);
    const Pen tilted = pen_turned(&moved, 0.05 * sin(art->time * 0.9));
    for (int side = -1; side <= 1; side += 2) {
        const Pen socket = pen_moved(&tilted, side * 0.84, 0);
        const Pen eye = pen_scaled(&socket, side, 1);
        draw_eye(&eye, (Vec){gaze.x * side, gaze.y}, open, fury);
    }
    const Pen mouth = pen_moved(&tilted, 0.1 * gaze.x, -1.3);
    draw_mouth(&mouth, fury, art->time);
}
