/* What the overlay shows of the cat: where it has just been, and where it could jump to.
 * Both start as {0}. */
#ifndef HOP_EDITOR_JUMP_REACH_H
#define HOP_EDITOR_JUMP_REACH_H

#include "editor/leap.h"

enum { REACH_COLUMNS = 160 };
#define UNREACHED INT64_MIN

typedef struct {
    Leap leaps[2][LEAP_KIND_COUNT]; /* to the left, and to the right */
    /* From a lift: the highest that the feet can be in each column, from anywhere on its way. */
    Length left, column_width; /* which is 0 if there is no lift */
    Length tops[REACH_COLUMNS];
} JumpReach;

/* From where the cat stands in this state. */
void jump_reach_from_cat(JumpReach *reach, const Stage *stage, const SimState *state);

/* From each end of a piece of ground, once that has moved for `ticks`; for 0, where it is written.
 */
void jump_reach_from_ground(JumpReach *reach, const Stage *stage, const Piece *ground,
                            int32_t ticks);

/* Adds the reach from all along its way, if it is a lift. */
void jump_reach_along(JumpReach *reach, const Stage *stage, const Piece *ground);

void jump_reach_free(JumpReach *reach);

/* Adds a point, and keeps only the last few seconds of motion. */
void trail_follow(Trail *trail, Point at);

#endif
