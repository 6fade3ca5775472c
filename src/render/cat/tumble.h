/* The cat in the first part of a fall: knocked back, sinking, or vanishing of its own accord. */
#ifndef HOP_RENDER_CAT_TUMBLE_H
#define HOP_RENDER_CAT_TUMBLE_H

#include "render/cat/cat.h"
#include "run/halt.h"

/* The age at which it begins to shrink away. */
enum { TUMBLE_VANISH = FALL_RETURN - 4 };

/* Where its middle is. */
Vec tumble_place(const Halt *fall, double age);

/* The flash where a hurt cat was struck. It belongs behind what struck it. */
void tumble_draw_impact(const Pen *pen, const Halt *fall, double age, bool calm);

/* `pose` is the one that it had. If `calm`, it stays where it was, and only its looks change. */
void tumble_draw(const Pen *pen, const Halt *fall, const Pose *pose, Scarf scarf, double age,
                 bool calm);

#endif
