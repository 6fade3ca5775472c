/* What each piece is to the chart: an obstacle, and places from which a new flight can begin or at
 * which something is gained. Wherever there is a doubt, it goes the cat's way. */
#ifndef HOP_SOLVER_HOLDS_H
#define HOP_SOLVER_HOLDS_H

#include "solver/facts.h"

typedef enum {
    HOLD_TOP,  /* to stand on */
    HOLD_SIDE, /* to kick off, or be pushed by */
    HOLD_ZONE, /* to touch */
    HOLD_KINDS
} HoldKind;

/* Each takes the signals that may be on at some time, and the others to be off for good. */

/* Whether the feet can never be inside some box, because of this piece. The `certain` signals are
 * on for good. */
bool hold_obstacle(const Facts *facts, Signals possible, Signals certain, const Piece *piece,
                   Box *obstacle);

/* Whether the piece has a hold of that kind, and where the feet must get to for it. */
bool hold_place(const Facts *facts, Signals possible, const Piece *piece, HoldKind kind,
                Box *place);

/* The part of that which is in a room. */
Box hold_in_room(const Facts *facts, const Piece *piece, HoldKind kind, Box place, Box room);

/* Whether a flight can begin at that part, and how. Its y is above the part's top. */
bool hold_takeoff(const Facts *facts, const Piece *piece, HoldKind kind, Takeoff *takeoff);

/* Where the cat may be put down, for a start or a flag. */
Box hold_respawn(const Facts *facts, const Piece *checkpoint);

#endif
