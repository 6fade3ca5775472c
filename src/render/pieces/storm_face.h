/* A storm's face. While the front is out of view it peeps in on a small cloud of its own, the
 * herald, and it grows into its place as the front arrives. */
#ifndef HOP_RENDER_PIECES_STORM_FACE_H
#define HOP_RENDER_PIECES_STORM_FACE_H

#include "render/pieces/storm_art.h"

typedef struct {
    Vec at;
    double size;  /* 1 on the storm itself */
    double depth; /* of the front into the view: negative until it is there */
    bool shown;
} StormFace;

StormFace storm_face(const Pen *pen, const Art *art, const Piece *storm);

/* The cloud goes between these two. */
void storm_draw_herald(const Pen *pen, const Art *art, const Piece *storm, StormFace face);
void storm_draw_face(const Pen *pen, const Art *art, const Piece *storm, StormFace face);

#endif
