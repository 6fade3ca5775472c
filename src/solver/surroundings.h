/* How much of the changing world matters to the cat here and now. */
#ifndef HOP_SOLVER_SURROUNDINGS_H
#define HOP_SOLVER_SURROUNDINGS_H

#include "solver/frontier.h"
#include "solver/keys.h"

typedef struct {
    uint64_t key;          /* equal for surroundings that are much alike */
    int32_t longest;       /* the ticks of the longest round among them, */
    int32_t longest_phase; /* and of the longest that one of them keeps its part of the key */
    /* Whether coming back to known ground could help: sooner, later or with a body moved. */
    bool matter;
    bool by_body; /* a loose one is near */
} Surroundings;

/* Of the era's state. */
Surroundings surroundings_of(Frontier *frontier, Era era, Grain grain);

#endif
