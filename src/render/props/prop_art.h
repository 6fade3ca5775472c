/* Draws a prop. What keeps still is baked, and only what moves is drawn afresh. */
#ifndef HOP_RENDER_PROPS_PROP_ART_H
#define HOP_RENDER_PROPS_PROP_ART_H

#include "level/prop.h"
#include "render/pieces/art.h"

/* What a friend is doing. All zeros is idling. */
typedef struct {
    double moods[MOOD_COUNT]; /* each from 0 to 1 */
    Vec gaze;                 /* toward the cat, in its own coordinates, and no longer than 1 */
} Temper;

typedef struct {
    const Prop *prop;
    PropPass passes;
    double haze;   /* how far its colours go toward the sky's */
    uint64_t seed; /* so that two of one prop do not move in step */
    Temper temper;
    /* For a friend: the pen for all that is not `fixed`, which may be anywhere. Or NULL. */
    const Pen *body;
} PropLook;

static inline uint64_t prop_seed(const Piece *piece)
{
    return art_random(piece, 0).state;
}

/* At the pen's origin, to the nearest pixel. */
void prop_draw(const Pen *pen, const Art *art, const PropLook *look);

/* For a maker, in place of one that could not be read. */
void prop_draw_placeholder(const Pen *pen);

#endif
