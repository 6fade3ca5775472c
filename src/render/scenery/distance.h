/* What far scenery is painted with: haze, and ways to fill an endless plane. Everything follows
 * from a seed and a place, so any part of a plane can be painted alone. Planes are in units, with y
 * up from the bottom of the view at its lowest. */
#ifndef HOP_RENDER_SCENERY_DISTANCE_H
#define HOP_RENDER_SCENERY_DISTANCE_H

#include "level/theme.h"
#include "render/gfx/pen.h"

typedef struct {
    const Theme *theme;
    uint64_t stage_seed;
    uint64_t seed; /* of this plane of this stage */
    double start;  /* where along the plane the stage's x of 0 is */
    double haze;   /* how much of a colour the air takes, from 0 to 1 */
    Colour air;
    Colour mist;    /* what the feet of things fade into */
    double sunward; /* 1 if the light is on the right, and -1 if it is on the left */
    double time;    /* only for what moves */
} Distance;

/* Paints as much of a plane as the pen can see. */
typedef void Vista(const Pen *pen, const Distance *distance);

Distance distance_of(const Theme *theme, uint64_t stage_seed, int plane, double haze);

/* The ways in which one stage's backdrop differs from another's of the same theme. */
typedef enum {
    TASTE_LIGHT_ACROSS,
    TASTE_LIGHT_HEIGHT,
    TASTE_LIGHT_SIZE,
    TASTE_HORIZON,
    TASTE_ROUGHNESS,
    TASTE_SIZE,
    TASTE_CROWDING,
    TASTE_LANDMARK,
} Taste;

double distance_taste(const Distance *distance, Taste taste, double low, double high);

/* One of `count` kinds: the stage's favourite half of the time. */
int distance_landmark(const Distance *distance, Random *random, int count);

/* A colour as it looks through this much air. Far things are opaque, which costs least. */
Colour hazy(const Distance *distance, Colour colour);

/* The same for a thing's own colour, which first takes on the theme's light. */
Colour hazy_paint(const Distance *distance, Colour colour);

/* The theme's far rock: toward its shadow down to -1, and toward its far tops up to 1. */
Colour hazy_rock(const Distance *distance, double light);

/* From -1 to 1, smoothly, with about one turn for each unit of `along`. */
double wander(uint64_t seed, double along);

typedef struct {
    uint64_t salt;
    Vec cell;    /* a height of 0 makes a single row */
    double base; /* the height of the lowest row */
    Area reach;  /* how far a thing can be drawn from its cell's corner */
} Grid;

/* Drawn from its cell's corner, which is at `place` in the plane. */
typedef void Thing(const Pen *pen, const Distance *distance, Vec place, Random *random);

/* One in each cell that can be seen. */
void scatter(const Pen *pen, const Distance *distance, Grid grid, Thing *thing);

/* Moved, resized, and mirrored if need be so that +x is toward the light. */
Pen pen_toward_light(const Pen *pen, const Distance *distance, Vec at, double size);

bool pen_sees(const Pen *pen, Area area);

/* A skyline. */
typedef struct {
    uint64_t salt;
    double height, swell, wavelength;
    double jag; /* 0 for rolling hills */
} Ridge;

double ridge_height(const Distance *distance, Ridge ridge, double x);

/* It fades into the mist on the way down. */
void ridge_draw(const Pen *pen, const Distance *distance, Ridge ridge, Colour colour);

#endif
