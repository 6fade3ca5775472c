/* All that the solver can say about a stage: whether it can be finished, how fairly, and what in it
 * cannot be reached or left. */
#ifndef HOP_SOLVER_VERDICT_H
#define HOP_SOLVER_VERDICT_H

#include "solver/findings.h"

/* The stage must outlive it. NULL if the watcher has cancelled it. */
Verdict *verdict_reach(const Stage *stage, VerdictOptions options);

void verdict_free(Verdict *verdict);

/* "finishable, with slack 12 ticks, by a route of 0:07.48", "no route" or "undecided". */
void verdict_describe(Buffer *out, const Verdict *verdict);

/* "slack 12 ticks", or "slack 60 ticks or more". */
NumberText slack_text(int32_t slack);

#endif
