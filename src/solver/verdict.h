/* All that the solver can say about a stage: whether it can be finished, how fairly, and what in it
 * cannot be reached or left. It is worked out in slices, so an editor can keep drawing. */
#ifndef HOP_SOLVER_VERDICT_H
#define HOP_SOLVER_VERDICT_H

#include "solver/route.h"
#include "solver/search.h"
#include "solver/skyline.h"

typedef enum {
    ANSWER_UNDECIDED, /* so far, or for good if the budget has run out */
    ANSWER_YES,       /* there is a route, which is proof */
    ANSWER_NO,        /* at the search's resolution */
} Answer;

typedef enum {
    MARK_NONE,
    MARK_NOT_REACHED, /* by a search that did not try everything */
    MARK_UNREACHABLE,
    MARK_DEAD_END, /* a flag from which the windmill cannot be reached */
    MARK_TRAP,     /* ground that can be left only by the respawn button */
} Mark;

typedef enum {
    PHASE_SURVEY,
    PHASE_FLAGS,
    PHASE_TRAPS,
    PHASE_FAIR_ROUTE,
    PHASE_SLACK,
    PHASE_DONE
} Phase;

typedef struct {
    const Stage *stage;
    Phase phase;
    int64_t spent;

    Answer finishable;
    bool undecided; /* some question ran out of budget */
    Route route;    /* its slack is known at PHASE_DONE */
    bool has_miss;
    Miss miss;
    Mark *marks; /* for each piece */
    Diagnostics findings;

    /* Working state. */
    SearchOptions options; /* the budget is for each phase */
    Search *survey, *search;
    int64_t phase_spent;
    size_t next; /* flag or spot */
    uint8_t good_flags[MAX_FLAGS / 8];
    Table safe_spots, trapped_spots;
    Route fair_route;
} Verdict;

/* The options' goal is not used. The stage must outlive it. */
Verdict *verdict_start(const Stage *stage, SearchOptions options);

/* Goes on for about that many states. Returns whether there is more to do. */
bool verdict_run(Verdict *verdict, int64_t states);

void verdict_free(Verdict *verdict);

/* "finishable, with slack 12 ticks, by a route of 0:07.48", "no route" or "undecided". */
void verdict_describe(Buffer *out, const Verdict *verdict);

/* What it is busy with, for a progress line. */
const char *verdict_activity(const Verdict *verdict);

/* "slack 12 ticks", or "slack 60 ticks or more". */
NumberText slack_text(int32_t slack);

#endif
