/* The editor's tools, on their shelves, and what the next piece is to be made of. */
#ifndef HOP_EDITOR_PALETTE_H
#define HOP_EDITOR_PALETTE_H

#include "editor/shapes.h"

#define NO_TOOL (-1)
#define THEMES_MATERIAL (-1)

typedef enum {
    SHELF_GROUND,
    SHELF_HAZARDS,
    SHELF_BOOSTS,
    SHELF_GOALS,
    SHELF_SIGNALS,
    SHELF_DRESSING,
    SHELF_COUNT
} Shelf;

extern const char *const shelf_names[SHELF_COUNT];

/* Every kind's tools, in the order of the list. NULL past their end. */
const Tool *tool_at(int number);
int tool_count(void);

/* What a click at 0, 0 makes. Its traits decide its shelf. */
Piece tool_sample(int number);
Shelf tool_shelf(int number);

/* The tool at that place on a shelf, or NO_TOOL. */
int shelf_tool(Shelf shelf, int place);

typedef struct {
    int material;      /* or THEMES_MATERIAL */
    char *picture;     /* its own; NULL for the tool's */
    SignalName signal; /* empty for the tool's */
} Brush;

/* The result may point into the brush. */
PieceLine brush_applied(const Brush *brush, PieceLine piece);

#endif
