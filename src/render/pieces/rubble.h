/* The parts that a crumbling island is loosely made of. */
#ifndef HOP_RENDER_PIECES_RUBBLE_H
#define HOP_RENDER_PIECES_RUBBLE_H

#include "render/pieces/art.h"

/* What they are made of: a Material, or this. */
enum { RUBBLE_ICE = MATERIAL_COUNT, RUBBLE_STUFFS };

enum { RUBBLE_SHAPES = 6 };

typedef enum {
    RUBBLE_SLAB,  /* a stone or a plank, by the middle of its flat top */
    RUBBLE_CHOCK, /* what holds two of those together, a small stone or a rope, by their joint */
    RUBBLE_FORMS
} RubbleForm;

typedef struct {
    RubbleForm form;
    int stuff, shape;
    double width; /* of a slab; it is drawn a little narrower */
} Rubble;

typedef struct {
    Colour edge, shade, face, top;
} RubbleColours;

RubbleColours rubble_colours(int stuff);

/* The first is baked, and so is not for a pen that has been turned. */
void rubble_stamp(const Pen *pen, const Art *art, Rubble rubble);
void rubble_draw(const Pen *pen, Rubble rubble);

#endif
