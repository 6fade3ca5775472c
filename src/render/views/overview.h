/* A whole stage in one picture, with what the solver found in it. */
#ifndef HOP_RENDER_VIEWS_OVERVIEW_H
#define HOP_RENDER_VIEWS_OVERVIEW_H

#include "render/renderer.h"
#include "render/views/annotations.h"

/* A size at which it can be read. */
void overview_size(const Stage *stage, int *width, int *height);

/* `play` is at its start. A `path` is drawn in place of the solver's route. With no verdict there
 * are no labels either. */
void overview_draw(const Renderer *renderer, DrawList *list, const Play *play,
                   const Verdict *verdict, const Trail *path);

#endif
