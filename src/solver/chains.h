/* A chain is a run of springs, beetles, feathers, winds or ground that gives way, with no firm
 * ground between. The cat cannot stop in one, so all along it counts as near. */
#ifndef HOP_SOLVER_CHAINS_H
#define HOP_SOLVER_CHAINS_H

#include "solver/facts.h"

/* What can be a link. */
#define TRAITS_LINKING (TRAITS_BOOSTING | TRAIT_VANISHES)

/* Sets each link's `chain`. The facts of reach must be known. */
void chains_join(Facts *facts);

#endif
