/* A list's shapes as triangles. SDL's renderers do not anti-alias, so each shape has a fringe, a
 * pixel wide, that fades to nothing. */
#ifndef HOP_RENDER_GFX_MESH_H
#define HOP_RENDER_GFX_MESH_H

#include <SDL.h>

#include "render/gfx/draw_list.h"
#include "render/gfx/outline.h"

/* Starts as {0}. */
typedef struct {
    struct {
        SDL_Vertex *items;
        size_t count, capacity;
    } vertices;
    Triangles triangles;
    Outline outline, spare; /* working memory, like the corners */
    Corners corners;
} Mesh;

/* Adds a box, a polygon or a disc. `page` is the part of the list that the mesh is to show. */
void mesh_add(Mesh *mesh, const DrawList *list, const DrawItem *item, PixelBox page);
void mesh_free(Mesh *mesh);

static inline SDL_Color colour_for_sdl(Colour colour)
{
    return (SDL_Color){(Uint8)(colour >> 16), (Uint8)(colour >> 8), (Uint8)colour,
                       (Uint8)(colour >> 24)};
}

#endif
