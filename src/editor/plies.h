/* What the editor shows as its layers, each of which can be hidden or locked. */
#ifndef HOP_EDITOR_PLIES_H
#define HOP_EDITOR_PLIES_H

#include "level/piece.h"

typedef enum { PLY_GROUND, PLY_THINGS, PLY_DRESSING, PLY_COUNT } Ply;

/* A bit for each. */
typedef uint8_t Plies;

static inline Ply ply_of(Traits traits)
{
    if (traits & TRAIT_SCENERY)
        return PLY_DRESSING;
    return traits & TRAITS_GROUND ? PLY_GROUND : PLY_THINGS;
}

static inline bool plies_hold(Plies plies, const Piece *piece)
{
    return plies >> ply_of(piece->traits) & 1;
}

#endif
