/* A whole stage in one picture, with what the solver found in it. */
#ifndef HOP_RENDER_VIEWS_OVERVIEW_H
#define HOP_RENDER_VIEWS_OVERVIEW_H

#include "playtest/playtest.h"
#include "render/renderer.h"
#include "render/views/annotations.h"

/* A size at which it can be read. */
void overview_size(const Stage *stage, int *width, int *height);

/* What is drawn over the stage. Any can be NULL. */
typedef struct {
    const Verdict *verdict;   /* with neither this nor a playtest there are no labels */
    const Trail *path;        /* in place of the solver's route */
    const Playtest *playtest; /* its falls */
    const char *player;       /* whose those are */
} Overlays;

/* `play` is at its start. */
void overview_draw(const Renderer *renderer, DrawList *list, const Play *play, Overlays overlays);

#endif
