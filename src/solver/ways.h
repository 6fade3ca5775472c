/* Buttons that have led on from a flag. Playing them again is proof as good as a search, and costs
 * a thousandth as much: with other keys in hand, or after an edit. A list starts as {0}. */
#ifndef HOP_SOLVER_WAYS_H
#define HOP_SOLVER_WAYS_H

#include "solver/search.h"

typedef struct {
    Point from; /* the checkpoint's place, which outlasts a change of line numbers */
    Recording buttons;

    /* For the legs of a fair route. */
    int32_t slack;   /* as far as it was measured */
    Buttons without; /* those that it does not use */
    bool best;       /* every effort was made to better it, */
    Buttons chain;   /* without these */
    Box span;
} Way;

typedef struct {
    Way *items;
    size_t count, capacity;
} Ways;

void ways_free(Ways *ways);

static inline bool way_leaves(const Way *way, const Stage *stage, const SimState *state)
{
    return !point_distance(way->from, piece_point(stage_checkpoint(stage, state->checkpoint)));
}

/* It lets go of everything first, so that any way can follow. */
void way_add_respawn(Recording *buttons);

/* Adds the buttons of the first that leads from there to a win, or to one of the later flags. */
bool ways_try(const Ways *ways, const Stage *stage, const SimState *from, const FlagSet *later,
              Recording *buttons);

/* The flags that a route takes. */
typedef struct {
    int32_t checkpoints[MAX_FLAGS];
    int count;
    SimState end;
} Itinerary;

void itinerary_of(Itinerary *itinerary, const Stage *stage, const Recording *buttons);

/* Those that it takes after that checkpoint; all of them, if it never takes that. `aim` becomes the
 * place of the first that the state has not had, or the windmill's. */
FlagSet itinerary_after(const Itinerary *itinerary, const Stage *stage, const SimState *state,
                        Point *aim);

#endif
