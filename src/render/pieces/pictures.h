/* Draws any piece, by the table of pictures. */
#ifndef HOP_RENDER_PIECES_PICTURES_H
#define HOP_RENDER_PIECES_PICTURES_H

#include "render/pieces/art.h"
#include "run/direction.h"

/* The pieces whose pictures the pen may see, in the order to draw them. */
void piece_list_visible(PieceList *list, const Pen *pen, const Stage *stage);

/* Actors can be anywhere, so the index cannot list them. */
void piece_list_add_cast(PieceList *list, const Cast *cast);

/* From one layer to another, both included. */
void pictures_draw(const PieceList *list, const Pen *pen, const Art *art, Layer first, Layer last);

Drawing picture_draw_icon;

/* `memories` starts as NULLs, and each is then the caller's to free. Call it first with `cut`. */
void pictures_animate(void *memories[TYPE_COUNT], const Play *play, bool cut);

#endif
