/* Moving a body up and down: ceilings, landings and ground too steep to stand on. */
#ifndef HOP_SIM_FALL_H
#define HOP_SIM_FALL_H

#include "sim/surface.h"

/* Raises a body until its head meets something. Returns false if it did, with that `ceiling`. */
bool body_rise(World *world, PieceId mover, Length distance, Surface *ceiling);

/* Lowers a body by `distance` unless it lands, and sets its floor either way. `began` is its height
 * when the tick began, by which a moving one-way floor judges whether it was above. */
void body_descend(World *world, PieceId mover, Length distance, Length began);

/* Lands a body that has risen, if a one-way floor has risen faster and overtaken its feet. */
void body_meet_rising_floor(World *world, PieceId mover, Length began);

/* Puts a body down at `at`, on top of any solid that is there. On a surface, it stands. */
void body_place(World *world, PieceId mover, Point at);

/* Puts a loose body back where it is written. */
static inline void body_send_home(World *world, PieceId loose)
{
    body_place(world, loose, piece_point(stage_piece(world->stage, loose)));
}

#endif
