/* The round puffs that a storm cloud is heaped from. They come in a few sizes, so that all clouds
 * share their stamps. */
#ifndef HOP_RENDER_PIECES_PUFF_H
#define HOP_RENDER_PIECES_PUFF_H

#include "render/pieces/art.h"

/* All puffs are this colour away from the light, so that they melt into each other. */
#define PUFF_HEART RGB(0x2a2554U)

/* Deeper than a storm's, which has a dark line to set it off from a pale sky. */
#define PUFF_RIM RGB(0xb49cffU)
#define PUFF_RIM_WIDTH 0.085

/* Where in the cloud it lies, which decides its shape and how it is lit. */
typedef enum {
    PUFF_TOP,
    PUFF_LEFT,
    PUFF_RIGHT,
    PUFF_INNER,
    PUFF_LOW,
    PUFF_UNDER,
    PUFF_PLACE_COUNT
} PuffPlace;

typedef struct {
    Vec centre;
    int size; /* 0 is the largest */
    PuffPlace place;
    bool flanked; /* away from the corners, so that the inner half of its rim is hidden */
} Puff;

/* Half of its height, with its rim; and its width as a multiple of its height. */
double puff_radius(int size);
double puff_stretch(PuffPlace place);

/* The largest that is no larger, or else the smallest. */
int puff_size_within(double radius);

/* All of a cloud's rims go behind all of its bodies, and so become one outline. */
void puff_draw_rim(const Pen *pen, const Art *art, Puff puff);
void puff_draw_body(const Pen *pen, const Art *art, Puff puff);

enum { LIGHTNING_SHAPES = 6 };

/* A bolt and its glow, which fit in a puff of that size. */
void puff_draw_lightning(const Pen *pen, const Art *art, int size, int shape);

#endif
