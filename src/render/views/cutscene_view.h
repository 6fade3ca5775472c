/* A cutscene: the world between black bars, with its words. */
#ifndef HOP_RENDER_VIEWS_CUTSCENE_VIEW_H
#define HOP_RENDER_VIEWS_CUTSCENE_VIEW_H

#include "render/scene.h"
#include "render/views/ui.h"
#include "screens/screen.h"

/* The scene's extras must name the screening. */
void cutscene_draw(Scene *scene, const Ui *ui, const Screening *screening, double blend);

/* Fades in whatever has just followed a cutscene of that screen's. */
void cutscene_draw_curtain(DrawList *list, const Screen *screen);

#endif
