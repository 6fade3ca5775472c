/* What a verdict holds, and the questions that fill it in. */
#ifndef HOP_SOLVER_FINDINGS_H
#define HOP_SOLVER_FINDINGS_H

#include "solver/inquiry.h"
#include "solver/route.h"
#include "solver/skyline.h"
#include "solver/ways.h"

typedef enum {
    ANSWER_UNDECIDED,
    ANSWER_YES, /* there is a route, which is proof */
    ANSWER_NO,  /* by the chart, or at the search's resolution */
} Answer;

typedef enum {
    MARK_NONE,
    MARK_NOT_REACHED, /* by a search that did not try everything */
    MARK_UNREACHABLE,
    MARK_DEAD_END, /* a flag that can be touched so that the windmill cannot be reached from it */
    MARK_TRAP,     /* ground that can be left only by the respawn button */
} Mark;

/* A way from the start into a dead end or a trap. */
typedef struct {
    PieceId piece;
    Route route; /* traced, and not measured */
} Stranding;

typedef struct {
    Stranding *items;
    size_t count, capacity;
} Strandings;

struct Verdict {
    const Stage *stage;
    int64_t spent;

    Answer finishable;
    bool undecided; /* some question is left open */
    Route route;
    bool measured; /* its slack is known */
    bool has_miss;
    Miss miss;   /* a change that has been tried */
    Mark *marks; /* for each piece */
    Strandings soft_locks, traps;
    Diagnostics findings;

    Ways flag_ways, fair_ways; /* for the verdict after an edit */
};

static inline void verdict_leave_open(Verdict *verdict, const Piece *piece, const char *question,
                                      SearchStatus status)
{
    verdict->undecided = true;
    diagnose(&verdict->findings, SEVERITY_WARNING, stage_place(verdict->stage, piece),
             "undecided whether %s: %s", question, search_excuse(status));
}

/* Each of these is in a file of its own, and takes a survey that has ended with that status. */
void find_unreached(Verdict *verdict, Inquiry *inquiry, Search *survey, SearchStatus status);
void find_cause(Verdict *verdict, Inquiry *inquiry, Search *survey);
void find_soft_locks(Verdict *verdict, Inquiry *inquiry, const Search *survey,
                     const Itinerary *itinerary);
void find_traps(Verdict *verdict, Inquiry *inquiry, const Search *survey, const Recording *route);

/* These are advice, on a verdict that has been measured. They have small budgets, and say nothing
 * of what those leave open. */
void find_short_cuts(Verdict *verdict, Inquiry *inquiry, const Search *survey,
                     const Route *quickest);
void find_unmet_par(Verdict *verdict, Inquiry *inquiry, const Search *survey,
                    const Route *quickest);
void find_blind_leaps(Verdict *verdict, Inquiry *inquiry, const Search *survey);

#endif
