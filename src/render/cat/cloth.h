/* What each scarf is made of: its cut, its colours and its pattern. */
#ifndef HOP_RENDER_CAT_CLOTH_H
#define HOP_RENDER_CAT_CLOTH_H

#include "render/gfx/pen.h"
#include "save/scarves.h"

#define CLOTH_TEAL RGB(0x2aa6a0U)
#define CLOTH_BRIGHT RGB(0x5ff5e2U)

/* What takes the place of its colours, each from 0 to 1. They look the same on every scarf. */
typedef struct {
    double pale, flash;
} Wash;

/* In the cat's grid: the collar with a pen at the neck, and the loose end with one at the knot. */
void cloth_draw(const Pen *neck, const Pen *loose, Scarf scarf, Wash wash);

/* By itself, about 55 wide and 42 high round the pen's origin, with y down. */
void cloth_draw_sample(const Pen *pen, Scarf scarf, Wash wash);

/* Of the wake that a pounce leaves. */
Colour cloth_wake_colour(Scarf scarf);

#endif
