/* Pieces that act on the cat without holding it up: wind, springs, fish and hazards. Those that
 * take `from` test the whole line from there to the cat, so no speed can skip them. */
#ifndef HOP_SIM_TOUCH_H
#define HOP_SIM_TOUCH_H

#include "sim/world.h"

/* The kinds that may be near enough to touch, flags included. Most ticks need ask no more. */
Traits touch_hint(const World *world, Point from);

/* The velocity of the air around the cat. */
Point touch_wind(const World *world);

/* The spring that the cat touches, or NULL. */
const Piece *touch_spring(const World *world, Point from);

void touch_fish(World *world, Point from);
bool touch_hazard(const World *world, Point from);

#endif
