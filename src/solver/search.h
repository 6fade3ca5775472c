/* Looks for buttons that take the cat somewhere, by running the game's own tick.
 *
 * It goes from one standing place to the next with a few plain jumps, nearest the goal first. Only
 * when those run out does it spend more: on waiting and on loose bodies, on the longest possible
 * leaps, and at last on trying every button in mid-air, coarsely and then finely. It counts ticks
 * simulated ("states") and never looks at a clock, so its answers are the same on every machine. */
#ifndef HOP_SOLVER_SEARCH_H
#define HOP_SOLVER_SEARCH_H

#include "base/table.h"
#include "script/recording.h"
#include "solver/facts.h"

#define SEARCH_MOST_BYTES ((size_t)256 << 20)

typedef enum {
    GOAL_WIN,
    GOAL_WIN_WITH_FISH, /* with every fish taken */
    GOAL_WIN_FAIRLY,    /* by the route with the most slack that it can find */
    GOAL_ESCAPE,        /* win, fall, or stand on one of `safe_spots` */
    GOAL_REACH,         /* stand on `piece` within `place`, or touch it if it is no ground */
    GOAL_SURVEY,        /* win, and also visit all the ground, flags and fish that it can */
} Goal;

/* A bit for each flag, by its slot. */
typedef struct {
    uint8_t slots[MAX_FLAGS / 8];
} FlagSet;

static inline bool flag_set_has(const FlagSet *flags, int32_t checkpoint)
{
    return checkpoint && slot_is_set(flags->slots, checkpoint - 1);
}

typedef enum { LANDING_ALLOWED, LANDING_BARRED, LANDING_SOUGHT } Landing;

/* For a cat that has just landed, having last stood on `from`. One that is sought meets the goal.
 */
typedef Landing LandingJudge(void *context, const SimState *state, PieceId from);

typedef struct {
    Goal goal;
    int64_t budget;     /* in states; 0 for the default */
    size_t most_bytes;  /* the same */
    Buttons without;    /* any of run, dash and pounce */
    const Facts *facts; /* for that stage and those buttons; with NULL it makes its own */
    bool swift;         /* it looks longer before it waits, for a route that takes less time */
    bool hasty;         /* a survey stops as soon as it knows whether there is a route */

    int32_t fish;         /* if not 0, a win is instead to take this fish, from 1, and land */
    const FlagSet *flags; /* taking one is as good as a win, */
    bool lands;           /* once the cat is then on firm ground; a fair route, in no race either */
    bool shuns_flags;     /* no way may take any */
    const Point *aim;     /* where to head for, if that is not the windmill */
    const Table *safe_spots;
    PieceId piece;
    Box place;
    int32_t enough, too_little; /* slack: more than the first is not sought, nor the second taken */
    bool thorough;              /* a fair search looks longer before it settles for less */

    LandingJudge *judge; /* or NULL */
    void *context;
} SearchOptions;

typedef enum {
    SEARCH_RUNNING,
    SEARCH_FOUND,
    SEARCH_EXHAUSTED, /* the goal is off the chart, or nothing is left to try at this resolution */
    SEARCH_OVER_BUDGET,
    SEARCH_OVER_MEMORY,
    SEARCH_OUTRUN,    /* nothing is left to try, but a storm or a timer may only just have won */
    SEARCH_CANCELLED, /* by its caller; no search says so itself */
} SearchStatus;

typedef struct Search Search;

int64_t search_default_budget(const Stage *stage);

/* The stage and whatever the options point to must outlive it. */
Search *search_start(const Stage *stage, const SimState *from, SearchOptions options);
void search_free(Search *search);

/* Goes on for about that many states. How a search is sliced never changes its answer. */
SearchStatus search_run(Search *search, int64_t states);

int64_t search_spent(const Search *search);

/* What its states and tables take. */
size_t search_bytes(const Search *search);

/* Adds the buttons that meet the goal, if it has been met. A survey goes on after that. */
bool search_route(const Search *search, Recording *recording);

/* Why a search that ended so has no answer, and what to do about it. */
const char *search_excuse(SearchStatus status);

#endif
