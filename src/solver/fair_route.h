/* The most forgiving route that can be found, a leg at a time from flag to flag.
 *
 * A leg is looked for with the fewest buttons first, and with more only if it would be the tightest
 * so far. The whole route is found without the run key before that is tried at all. So a button
 * that a stage does not need can only raise its slack. */
#ifndef HOP_SOLVER_FAIR_ROUTE_H
#define HOP_SOLVER_FAIR_ROUTE_H

#include "solver/inquiry.h"
#include "solver/route.h"
#include "solver/ways.h"

/* It is traced and measured. `known` is any route, which it falls back on; `legs` gets those that
 * it found, and stays empty if it did fall back. */
Route fair_route_find(Inquiry *inquiry, const Recording *known, Ways *legs);

/* One leg, from that state to a later flag of the itinerary, with up to `enough` slack whatever the
 * other legs have. Its slack is 0 if none was found. */
Way fair_leg_find(Inquiry *inquiry, const Itinerary *itinerary, const SimState *from,
                  int32_t enough);

#endif
