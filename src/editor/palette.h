/* The editor's tools, in their trays, and what the next piece is to be made of. */
#ifndef HOP_EDITOR_PALETTE_H
#define HOP_EDITOR_PALETTE_H

#include "editor/shapes.h"

#define NO_TOOL (-1)
#define THEMES_MATERIAL (-1)

typedef enum {
    TRAY_GROUND,
    TRAY_HAZARDS,
    TRAY_BOOSTS,
    TRAY_GOALS,
    TRAY_SIGNALS,
    TRAY_DRESSING,
    TRAY_COUNT
} Tray;

extern const char *const tray_names[TRAY_COUNT];

/* Every kind's tools, in the order of the list. NULL past their end. */
const Tool *tool_at(int number);
int tool_count(void);

/* What a click at 0, 0 makes. Its traits decide its tray. */
Piece tool_sample(int number);
Tray tool_tray(int number);

/* The tool at that place in a tray, or NO_TOOL. */
int tray_tool(Tray tray, int place);

typedef struct {
    int material;      /* or THEMES_MATERIAL */
    char *picture;     /* its own; NULL for the tool's */
    SignalName signal; /* empty for the tool's */
} Brush;

/* The result may point into the brush. */
PieceLine brush_applied(const Brush *brush, PieceLine piece);

#endif
