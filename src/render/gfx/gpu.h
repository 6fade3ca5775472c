/* The presenter for SDL's accelerated renderers. A sprite is baked on the GPU, and kept there as
 * textures for as long as anything else holds it. Other shapes are sent as triangles. */
#ifndef HOP_RENDER_GFX_GPU_H
#define HOP_RENDER_GFX_GPU_H

#include <SDL.h>

#include "render/gfx/draw_list.h"

typedef struct Gpu Gpu;

/* NULL if the renderer cannot blend as this needs, or draw to a texture. */
Gpu *gpu_create(SDL_Renderer *renderer);
void gpu_free(Gpu *gpu);

/* On the renderer's output, which is left to be presented. Returns false, with nothing drawn, if a
 * texture could not be made. */
bool gpu_draw(Gpu *gpu, const DrawList *list);

/* For when the renderer has lost them. Each is made again when it is next needed. */
void gpu_forget_textures(Gpu *gpu);

#endif
