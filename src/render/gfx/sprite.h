/* A finished picture, packed as runs of pixels. Clear pixels are left out and opaque ones are
 * copied, so only the soft edges cost any blending. Starts as {0}, which draws nothing. */
#ifndef HOP_RENDER_GFX_SPRITE_H
#define HOP_RENDER_GFX_SPRITE_H

#include <stdbool.h>
#include <stddef.h>

#include "render/gfx/canvas.h"

typedef struct {
    uint16_t x, y, length;
    bool opaque;
} SpriteRun;

typedef struct {
    int width, height;
    struct {
        SpriteRun *items;
        size_t count, capacity;
    } runs;
    Colour *pixels;
} Sprite;

Sprite sprite_from(const Canvas *canvas);
void sprite_draw(const Sprite *sprite, Canvas *canvas, int left, int top);
void sprite_free(Sprite *sprite);

#endif
