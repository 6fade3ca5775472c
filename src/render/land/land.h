/* Pieces that touch, seen as one shape: where its rim runs, whatever it was built from. */
#ifndef HOP_RENDER_LAND_LAND_H
#define HOP_RENDER_LAND_LAND_H

#include "render/land/fabric.h"
#include "render/pieces/art.h"

typedef enum { SIDE_TOP, SIDE_BOTTOM, SIDE_LEFT, SIDE_RIGHT, SIDE_COUNT } Side;

/* What lies just outside a rim. */
typedef enum { FACING_SKY, FACING_ROOM, FACING_LAND } Facing;

/* A straight stretch of the outline, as long as it can be. */
typedef struct {
    Vec from, to; /* from left to right, or upward */
    Side side;
    Facing facing;
    Fabric fabric;
    const Piece *piece; /* the first along it */
    double thickness;   /* of the thickest */
} Rim;

typedef enum {
    LAND_GROUND,  /* the rocks and slopes that stay as they are */
    LAND_COVERED, /* the same, with the covers among them */
    LAND_WALLS,
    LAND_KINDS
} LandKind;

typedef struct {
    int32_t line, rim;
} RimShare;

typedef struct {
    const Stage *stage;
    LandKind kind;
    struct {
        Rim *items;
        size_t count, capacity;
    } rims;
    struct {
        RimShare *items; /* which pieces each rim runs along, by their lines */
        size_t count, capacity;
    } shares;
} Land;

/* Each is empty if the stage has no use for it. */
struct Lands {
    Land of[LAND_KINDS];
};

/* The part of a land that is in or near a box. */
typedef struct {
    PieceList pieces;
    struct {
        const Rim **items;
        size_t count, capacity;
    } rims;
} Parcel;

Lands *lands_survey(const Stage *stage);
void lands_free(Lands *lands);

Parcel land_parcel(const Land *land, Area area);
void parcel_free(Parcel *parcel);

/* The whole of one side of a piece. Returns false for the point of a wedge. */
bool rim_of_piece(Rim *rim, const Stage *stage, const Piece *piece, Side side);

static inline bool rim_is_upright(const Rim *rim)
{
    return rim->side >= SIDE_LEFT;
}

/* Of a top or a bottom. */
static inline double rim_grade(const Rim *rim)
{
    return (rim->to.y - rim->from.y) / (rim->to.x - rim->from.x);
}

static inline double rim_height_at(const Rim *rim, double x)
{
    return rim->from.y + (x - rim->from.x) * rim_grade(rim);
}

#endif
