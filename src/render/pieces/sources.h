/* What the pictures of keys, bells and plates remember: when each last changed, and which pieces
 * its wires run to. */
#ifndef HOP_RENDER_PIECES_SOURCES_H
#define HOP_RENDER_PIECES_SOURCES_H

#include "render/pieces/switchboard.h"

enum { MOST_SOURCES = 256, MOST_WIRES = 3 };

typedef struct {
    int32_t level; /* its mark or its timer: 0 while it is off */
    int32_t age;   /* ticks since it was turned on, on again, or off */
    Vec changed_at;
    PieceId users[MOST_WIRES]; /* the nearest first, and then any NO_PIECE */
} SourceMemory;

typedef struct {
    const Play *play;
    uint32_t stages;
    SourceMemory items[MOST_SOURCES]; /* by slot */
} Sources;

void sources_animate(Sources *sources, const Play *play, bool cut, TypeId kind);

/* How one stands. For a maker or an icon, it has always been off. */
typedef struct {
    bool on;
    double age;
    SignalLook look;
} SourceState;

SourceState source_state(const Art *art, const Piece *source);

/* Not for an icon. */
const SourceMemory *source_memory(const Art *art, const Piece *source);

#endif
