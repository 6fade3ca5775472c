/* The pieces that move or change, drawn afresh each frame between two ticks. */
#ifndef HOP_RENDER_ACTORS_H
#define HOP_RENDER_ACTORS_H

#include "render/terrain.h"
#include "run/play.h"

/* What their animations remember. Starts as {0}. */
typedef struct {
    float flags_raised[MAX_FLAGS];
    double sail_angle, sail_speed;
    Vec sprang_at;
    double spring_wobble; /* from 1, at the launch, to 0 */
    PieceList visible;
} Actors;

/* Puts them as they are in this state, with no animation under way. */
void actors_reset(Actors *actors, const Play *play);
void actors_tick(Actors *actors, const Play *play);

/* Call these in this order, with the terrain and then the cat between them. */
void actors_draw_air(Actors *actors, const Pen *pen, const Art *art);
void actors_draw(const Actors *actors, const Pen *pen, const Art *art, const Play *play,
                 double blend);
void actors_draw_storms(const Actors *actors, const Pen *pen, const Art *art);

/* How far a piece is from where it is written, between two ticks. */
Vec actors_offset(const Piece *piece, const Play *play, double blend);

void actors_free(Actors *actors);

#endif
