/* A see-through cat, for the ghost of a best run, a gold route or a hint. */
#ifndef HOP_RENDER_CAT_GHOST_VIEW_H
#define HOP_RENDER_CAT_GHOST_VIEW_H

#include "render/cat/cat.h"
#include "run/ghost.h"

/* Starts as {0}. */
typedef struct {
    CatMotion motion;
} GhostView;

/* Moves its limbs as the ghost's are at that frame. */
void ghost_view_follow(GhostView *ghost_view, const Ghost *ghost, const Stage *stage,
                       int32_t frame);

/* Where the ghost was between two frames. Returns false if its run is over by then. */
bool ghost_view_place(const Ghost *ghost, int32_t before, int32_t now, double blend, Vec *feet);

/* `pen` is the view's. */
void ghost_view_draw(const Pen *pen, Vec feet, const Pose *pose, double time, double opacity);
void ghost_view_draw_gold(const Pen *pen, Vec feet, const Pose *pose, double time, bool calm);

/* For one that must show from afar, and that nobody could take for the player's cat. */
void ghost_view_draw_in_colour(const Pen *pen, Vec feet, const Pose *pose, double time);

#endif
