/* The stamps that a wind is drawn with. Each points the way that it blows, and has that way's tint.
 */
#ifndef HOP_RENDER_PIECES_GUST_H
#define HOP_RENDER_PIECES_GUST_H

#include "render/pieces/art.h"

typedef enum {
    GUST_ARROW,
    GUST_ARROW_MIRRORED,
    GUST_CURL,
    GUST_RIBBON, /* with no head, for a flank */
    GUST_SHAPES
} GustShape;

/* Of the core and the edge, one shows against the dark and the other against the pale. */
typedef struct {
    Colour core, body, edge;
} GustColours;

/* The nearest of the ways that a stamp can point. */
int gust_heading(Vec velocity);

GustColours gust_colours(int heading);

/* A brief one is for a wind with little room. */
double gust_length(bool brief);

/* These are drawn by their middles, at the pen's origin. */
void gust_draw(const Pen *pen, const Art *art, int heading, bool brief, GustShape shape);
void gust_draw_dart(const Pen *pen, const Art *art, int heading);

#endif
