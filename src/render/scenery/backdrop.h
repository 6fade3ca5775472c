/* All that is not the stage: the sky, far scenery, clouds, the sea of clouds and the weather. */
#ifndef HOP_RENDER_SCENERY_BACKDROP_H
#define HOP_RENDER_SCENERY_BACKDROP_H

#include "level/theme.h"
#include "render/view.h"

enum { BACKDROP_VARIANTS = 5, SEA_ROWS = 3 };

/* Made for one size and theme. Starts as {0}. */
typedef struct {
    bool plain;
    Sprite *sky, *clouds[BACKDROP_VARIANTS], *far[BACKDROP_VARIANTS], *sea[SEA_ROWS];
} Backdrop;

typedef struct {
    const Theme *theme;
    double x;        /* of the view's centre */
    double altitude; /* how far the view is above its lowest */
    double time;
    bool plain; /* only the sky, so that nothing can be taken for part of the stage */
    bool calm;  /* no weather */
} Outlook;

void backdrop_draw_behind(Backdrop *backdrop, DrawList *list, Outlook outlook);
void backdrop_draw_in_front(const Backdrop *backdrop, DrawList *list, Outlook outlook);

/* Also call it when the theme changes. */
void backdrop_free(Backdrop *backdrop);

#endif
