#include "render/gfx/draw_list.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

void draw_list_restart(DrawList *list, int width, int height)
{
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].kind == DRAW_SPRITE)
            sprite_release(list->items[i].sprite);
    }
    list->count = list->points.count = list->outline_start = 0;
    list->width = width;
    list->height = height;
}

void draw_list_free(DrawList *list)
{
    draw_list_restart(list, 0, 0);
    free(list->items);
    free(list->points.items);
    *list = (DrawList){0};
}

static PixelBox pixels_touched(const DrawList *list, Vec low, Vec high)
{
    return (PixelBox){(int)clamp(low.x, 0, list->width), (int)clamp(low.y, 0, list->height),
                      (int)ceil(clamp(high.x, 0, list->width)),
                      (int)ceil(clamp(high.y, 0, list->height))};
}

static bool is_empty(PixelBox box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

void draw_list_add_box(DrawList *list, PixelBox box, Colour colour)
{
    box = pixels_touched(list, (Vec){box.left, box.top}, (Vec){box.right, box.bottom});
    if (colour && !is_empty(box))
        LIST_PUSH(list, (DrawItem){.kind = DRAW_BOX, .colour = colour, .box = box});
}

void draw_list_tint(DrawList *list, Colour colour)
{
    draw_list_add_box(list, (PixelBox){0, 0, list->width, list->height}, colour);
}

void draw_list_add_round(DrawList *list, DrawKind kind, Vec centre, double radius, Colour colour)
{
    const PixelBox box = pixels_touched(list, vec_add(centre, (Vec){-radius, -radius}),
                                        vec_add(centre, (Vec){radius, radius}));
    if (colour && radius > 0 && !is_empty(box))
        LIST_PUSH(list, (DrawItem){kind, colour, box, .round = {centre, radius}});
}

void draw_list_add_polygon(DrawList *list, Colour colour, Colour lowest)
{
    const size_t first = list->outline_start;
    const size_t count = list->points.count - first;
    Vec low = {INFINITY, INFINITY};
    Vec high = {-INFINITY, -INFINITY};
    for (size_t i = 0; i < count; i++) {
        const Vec point = list->points.items[first + i];
        low = (Vec){point.x < low.x ? point.x : low.x, point.y < low.y ? point.y : low.y};
        high = (Vec){point.x > high.x ? point.x : high.x, point.y > high.y ? point.y : high.y};
    }
    const PixelBox box = pixels_touched(list, low, high);
    if (count < 3 || !(colour | lowest) || is_empty(box) || high.y <= low.y) {
        list->points.count = first;
        return;
    }
    DrawItem item = {DRAW_POLYGON, colour, box,
                     .polygon = {(uint32_t)first, (uint32_t)count, lowest}};
    if (colour != lowest) { /* the box may hold only a part of the shading */
        item.colour = colour_mix(colour, lowest, (box.top - low.y) / (high.y - low.y));
        item.polygon.lowest = colour_mix(colour, lowest, (box.bottom - low.y) / (high.y - low.y));
    }
    LIST_PUSH(list, item);
    list->outline_start = list->points.count;
}

void draw_list_add_sprite(DrawList *list, Sprite *sprite, int left, int top, Colour tint)
{
    if (!sprite || !tint)
        return;
    const PixelBox box = {left, top, left + sprite->width, top + sprite->height};
    LIST_PUSH(list, (DrawItem){DRAW_SPRITE, tint, box, .sprite = sprite_hold(sprite)});
}

void draw_list_add_whole(DrawList *list, DrawList *part, int left, int top, Colour tint)
{
    Sprite *sprite = sprite_from_list(part);
    draw_list_add_sprite(list, sprite, left, top, tint);
    sprite_release(sprite);
}

static uint64_t hash_number(uint64_t hash, double number)
{
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    return hash_mix(hash, bits);
}

static uint64_t hash_vec(uint64_t hash, Vec vec)
{
    return hash_number(hash_number(hash, vec.x), vec.y);
}

uint64_t draw_list_hash(const DrawList *list)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < list->count; i++) {
        const DrawItem *item = &list->items[i];
        if (item->kind == DRAW_SPRITE)
            return UNKNOWN_PICTURE;
        const PixelBox box = item->box;
        hash = hash_mix(hash, (uint64_t)item->kind << 32 | item->colour);
        if (item->kind == DRAW_BOX)
            hash =
                hash_values(hash, (const int64_t[]){box.left, box.top, box.right, box.bottom}, 4);
        else if (item->kind == DRAW_POLYGON)
            hash = hash_mix(hash, (uint64_t)item->polygon.count << 32 | item->polygon.lowest);
        else
            hash = hash_number(hash_vec(hash, item->round.centre), item->round.radius);
    }
    for (size_t i = 0; i < list->points.count; i++)
        hash = hash_vec(hash, list->points.items[i]);
    return hash | 1;
}

void draw_list_recolour(DrawList *list, Colour (*change)(Colour))
{
    for (size_t i = 0; i < list->count; i++) {
        DrawItem *item = &list->items[i];
        item->colour = change(item->colour);
        if (item->kind == DRAW_POLYGON)
            item->polygon.lowest = change(item->polygon.lowest);
    }
}

static Sprite *sprite_create(int width, int height)
{
    Sprite *sprite = mem_alloc(1, sizeof *sprite);
    *sprite = (Sprite){.width = width, .height = height, .holders = 1};
    return sprite;
}

Sprite *sprite_from_list(DrawList *list)
{
    if (!list->count || list->width <= 0 || list->height <= 0) {
        draw_list_free(list);
        return NULL;
    }
    Sprite *sprite = sprite_create(list->width, list->height);
    sprite->recipe = *list;
    *list = (DrawList){0};
    return sprite;
}

Sprite *sprite_from_canvas(const Canvas *canvas)
{
    if (canvas->width <= 0 || canvas->height <= 0)
        return NULL;
    Sprite *sprite = sprite_create(canvas->width, canvas->height);
    packed_add_rows(&sprite->pixels, canvas);
    return sprite;
}

Sprite *sprite_painted(int width, int height, void (*paint)(Canvas *row, int y, const void *what),
                       const void *what)
{
    if (width <= 0 || height <= 0)
        return NULL;
    Sprite *sprite = sprite_create(width, height);
    Canvas row = canvas_create(width, 1);
    for (int y = 0; y < height; y++) {
        canvas_clear(&row);
        paint(&row, y, what);
        packed_add_rows(&sprite->pixels, &row);
    }
    canvas_free(&row);
    return sprite;
}

Sprite *sprite_hold(Sprite *sprite)
{
    if (sprite)
        sprite->holders++;
    return sprite;
}

void sprite_release(Sprite *sprite)
{
    if (!sprite || --sprite->holders > 0)
        return;
    draw_list_free(&sprite->recipe);
    packed_free(&sprite->pixels);
    free(sprite);
}
