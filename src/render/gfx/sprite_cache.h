/* Sprites kept by a key, until they have gone unused for a while. Starts as {0}. */
#ifndef HOP_RENDER_GFX_SPRITE_CACHE_H
#define HOP_RENDER_GFX_SPRITE_CACHE_H

#include "render/gfx/draw_list.h"

typedef struct {
    uint64_t key;
    bool made; /* the sprite has been, though it may be NULL */
    Sprite *sprite;
    int left, top; /* from the point that it is drawn at */
    int advance;   /* of text; -1 until it is known */
} Cached;

typedef struct {
    Cached *slots;
    size_t count;
    int64_t pixels;
} CacheGeneration;

typedef struct {
    CacheGeneration young, old;
} SpriteCache;

/* A new entry if there is none. The pointer is good until the next call. */
Cached *sprite_cache_find(SpriteCache *cache, uint64_t key);

/* Gives the entry that was last found its sprite, which the cache takes over. */
void sprite_cache_fill(SpriteCache *cache, Cached *entry, Sprite *sprite, int left, int top);

void sprite_cache_free(SpriteCache *cache);

#endif
