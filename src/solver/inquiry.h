/* What the searches of one verdict share: the stage's facts, the cores, and a count of their work.
 * What each search is asked never depends on the cores, so neither does any answer. */
#ifndef HOP_SOLVER_INQUIRY_H
#define HOP_SOLVER_INQUIRY_H

#include "base/crew.h"
#include "solver/search.h"

/* Besides the survey's, the memory of each search that runs side by side with others; and of the
 * one at a time that needs more. With the largest crew they come to under 512 MiB. */
#define SHARED_BYTES ((size_t)12 << 20)
#define SPARE_BYTES ((size_t)80 << 20)

/* For one such search at a time: that, and what the survey has not used. */
static inline size_t bytes_beside(const Search *survey)
{
    const size_t used = search_bytes(survey);
    return SPARE_BYTES + (used < SEARCH_MOST_BYTES ? SEARCH_MOST_BYTES - used : 0);
}

/* Is called after each slice of a search, on any thread, with all the states so far and that
 * search's size. Returns false to cancel the verdict. */
typedef bool Watcher(void *context, int64_t spent, size_t bytes);

typedef struct Verdict Verdict;

/* How much is asked. Each leaves out more. */
typedef enum {
    ASK_EVERYTHING,
    ASK_FINDINGS, /* not how fair the route is */
    ASK_REACH,    /* nor about dead ends and traps */
    ASK_ROUTE,    /* only whether there is one */
} Extent;

typedef struct {
    int64_t budget;  /* for each kind of question; 0 for the default */
    Buttons without; /* as for a search */
    Extent extent;
    const Host *host; /* lends its cores; or NULL */
    Watcher *watcher; /* or NULL */
    void *context;
    const Verdict *earlier; /* on the stage before an edit, whose proofs are tried first; or NULL */
} VerdictOptions;

typedef struct {
    const Stage *stage;
    VerdictOptions options;
    Facts *facts;
    Crew crew;
    atomic_int_fast64_t spent;
    atomic_bool cancelled;
} Inquiry;

void inquiry_start(Inquiry *inquiry, const Stage *stage, VerdictOptions options);
void inquiry_end(Inquiry *inquiry);

/* Starts a search of its stage or of a variant, with its buttons and no more than its budget. */
Search *inquiry_search(Inquiry *inquiry, const Stage *stage, const SimState *from,
                       SearchOptions options);

/* Calls its watcher. Returns false once it has been cancelled. */
bool inquiry_report(Inquiry *inquiry, size_t bytes);

/* The last also stops at a route, and gives SEARCH_RUNNING if nothing new has come for long. */
typedef enum { UNTIL_END, UNTIL_ROUTE, UNTIL_STUCK } Until;

SearchStatus inquiry_run(Inquiry *inquiry, Search *search, Until until);

/* Both of those, and adds any route to `route` unless that is NULL. */
SearchStatus inquiry_ask(Inquiry *inquiry, const Stage *stage, const SimState *from,
                         SearchOptions options, Recording *route);

/* A search that was outrun is believed only if a third more time does not help either. */
SearchStatus inquiry_settle_race(Inquiry *inquiry, const SimState *from, SearchOptions options);

#endif
