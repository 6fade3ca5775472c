/* A see-through cat, for the ghost of a best run or of a hint. */
#ifndef HOP_RENDER_APPARITION_H
#define HOP_RENDER_APPARITION_H

#include "play/ghost.h"
#include "render/cat.h"

/* Starts as {0}. */
typedef struct {
    CatMotion motion;
    Canvas scratch;
} Apparition;

/* Moves its limbs as the ghost's are at that frame. */
void apparition_follow(Apparition *apparition, const Ghost *ghost, int32_t frame);

/* Where the ghost was between two frames. Returns false if its run is over by then. */
bool apparition_place(const Ghost *ghost, int32_t before, int32_t now, double blend, Vec *feet);

/* `pen` is the view's. */
void apparition_draw(Apparition *apparition, const Pen *pen, Vec feet, const Pose *pose,
                     double time, double opacity);

void apparition_free(Apparition *apparition);

#endif
