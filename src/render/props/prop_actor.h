/* A prop that a cutscene directs. */
#ifndef HOP_RENDER_PROPS_PROP_ACTOR_H
#define HOP_RENDER_PROPS_PROP_ACTOR_H

#include "render/actor.h"
#include "render/props/prop_art.h"

/* Returns false, having drawn nothing, if it is no actor. */
bool prop_actor_draw(const Pen *pen, const Art *art, const Piece *piece, PropPass passes,
                     double haze);

/* Whatever the actor wears, with the pen at its feet, and in that look but for the prop. */
void prop_actor_draw_worn(const Pen *pen, const Art *art, const Actor *actor, PropLook look);

#endif
