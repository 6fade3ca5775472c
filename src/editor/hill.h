/* Turns a stroke of the pointer into slopes, and the rocks under them. */
#ifndef HOP_EDITOR_HILL_H
#define HOP_EDITOR_HILL_H

#include "editor/shapes.h"

/* Both start as {0}. */
typedef struct {
    Position *items;
    size_t count, capacity;
} Stroke;

typedef struct {
    PieceLine *items;
    size_t count, capacity;
} PieceLines;

/* A stroke only goes one way across: any way back, as round an outline, is left out. */
void stroke_extend(Stroke *stroke, Position to);

/* Its corners are on the grid. A stroke with no width gives a small hill of the usual shape. The
 * caller frees the items. */
PieceLines hill_from_stroke(const Stroke *stroke, Milli grid);

#endif
