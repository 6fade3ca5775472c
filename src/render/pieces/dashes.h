/* Dashed and dotted lines. However long one is, only what is in sight costs anything. */
#ifndef HOP_RENDER_PIECES_DASHES_H
#define HOP_RENDER_PIECES_DASHES_H

#include "render/pieces/shape.h"

/* With a rim of another colour, so that it shows against any sky. */
typedef struct {
    double width, spacing;
    Colour colour, rim;
} Dashes;

/* Anticlockwise from the right, for less than a whole turn. */
void draw_arc(const Pen *pen, Vec centre, double radius, double width, double from, double to,
              Colour colour);

void draw_round_frame(const Pen *pen, Area area, double radius, double width, Colour colour);

void dashes_round_shape(const Pen *pen, const Shape *shape, const Dashes *dashes);
void dashes_round_area(const Pen *pen, Area area, double radius, const Dashes *dashes);
void dashes_round_circle(const Pen *pen, Vec centre, double radius, const Dashes *dashes);

/* The first dot is `start` along. Returns where it would be on a line that went on from this. */
double dots_along(const Pen *pen, Vec from, Vec to, double start, const Dashes *dots);
void dots_round_circle(const Pen *pen, Vec centre, double radius, const Dashes *dots);

#endif
