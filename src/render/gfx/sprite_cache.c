/* What is used goes in the young table. When that is full it becomes the old one, and whatever was
 * still in the old one is dropped. */
#include "render/gfx/sprite_cache.h"

#include <stdlib.h>

#include "base/memory.h"

enum { SLOTS = 4096, MOST_ENTRIES = SLOTS / 2, MOST_PIXELS = 8 * 1024 * 1024 };

/* Where the key is, or would go. No key is 0. */
static Cached *slot_for(const CacheGeneration *generation, uint64_t key)
{
    uint64_t slot = key >> 1;
    while (generation->slots[slot % SLOTS].key && generation->slots[slot % SLOTS].key != key)
        slot++;
    return &generation->slots[slot % SLOTS];
}

static void forget(CacheGeneration *generation)
{
    for (int i = 0; generation->slots && i < SLOTS; i++)
        sprite_release(generation->slots[i].sprite);
    free(generation->slots);
    *generation = (CacheGeneration){0};
}

static int64_t pixels_of(const Sprite *sprite)
{
    return sprite ? (int64_t)sprite->width * sprite->height : 0;
}

Cached *sprite_cache_find(SpriteCache *cache, uint64_t key)
{
    CacheGeneration *young = &cache->young;
    key |= 1;
    if (young->count >= MOST_ENTRIES || young->pixels >= MOST_PIXELS) {
        forget(&cache->old);
        cache->old = *young;
        *young = (CacheGeneration){0};
    }
    if (!young->slots)
        young->slots = mem_alloc(SLOTS, sizeof(Cached));
    Cached *entry = slot_for(young, key);
    if (entry->key)
        return entry;
    const Cached *before = cache->old.slots ? slot_for(&cache->old, key) : NULL;
    *entry = before && before->key ? *before : (Cached){.key = key, .advance = -1};
    young->count++;
    young->pixels += pixels_of(sprite_hold(entry->sprite));
    return entry;
}

void sprite_cache_fill(SpriteCache *cache, Cached *entry, Sprite *sprite, int left, int top)
{
    *entry = (Cached){entry->key, true, sprite, left, top, entry->advance};
    cache->young.pixels += pixels_of(sprite);
}

void sprite_cache_free(SpriteCache *cache)
{
    forget(&cache->young);
    forget(&cache->old);
}
