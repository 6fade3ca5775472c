#include "render/gfx/gpu.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/gfx/mesh.h"
#include "render/gfx/raster.h"

enum {
    LARGEST_PAGE = 2048, /* a larger sprite is several textures, as is one past the GPU's limit */
    GLOW_SIZE = 256,
    MOST_SPARES = 32,
};

typedef struct {
    PixelBox box; /* of its sprite */
    SDL_Texture *texture;
    bool is_target;
} Page;

typedef struct {
    Page *items;
    size_t count, capacity;
} Pages;

typedef struct {
    Sprite *sprite;
    Pages pages;
} Held;

struct Gpu {
    SDL_Renderer *renderer;
    SDL_BlendMode blend;
    int page_size;
    struct {
        Held *items; /* by their sprites' slots */
        size_t count, capacity;
    } held;
    Pages spares; /* of sprites that have gone: terrain and ghosts soon want the same size again */
    Sprite *glow;
    Mesh mesh;
};

static Sprite *make_glow(int size)
{
    Canvas canvas = canvas_create(size, size);
    raster_glow(&canvas, (Vec){size / 2.0, size / 2.0}, size / 2.0, WHITE);
    Sprite *glow = sprite_from_canvas(&canvas);
    canvas_free(&canvas);
    return glow;
}

Gpu *gpu_create(SDL_Renderer *renderer)
{
    /* Colours have their alpha multiplied in, so baking a translucent shape applies it once. */
    const SDL_BlendMode blend = SDL_ComposeCustomBlendMode(
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
        SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || !(info.flags & SDL_RENDERER_ACCELERATED) ||
        !(info.flags & SDL_RENDERER_TARGETTEXTURE) ||
        SDL_SetRenderDrawBlendMode(renderer, blend) != 0)
        return NULL;
    const int limit = SDL_min(info.max_texture_width, info.max_texture_height);
    const int page_size = limit > 0 && limit < LARGEST_PAGE ? limit : LARGEST_PAGE;
    Gpu *gpu = mem_alloc(1, sizeof *gpu);
    *gpu = (Gpu){renderer, blend, page_size, .glow = make_glow(SDL_min(GLOW_SIZE, page_size))};
    return gpu;
}

static void destroy_pages(Pages *pages)
{
    for (size_t i = 0; i < pages->count; i++)
        SDL_DestroyTexture(pages->items[i].texture);
    free(pages->items);
    *pages = (Pages){0};
}

static void keep_spare(Gpu *gpu, Page page)
{
    Pages *spares = &gpu->spares;
    if (spares->count == MOST_SPARES) {
        SDL_DestroyTexture(spares->items[0].texture);
        SDL_memmove(spares->items, spares->items + 1, --spares->count * sizeof(Page));
    }
    LIST_PUSH(spares, page);
}

static void let_go(Gpu *gpu, size_t slot)
{
    Held *held = &gpu->held.items[slot];
    if (held->pages.count == 1 && held->pages.items[0].is_target)
        keep_spare(gpu, held->pages.items[--held->pages.count]);
    destroy_pages(&held->pages);
    sprite_release(held->sprite);
    if (slot < --gpu->held.count) {
        *held = gpu->held.items[gpu->held.count];
        held->sprite->gpu_slot = slot;
    }
}

void gpu_forget_textures(Gpu *gpu)
{
    while (gpu->held.count)
        let_go(gpu, gpu->held.count - 1);
    destroy_pages(&gpu->spares);
}

void gpu_free(Gpu *gpu)
{
    if (!gpu)
        return;
    gpu_forget_textures(gpu);
    free(gpu->held.items);
    sprite_release(gpu->glow);
    mesh_free(&gpu->mesh);
    free(gpu);
}

/* NULL if it has not been baked. */
static const Pages *pages_of(const Gpu *gpu, const Sprite *sprite)
{
    const size_t slot = sprite->gpu_slot;
    return slot < gpu->held.count && gpu->held.items[slot].sprite == sprite
               ? &gpu->held.items[slot].pages
               : NULL;
}

static void send_mesh(Gpu *gpu)
{
    Mesh *mesh = &gpu->mesh;
    if (mesh->triangles.count)
        SDL_RenderGeometry(gpu->renderer, NULL, mesh->vertices.items, (int)mesh->vertices.count,
                           mesh->triangles.items, (int)mesh->triangles.count);
    mesh->vertices.count = mesh->triangles.count = 0;
}

static void copy_texture(Gpu *gpu, SDL_Texture *texture, SDL_FRect to, Colour tint)
{
    const SDL_Color colour = colour_for_sdl(tint);
    send_mesh(gpu);
    SDL_SetTextureColorMod(texture, colour.r, colour.g, colour.b);
    SDL_SetTextureAlphaMod(texture, colour.a);
    SDL_RenderCopyF(gpu->renderer, texture, NULL, &to);
}

static void draw_sprite(Gpu *gpu, const DrawItem *item, PixelBox shown)
{
    const Pages *pages = pages_of(gpu, item->sprite);
    const PixelBox place = pixel_box_within(item->box, shown);
    for (size_t i = 0; i < pages->count; i++) {
        const PixelBox box = pages->items[i].box;
        copy_texture(gpu, pages->items[i].texture,
                     (SDL_FRect){(float)(place.left + box.left), (float)(place.top + box.top),
                                 (float)(box.right - box.left), (float)(box.bottom - box.top)},
                     item->colour);
    }
}

static void draw_glow(Gpu *gpu, const DrawItem *item, PixelBox shown)
{
    const Vec centre = item->round.centre;
    const double radius = item->round.radius;
    copy_texture(gpu, pages_of(gpu, gpu->glow)->items[0].texture,
                 (SDL_FRect){(float)(centre.x - radius - shown.left),
                             (float)(centre.y - radius - shown.top), (float)(2 * radius),
                             (float)(2 * radius)},
                 item->colour);
}

/* Fills `target` with the part of the list that is `shown`. Its sprites have all been baked. */
static bool draw_list(Gpu *gpu, const DrawList *list, PixelBox shown, SDL_Texture *target)
{
    if (SDL_SetRenderTarget(gpu->renderer, target) != 0)
        return false;
    SDL_SetRenderDrawColor(gpu->renderer, 0, 0, 0, target ? 0 : SDL_ALPHA_OPAQUE);
    SDL_RenderClear(gpu->renderer);
    for (size_t i = 0; i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        if (!pixel_boxes_meet(item->box, shown))
            continue;
        if (item->kind == DRAW_SPRITE)
            draw_sprite(gpu, item, shown);
        else if (item->kind == DRAW_GLOW)
            draw_glow(gpu, item, shown);
        else
            mesh_add(&gpu->mesh, list, item, shown);
    }
    send_mesh(gpu);
    return true;
}

static SDL_Texture *take_texture(Gpu *gpu, int width, int height, bool is_target)
{
    Pages *spares = &gpu->spares;
    for (size_t i = 0; is_target && i < spares->count; i++) {
        const Page spare = spares->items[i];
        if (spare.box.right == width && spare.box.bottom == height) {
            spares->items[i] = spares->items[--spares->count];
            return spare.texture;
        }
    }
    SDL_Texture *texture = SDL_CreateTexture(
        gpu->renderer, SDL_PIXELFORMAT_ARGB8888,
        is_target ? SDL_TEXTUREACCESS_TARGET : SDL_TEXTUREACCESS_STATIC, width, height);
    if (!texture)
        return NULL;
    SDL_SetTextureBlendMode(texture, gpu->blend);
    /* Never for a spare: SDL's OpenGL renderer binds it and forgets that it has, so the next glow
     * would be drawn with the wrong texture. */
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    return texture;
}

static bool upload(const Packed *pixels, Page page)
{
    Canvas canvas = canvas_create(page.box.right - page.box.left, page.box.bottom - page.box.top);
    packed_draw(pixels, &canvas, -page.box.left, -page.box.top, WHITE);
    const int status =
        SDL_UpdateTexture(page.texture, NULL, canvas.pixels, canvas.stride * (int)sizeof(Colour));
    canvas_free(&canvas);
    return status == 0;
}

static bool add_page(Gpu *gpu, Pages *pages, const Sprite *sprite, int left, int top)
{
    const int width = SDL_min(gpu->page_size, sprite->width - left);
    const int height = SDL_min(gpu->page_size, sprite->height - top);
    const bool is_target = !sprite_has_pixels(sprite);
    const Page page = {{left, top, left + width, top + height},
                       take_texture(gpu, width, height, is_target),
                       is_target};
    if (!page.texture)
        return false;
    LIST_PUSH(pages, page);
    if (sprite == gpu->glow)
        SDL_SetTextureScaleMode(page.texture, SDL_ScaleModeLinear);
    return is_target ? draw_list(gpu, &sprite->recipe, page.box, page.texture)
                     : upload(&sprite->pixels, page);
}

static bool bake(Gpu *gpu, Sprite *sprite)
{
    Pages pages = {0};
    for (int top = 0; top < sprite->height; top += gpu->page_size) {
        for (int left = 0; left < sprite->width; left += gpu->page_size) {
            if (!add_page(gpu, &pages, sprite, left, top)) {
                destroy_pages(&pages);
                return false;
            }
        }
    }
    sprite->gpu_slot = gpu->held.count;
    LIST_PUSH(&gpu->held, (Held){sprite_hold(sprite), pages});
    return true;
}

/* All baking comes first, so that the frame itself is one unbroken pass. */
static bool bake_all_in(Gpu *gpu, const DrawList *list)
{
    for (size_t i = 0; i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        if (item->kind != DRAW_SPRITE && item->kind != DRAW_GLOW)
            continue;
        Sprite *sprite = item->kind == DRAW_GLOW ? gpu->glow : item->sprite;
        if (!pages_of(gpu, sprite) && !(bake_all_in(gpu, &sprite->recipe) && bake(gpu, sprite)))
            return false;
    }
    return true;
}

bool gpu_draw(Gpu *gpu, const DrawList *list)
{
    for (size_t slot = gpu->held.count; slot-- > 0;) {
        const Sprite *sprite = gpu->held.items[slot].sprite;
        if (sprite->holders == 1)
            let_go(gpu, slot);
    }
    if (bake_all_in(gpu, list))
        return draw_list(gpu, list, (PixelBox){0, 0, list->width, list->height}, NULL);
    SDL_SetRenderTarget(gpu->renderer, NULL);
    return false;
}
