/* The search's resolution: which states count as the same. Of those, only one is searched on. */
#ifndef HOP_SOLVER_KEYS_H
#define HOP_SOLVER_KEYS_H

#include "solver/frontier.h"

/* How close two states must be to get the same key. */
typedef enum { GRAIN_PLAIN, GRAIN_COARSE, GRAIN_FINE } Grain;

/* The cat alone, standing. Its speed counts, so that a run-up is not taken for standing still. */
uint64_t key_of_stance(const Stage *stage, const SimState *state);

/* The cat alone, anywhere. */
uint64_t key_of_motion(const Stage *stage, const Player *cat, Grain grain);

/* Where moving pieces and loose bodies count as near the cat. */
Box neighbourhood(const Stage *stage, const Body *body);

/* The rest of the world, as far as it matters to the cat here and now; 0 if none of it does. */
uint64_t key_of_surroundings(Frontier *frontier, const SimState *state, Grain grain);

/* Whether coming back to known ground could help, at another time or with a loose body moved. */
bool surroundings_matter(Frontier *frontier, const SimState *state);

uint64_t key_of_body(const SimState *state, size_t slot);

#endif
