/* Which ground the loose bodies could ever get to, generously. */
#ifndef HOP_SOLVER_STACKS_H
#define HOP_SOLVER_STACKS_H

#include "solver/facts.h"

/* Sets each piece's `stack`. */
void stacks_count(Facts *facts);

#endif
