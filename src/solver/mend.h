/* Changes to a stage that would open a way. None is given out until a search has found that way. */
#ifndef HOP_SOLVER_MEND_H
#define HOP_SOLVER_MEND_H

#include "level/stage_variant.h"
#include "solver/inquiry.h"
#include "solver/skyline.h"

/* In states, for each try. */
#define MEND_BUDGET 150000

#define EVERYWHERE ((Box){-BOUNDLESS, BOUNDLESS, -BOUNDLESS, BOUNDLESS})

/* Whether, with that alteration, the cat can get from a state to a place. */
bool mend_opens(Inquiry *inquiry, Alteration *alter, const void *context, const SimState *from,
                PieceId piece, Box place);

/* Tries moving the piece that the survey missed, with what stands on it. Makes each of the miss's
 * sizes one that works, or 0, and returns false if neither does. */
bool mend_miss(Inquiry *inquiry, const Search *survey, Miss *miss);

#endif
