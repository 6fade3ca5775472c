/* A par for a stage that has none. */
#ifndef HOP_SOLVER_PAR_ADVICE_H
#define HOP_SOLVER_PAR_ADVICE_H

#include "solver/inquiry.h"

/* In whole seconds: the time of a quick walk, or a quarter more than that of a quick run if that is
 * longer. It depends only on the stage. It is 0 if the watcher stops it, or no route is soon found.
 */
int32_t par_advise(const Stage *stage, Watcher *watcher, void *context);

#endif
