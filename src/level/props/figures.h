/* The geometry of props. Every shape comes down to ellipses, and polygons that do not cross
 * themselves, which is all that both presenters draw alike. */
#ifndef HOP_LEVEL_PROPS_FIGURES_H
#define HOP_LEVEL_PROPS_FIGURES_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#define HALF_TURN 3.141592653589793

typedef struct {
    double x, y;
} Spot;

typedef struct {
    Spot *items;
    size_t count, capacity;
} Spots;

typedef struct {
    double left, right, bottom, top;
} Bounds;

#define NO_BOUNDS ((Bounds){INFINITY, -INFINITY, INFINITY, -INFINITY})

/* Coordinates within others. */
typedef struct {
    Spot origin, x_axis, y_axis;
} Frame;

#define PLAIN_FRAME ((Frame){{0, 0}, {1, 0}, {0, 1}})

/* An ellipse or a glow has three spots: its centre, and the ends of two radii. */
typedef enum { FIGURE_POLYGON, FIGURE_ELLIPSE, FIGURE_GLOW } FigureKind;

typedef struct {
    FigureKind kind;
    size_t first, count; /* of a list of spots */
} Figure;

/* Figures, with their spots. Starts as {0}. */
typedef struct {
    Figure *items;
    size_t count, capacity;
    Spots spots;
} Figures;

static inline Spot spot_toward(Spot from, Spot to, double share)
{
    return (Spot){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}

static inline Spot spot_round(Spot centre, double radius, double angle)
{
    return (Spot){centre.x + radius * cos(angle), centre.y + radius * sin(angle)};
}

static inline double spot_distance(Spot a, Spot b)
{
    return sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

static inline Spot frame_place(Frame frame, Spot at)
{
    return (Spot){frame.origin.x + frame.x_axis.x * at.x + frame.y_axis.x * at.y,
                  frame.origin.y + frame.x_axis.y * at.x + frame.y_axis.y * at.y};
}

Frame frame_moved(Frame frame, Spot by);
Frame frame_turned(Frame frame, double angle);
Frame frame_scaled(Frame frame, Spot by);

static inline bool bounds_is_empty(Bounds bounds)
{
    return bounds.left > bounds.right;
}

static inline Bounds bounds_union(Bounds a, Bounds b)
{
    return (Bounds){a.left < b.left ? a.left : b.left, a.right > b.right ? a.right : b.right,
                    a.bottom < b.bottom ? a.bottom : b.bottom, a.top > b.top ? a.top : b.top};
}

static inline Bounds bounds_with(Bounds bounds, Spot at)
{
    return bounds_union(bounds, (Bounds){at.x, at.x, at.y, at.y});
}

Bounds bounds_placed(Frame frame, Bounds bounds);
Bounds figure_bounds(Figure figure, const Spots *spots);

/* These add to a path, and leave out any spot that is the same as the last. */
void path_add(Spots *path, Spot at);
void path_add_arc(Spots *path, Spot centre, double radius, double from, double to);
/* A smooth line through the points, with a corner at any that comes twice running. */
void path_add_smooth(Spots *path, const Spots *points, bool closed);
/* A polygon with its corners rounded off. */
void path_add_rounded(Spots *path, const Spots *corners, double radius);

/* As a polygon. */
bool path_crosses_itself(const Spots *path);

void figures_add_round(Figures *figures, FigureKind kind, Spot centre, Spot radii);
/* The path must not cross itself. */
void figures_add_polygon(Figures *figures, const Spots *path);
/* A thick line with round ends, which may cross itself. It may take several figures. */
void figures_add_stroke(Figures *figures, const Spots *path, double width, double last_width);
/* What shows as an outline, when the polygon is drawn over it. */
void figures_add_rim(Figures *figures, const Spots *path, double width);

void figures_free(Figures *figures);

#endif
