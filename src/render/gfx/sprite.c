#include "render/gfx/sprite.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static bool is_opaque(Colour colour)
{
    return colour >> 24 == 0xff;
}

Sprite sprite_from(const Canvas *canvas)
{
    Sprite sprite = {.width = canvas->width, .height = canvas->height};
    size_t pixel_count = 0;
    for (int y = 0; y < canvas->height; y++) {
        const Colour *row = canvas_row(canvas, y);
        for (int x = 0; x < canvas->width;) {
            const int first = x++;
            if (!row[first])
                continue;
            while (x < canvas->width && row[x] && is_opaque(row[x]) == is_opaque(row[first]))
                x++;
            LIST_PUSH(&sprite.runs, (SpriteRun){(uint16_t)first, (uint16_t)y, (uint16_t)(x - first),
                                                is_opaque(row[first])});
            pixel_count += (size_t)(x - first);
        }
    }
    Colour *pixels = sprite.pixels = mem_alloc(pixel_count, sizeof(Colour));
    for (size_t i = 0; i < sprite.runs.count; i++) {
        const SpriteRun run = sprite.runs.items[i];
        memcpy(pixels, canvas_row(canvas, run.y) + run.x, run.length * sizeof(Colour));
        pixels += run.length;
    }
    return sprite;
}

static void blend(Colour *restrict to, const Colour *restrict from, int count)
{
    for (int i = 0; i < count; i++)
        to[i] = colour_over(from[i], to[i]);
}

void sprite_draw(const Sprite *sprite, Canvas *canvas, int left, int top)
{
    if (left >= canvas->width || top >= canvas->height || left + sprite->width <= 0 ||
        top + sprite->height <= 0)
        return;
    const Colour *pixels = sprite->pixels;
    for (size_t i = 0; i < sprite->runs.count; pixels += sprite->runs.items[i++].length) {
        const SpriteRun run = sprite->runs.items[i];
        const int y = top + run.y;
        const int x = left + run.x;
        const int first = x < 0 ? -x : 0;
        const int end = x + run.length > canvas->width ? canvas->width - x : run.length;
        if (y < 0 || y >= canvas->height || first >= end)
            continue;
        Colour *to = canvas_row(canvas, y) + (x + first);
        if (run.opaque)
            memcpy(to, pixels + first, (size_t)(end - first) * sizeof(Colour));
        else
            blend(to, pixels + first, end - first);
    }
}

void sprite_free(Sprite *sprite)
{
    free(sprite->runs.items);
    free(sprite->pixels);
    *sprite = (Sprite){0};
}
