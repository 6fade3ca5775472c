/* Terrain and other bodies as one body meets them.
 *
 * Each is grown by the size of that body, so the body itself is a point: the middle of its base.
 * Ground of any shape and other bodies then differ only in their numbers, and one set of rules
 * for moving serves them all. */
#ifndef HOP_SIM_SURFACE_H
#define HOP_SIM_SURFACE_H

#include "sim/world.h"

/* Two tops that meet can differ by this much through rounding. */
#define SEAM 128

typedef struct {
    const Piece *piece;
    PieceId id;
    bool solid;         /* one-way ground is not: it only holds up what comes down on it */
    Box box;            /* the thing itself, where it is now */
    Length left, right; /* the body is over it from one to the other */
    Length underside;   /* the highest that the body can be while beneath it */
} Surface;

typedef struct {
    const World *world;
    PieceId mover;
    Box box;
    PieceQuery pieces;
    size_t next_body;
    Surface found;
} SurfaceQuery;

/* Gives each surface that `mover` could touch from inside the box, and perhaps some others.
 * `traits` is the terrain wanted; other bodies are always included. */
void surface_query(SurfaceQuery *query, const World *world, PieceId mover, Box box, Traits traits);
const Surface *surface_next(SurfaceQuery *query);

Surface surface_of(const World *world, PieceId mover, PieceId id);

/* Whether any piece is absent. That includes a solid which would have appeared on a body, until
 * the body has left. */
bool surface_is_away(const World *world, const Piece *piece);

static inline bool surface_spans(const Surface *surface, Length x)
{
    return x >= surface->left && x <= surface->right;
}

Length surface_top(const Surface *surface, Length x);
Grade surface_grade(const Surface *surface, Length x);

/* Whether a body there would be inside it, were it solid. */
bool surface_holds(const Surface *surface, Point at);

/* Too steep to stand on. */
bool surface_is_steep(const World *world, const Surface *surface, Length x);

/* Which of two tops at one height a body at x stands on. In format 2, the one under its middle. */
bool surface_wins_tie(const World *world, const Surface *surface, const Surface *other, Length x);

/* Finds a solid that `mover` would be inside if it were at `at`. */
bool surface_around(const World *world, PieceId mover, Point at, Surface *found);

#endif
