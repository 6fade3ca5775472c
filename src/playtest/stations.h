/* The flags that a player would take on the way through a stage, with plain ways between them. */
#ifndef HOP_PLAYTEST_STATIONS_H
#define HOP_PLAYTEST_STATIONS_H

#include "solver/inquiry.h"

typedef struct {
    int32_t checkpoint;
    SimState state;   /* at that flag, or passing it */
    Recording onward; /* from that state to the next station, or the windmill */
} Station;

typedef struct {
    Station *items;
    size_t count, capacity;
} Stations;

/* `route` is any that wins. `way` gets the start and those flags in order, and `aside` the others
 * from which it can be rejoined. */
void stations_find(Stations *way, Stations *aside, Inquiry *inquiry, const Recording *route);
void stations_free(Stations *stations);

/* As a fall leaves it, once that checkpoint has been taken. */
SimState state_respawned(const Stage *stage, const SimState *from, int32_t checkpoint);

#endif
