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

typedef enum {
    GOAL_WIN,
    GOAL_WIN_WITH_FISH, /* with every fish taken */
    GOAL_WIN_FAIRLY,    /* by the route with the most slack that it can find */
    GOAL_WIN_OR_FLAG,   /* or take one of `good_flags` */
    GOAL_ESCAPE,        /* win, fall, or stand on one of `safe_spots` */
    GOAL_SURVEY,        /* win, and also visit all the ground, flags and fish that it can */
} Goal;

typedef struct {
    Goal goal;
    int64_t budget; /* in states; 0 for the default */
    bool no_run;
    int32_t fish; /* if not 0, the goal is instead to take this fish, from 1, and land */
    bool hasty;   /* a survey stops as soon as it has a route */
    const uint8_t *good_flags; /* by slot */
    const Table *safe_spots;
} SearchOptions;

typedef enum {
    SEARCH_RUNNING,
    SEARCH_FOUND,
    SEARCH_EXHAUSTED, /* nothing is left to try, at the search's resolution */
    SEARCH_STOPPED,   /* the budget or the memory ran out */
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

/* A search never pounces, and takes it that ground out of reach stays so. On a stage where that
 * may be wrong, a route is still proof, but finding none is not. */
bool search_covers(const Stage *stage);

/* Why a search of that stage may stop undecided, and what to do about it. */
const char *search_excuse(const Stage *stage);

#endif
