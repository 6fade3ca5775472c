/* What marks over a stage are drawn with: they are placed in the world, and sized on the screen. */
#ifndef HOP_RENDER_VIEWS_MARKUP_H
#define HOP_RENDER_VIEWS_MARKUP_H

#include "level/stage.h"
#include "render/views/ui.h"

typedef struct {
    const Ui *ui;
    const Pen *world;
    const Stage *stage;
} Markup;

/* A world point in the Ui's coordinates. */
Vec markup_point(const Markup *markup, Vec point);

/* The length in the world that is `size` of the Ui's units at this zoom. */
double markup_length(const Markup *markup, double size);

#endif
