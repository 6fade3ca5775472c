/* What the overlay shows of the cat: where it has just been, and where it could jump to.
 * Both start as {0}. */
#ifndef HOP_EDITOR_JUMP_REACH_H
#define HOP_EDITOR_JUMP_REACH_H

#include "editor/leap.h"

typedef struct {
    Leap leaps[2][LEAP_KIND_COUNT]; /* to the left, and to the right */
} JumpReach;

/* From where the cat stands in this state. */
void jump_reach_from_cat(JumpReach *reach, const Stage *stage, const SimState *state);

/* From each end of a piece of ground. */
void jump_reach_from_ground(JumpReach *reach, const Stage *stage, const Piece *ground);

void jump_reach_free(JumpReach *reach);

/* Adds a point, and keeps only the last few seconds of motion. */
void trail_follow(Trail *trail, Point at);

#endif
