/* Where and when the backdrop is seen from. */
#ifndef HOP_RENDER_SCENERY_OUTLOOK_H
#define HOP_RENDER_SCENERY_OUTLOOK_H

#include "level/stage.h"
#include "render/view.h"

typedef struct {
    const Stage *stage;
    const Theme *theme;
    View view; /* unless it is scenic there is only the sky, which cannot be taken for the stage */
    Vec shift; /* that parallax follows: the view's x, and how far it is above its lowest */
    double time;
    bool calm;   /* no weather */
    bool remote; /* only the far tiers: beside a map, the near ones would be taken for part of it */
} Outlook;

#endif
