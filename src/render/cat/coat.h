/* The colours and the outline that the parts of the cat share. */
#ifndef HOP_RENDER_CAT_COAT_H
#define HOP_RENDER_CAT_COAT_H

#include "render/gfx/pen.h"

#define FUR RGB(0xf29a3aU)
#define FAR_FUR RGB(0xd97f28U)
#define STRIPE RGB(0xcf6f1fU)
#define LINE RGB(0x8a4a1fU)
#define BIB RGB(0xfff3dfU)
#define EYE RGB(0x3a2a2aU)
#define LINE_WIDTH 2.1

static inline void coat_draw_ellipse(const Pen *pen, Vec centre, double x_radius, double y_radius)
{
    draw_ellipse(pen, centre.x, centre.y, x_radius + LINE_WIDTH / 2, y_radius + LINE_WIDTH / 2,
                 LINE);
    draw_ellipse(pen, centre.x, centre.y, x_radius - LINE_WIDTH / 2, y_radius - LINE_WIDTH / 2,
                 FUR);
}

#endif
