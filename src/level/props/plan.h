/* A prop's file as it is written, before any copies are made. A function here that returns false
 * has reported why. */
#ifndef HOP_LEVEL_PROPS_PLAN_H
#define HOP_LEVEL_PROPS_PLAN_H

#include "level/prop.h"

typedef enum {
    SHAPE_BOX,
    SHAPE_CIRCLE,
    SHAPE_ELLIPSE,
    SHAPE_POLYGON,
    SHAPE_BLOB,
    SHAPE_LINE,
    SHAPE_CURVE,
    SHAPE_ARC,
    SHAPE_WEDGE,
    SHAPE_LEAF,
    SHAPE_STAR,
    SHAPE_GEAR,
    SHAPE_GLOW,
    SHAPE_COUNT
} ShapeKind;

enum { MOST_PLAN_NUMBERS = 2 * PROP_MAX_POINTS + 1 };

/* What a number on a line may be. */
typedef enum {
    RANGE_PLACE,
    RANGE_LENGTH,
    RANGE_EXTENT, /* a length, or 0 */
    RANGE_ANGLE,
    RANGE_SHARE,
    RANGE_SCALE,
    RANGE_SECONDS,
    RANGE_SIGNED_SECONDS,
    RANGE_COPIES,
    RANGE_POINTS,
    RANGE_SEED,
} Range;

/* How the numbers after a word are written. */
typedef struct {
    const char *name, *usage;
    int least, most; /* with `most` as 0, it ends in any number of points */
    Range ranges[6];
} Phrase;

typedef struct {
    int ink;
    double width; /* 0 if there is none */
} Border;

typedef struct {
    size_t first, end;
} FigureRange;

/* A shape or a part. */
typedef struct {
    Place place;
    bool is_part;
    size_t end; /* the first line that is neither this nor within it */

    ShapeKind kind;
    int ink, lowest_ink;
    double rounding, taper; /* that is below 0 if it has none */
    FigureRange fill, outline;
    FigureRange rim; /* its share of the outline of the part that it is in */

    Border border;
    double opacity;
    bool is_light;
    bool has_pivot, is_mirrored;
    Spot pivot, size;
    double tilt;

    size_t first_place, places;        /* in the plan's list */
    int row, scatter, ring, streamers; /* how many copies each makes; 1 without it */
    bool is_paired, has_motion;
    Spot row_step, scatter_size;
    double ring_step, variety;
    uint64_t seed;
    PropMotion motion;
} PlanLine;

typedef struct {
    Prop *prop; /* which has its inks */
    struct {
        PlanLine *items;
        size_t count, capacity;
    } lines;
    Figures figures;
    Spots places;
    /* The names of colours: the theme's, and then the file's own. */
    const char *names[HUE_COUNT + PROP_MAX_INKS];
    int named_inks[PROP_MAX_INKS];
    size_t name_count;
} Plan;

/* In phrases.c. Returns how many numbers there were, or -1. Angles become radians. */
int phrase_read(Scanner *scanner, const Phrase *phrase, double *values);

/* In inks.c. */
void inks_start(Plan *plan);
bool ink_read(Plan *plan, Scanner *scanner, int *ink);
bool ink_define(Plan *plan, Scanner *scanner);
void inks_free(Plan *plan);

/* In endings.c: reads the rest of a line. */
bool endings_read(Plan *plan, Scanner *scanner, PlanLine *line);

/* In shapes.c. `rim` is the width of the outline of the part that it is in, or 0. */
extern const Phrase shape_phrases[SHAPE_COUNT];
bool shape_read(Plan *plan, Scanner *scanner, PlanLine *line, double rim);

/* In copies.c: gives the prop its steps and shapes. */
bool plan_carry_out(const Plan *plan, Diagnostics *diagnostics);

#endif
