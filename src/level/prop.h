/* A prop: a picture from a .prop file, as plain figures in the order to draw them. It is only for
 * looks, so its numbers are floating point. assets/props/README.md describes the file. */
#ifndef HOP_LEVEL_PROP_H
#define HOP_LEVEL_PROP_H

#include "level/piece.h"
#include "level/props/figures.h"
#include "level/theme.h"

#define PROP_MAX_BYTES ((size_t)64 << 10)

enum {
    PROP_MAX_REACH = 100,   /* in units, from its origin */
    PROP_MAX_POINTS = 64,   /* on one line */
    PROP_MAX_DEPTH = 8,     /* of parts within parts */
    PROP_MAX_INKS = 200,    /* different colours */
    PROP_MAX_SHAPES = 2000, /* counting each copy and outline, as do the next two */
    PROP_MAX_MOVING = 300,
    PROP_MAX_CORNERS = 100000, /* once curves have been cut into straight sides */
};

typedef enum { INK_FIXED, INK_HUE, INK_MIXED } InkKind;

/* A colour, which may depend on the theme. A mixture is of two inks that come before it. */
typedef struct {
    InkKind kind;
    Colour colour;
    Hue hue;
    int from, to;
    double share;
} Ink;

typedef struct {
    Figure figure;
    int ink, lowest_ink; /* it shades from one to the other, downward */
    double opacity;
    Bounds bounds;
} PropShape;

/* How a friend feels about the cat. */
typedef enum { MOOD_NEAR, MOOD_HAPPY, MOOD_STARTLED, MOOD_COUNT } Mood;

typedef struct {
    double amount, seconds;
} Swing;

typedef struct {
    Spot by;
    double seconds;
} Journey;

/* All zeros is still. Angles are in radians, anticlockwise. */
typedef struct {
    double phase; /* a share of each cycle */
    Swing sway, swell, pulse;
    Journey bob, stream;
    double turns;   /* each second */
    double flicker; /* the most that it dims by */
    double grow;    /* what a stream adds to its size on the way */
    Spot spread;    /* the size of the box in which each of a stream's journeys begins */

    bool blinks;
    bool fixed; /* it takes no part in a friend's hops and turns */
    double fidget, wave, look;
    Spot duck;
    bool only_if[MOOD_COUNT], unless[MOOD_COUNT];
} PropMotion;

/* Light falls on the terrain, so it is drawn apart from the rest. */
typedef enum { PASS_BODY = 1, PASS_LIGHT = 2, PASS_BOTH = 3 } PropPass;

/* Either a run of shapes that keep still together, or a part that moves. */
typedef struct {
    bool is_part;
    PropPass passes; /* in which it has anything */
    /* Of the shapes, for a run; and of the steps, which follow it, for a part. */
    size_t first, end;
    Bounds bounds; /* all that it ever covers */
    Frame frame;   /* in which a part's steps are drawn, and about whose origin it moves */
    PropMotion motion;
    bool moves; /* and does not only fade */
    uint64_t seed;
} PropStep;

struct Prop {
    uint64_t hash; /* of its file */
    int holders;
    bool is_friend;
    bool sounds_of_water;
    bool is_opaque;  /* in front, it does not fade for the cat */
    double hop;      /* how high a friend does */
    PropPass passes; /* in which it has anything */
    Bounds body;     /* what it fills, less its light and streams */
    Bounds bounds;   /* all that it ever covers */
    struct {
        Ink *items;
        size_t count, capacity;
    } inks;
    struct {
        PropStep *items;
        size_t count, capacity;
    } steps;
    struct {
        PropShape *items;
        size_t count, capacity;
    } shapes;
    Spots spots; /* of the shapes' figures */
};

/* NULL after an error. */
Prop *prop_read(const Source *source, Diagnostics *diagnostics);

/* One can have several holders, on one thread. It lasts until each has freed it. */
Prop *prop_hold(Prop *prop);
void prop_free(Prop *prop);

#endif
