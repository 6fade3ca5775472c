/* Draws the whole screen: the scene, and over it whatever the app is showing. */
#ifndef HOP_RENDER_RENDERER_H
#define HOP_RENDER_RENDERER_H

#include "render/scene.h"
#include "render/views/ui.h"
#include "screens/app.h"

typedef struct {
    Scene *scene;
    Font *font;
    const KeyNames *keys;
} Renderer;

/* It takes the font over, and `keys` must outlive it. */
void renderer_open(Renderer *renderer, Font *font, const KeyNames *keys);
void renderer_close(Renderer *renderer);

/* For the app, which lays its screens out by it until the renderer is closed. */
Ruler renderer_ruler(const Renderer *renderer);

Ui renderer_ui(const Renderer *renderer, DrawList *list, double scale);

/* The stage in play, with its HUD. */
void renderer_draw_play(const Renderer *renderer, DrawList *list, const Play *play, double blend);

/* The cat, to fill a small square. */
void renderer_draw_icon(DrawList *list);

/* Call after each of the app's ticks in which the world moved. */
void renderer_tick(const Renderer *renderer, const App *app);

void renderer_draw_app(const Renderer *renderer, DrawList *list, const App *app, double blend);

#endif
