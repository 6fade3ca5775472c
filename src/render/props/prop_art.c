#include "render/props/prop_art.h"

#include "base/memory.h"
#include "render/props/motion.h"

enum { FINE = 16 };

typedef struct {
    const Art *art;
    const PropLook *look;
    uint64_t key; /* of the prop in these colours */
    Colour colours[PROP_MAX_INKS];
} Painting;

static void mix_colours(Painting *painting)
{
    const Prop *prop = painting->look->prop;
    const Colour *hues = painting->art->theme->hues;
    Colour *colours = painting->colours;
    for (size_t i = 0; i < prop->inks.count; i++) {
        const Ink *ink = &prop->inks.items[i];
        if (ink->kind == INK_MIXED)
            colours[i] = colour_mix(colours[ink->from], colours[ink->to], ink->share);
        else
            colours[i] = ink->kind == INK_HUE ? hues[ink->hue] : ink->colour;
    }
    const Colour sky = colour_mix(hues[HUE_HAZE], hues[HUE_SKY_MIDDLE], 0.6);
    painting->key = prop->hash;
    for (size_t i = 0; i < prop->inks.count; i++) {
        if (painting->look->haze > 0) {
            const Colour alpha = colours[i] >> 24;
            colours[i] = colour_mix(colours[i], colour_scaled(sky, alpha + (alpha >> 7)),
                                    painting->look->haze);
        }
        painting->key = hash_mix(painting->key, colours[i]);
    }
}

/* Where it falls on the pen's list, with a pixel to spare. */
static Area pixels_of(const Pen *pen, Bounds bounds)
{
    const Frame frame = {{pen->origin.x, pen->origin.y},
                         {pen->x_axis.x, pen->x_axis.y},
                         {pen->y_axis.x, pen->y_axis.y}};
    const Bounds placed = bounds_placed(frame, bounds);
    return area_grown((Area){placed.left, placed.right, placed.bottom, placed.top}, 1);
}

/* How many pixels out of sight it is; below 0 if it is in sight. */
static double distance_off(const DrawList *list, Area pixels)
{
    return fmax(fmax(-pixels.right, pixels.left - list->width),
                fmax(-pixels.top, pixels.bottom - list->height));
}

static bool is_within(const Pen *pen, Bounds bounds, int64_t margin)
{
    return distance_off(pen->list, pixels_of(pen, bounds)) < (double)margin;
}

static void draw_shape(const Pen *pen, const Painting *painting, const PropShape *shape)
{
    const Spot *spots = painting->look->prop->spots.items + shape->figure.first;
    const Colour highest = painting->colours[shape->ink];
    const Colour lowest = painting->colours[shape->lowest_ink];
    Pen own = pen_faded(pen, shape->opacity);
    if (shape->figure.kind == FIGURE_POLYGON) {
        for (size_t i = 0; i < shape->figure.count; i++)
            path_to(&own, spots[i].x, spots[i].y);
        path_shade(&own, highest, lowest);
        return;
    }
    own.origin = pen_to_pixels(pen, (Vec){spots[0].x, spots[0].y});
    const Vec back = {-own.origin.x, -own.origin.y};
    own.x_axis = vec_add(pen_to_pixels(pen, (Vec){spots[1].x, spots[1].y}), back);
    own.y_axis = vec_add(pen_to_pixels(pen, (Vec){spots[2].x, spots[2].y}), back);
    if (shape->figure.kind == FIGURE_GLOW) {
        draw_glow(&own, 0, 0, 1, highest);
    } else if (highest == lowest) {
        draw_circle(&own, 0, 0, 1, highest);
    } else {
        path_arc(&own, (Vec){0, 0}, (Vec){1, 1}, 0, TURN);
        path_shade(&own, highest, lowest);
    }
}

static void draw_run(const Pen *pen, const Painting *painting, const PropStep *run)
{
    const PropShape *shapes = painting->look->prop->shapes.items;
    for (size_t i = run->first; i < run->end; i++) {
        if (is_within(pen, shapes[i].bounds, 0))
            draw_shape(pen, painting, &shapes[i]);
    }
}

/* `pen` has its origin measured from the tile's corner, which is at `corner` on its list. */
static void draw_tile(const Pen *pen, const Painting *painting, const PropStep *run, Point corner,
                      Point size)
{
    const double numbers[] = {pen->origin.x, pen->origin.y, pen->x_axis.x,
                              pen->x_axis.y, pen->y_axis.x, pen->y_axis.y};
    uint64_t key =
        hash_values(painting->key, (const int64_t[]){(int64_t)run->first, size.x, size.y}, 3);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        key = hash_mix(key, (uint64_t)llround(numbers[i] * 4096));
    /* Each is made at its own distance from the view, so that few fall in the same frame. */
    const double off =
        distance_off(pen->list, (Area){(double)corner.x, (double)(corner.x + size.x),
                                       (double)corner.y, (double)(corner.y + size.y)});
    if (off >= (double)(key % (uint64_t)art_tile_side(pen->list)))
        return;
    SpriteCache *cache = painting->art->stamps;
    Cached *cached = sprite_cache_find(cache, key);
    if (!cached->made) {
        DrawList recipe = {.width = (int)size.x, .height = (int)size.y};
        draw_run(&(Pen){&recipe, pen->origin, pen->x_axis, pen->y_axis, 1}, painting, run);
        sprite_cache_fill(cache, cached, sprite_from_list(&recipe), 0, 0);
    }
    draw_list_add_sprite(pen->list, cached->sprite, (int)corner.x, (int)corner.y,
                         colour_faded(WHITE, pen->opacity));
}

/* It is cut into equal tiles, which are made as they near the view. */
static void draw_baked(const Pen *pen, const Painting *painting, const PropStep *run)
{
    /* Worked out about the pen's own pixel, so that it is the same wherever the view is. */
    const Point fine = {llround(pen->origin.x * FINE), llround(pen->origin.y * FINE)};
    const Point home = {floor_div(fine.x, FINE), floor_div(fine.y, FINE)};
    const Vec within = {(double)(fine.x - home.x * FINE) / FINE,
                        (double)(fine.y - home.y * FINE) / FINE};
    Pen own = *pen;
    own.origin = within;
    const Area pixels = pixels_of(&own, run->bounds);
    const Point first = {(int64_t)floor(pixels.left), (int64_t)floor(pixels.bottom)};
    const Point size = {(int64_t)ceil(pixels.right) - first.x, (int64_t)ceil(pixels.top) - first.y};
    const int64_t side = art_tile_side(pen->list);
    const Point tile = {1 + size.x / (1 + size.x / side), 1 + size.y / (1 + size.y / side)};
    const Point corner = {home.x + first.x, home.y + first.y};
    for (int64_t y = max64(-side - corner.y, 0) / tile.y * tile.y;
         y < min64(size.y, pen->list->height + side - corner.y); y += tile.y) {
        for (int64_t x = max64(-side - corner.x, 0) / tile.x * tile.x;
             x < min64(size.x, pen->list->width + side - corner.x); x += tile.x) {
            own.origin = (Vec){within.x - (double)(first.x + x), within.y - (double)(first.y + y)};
            draw_tile(&own, painting, run, (Point){corner.x + x, corner.y + y},
                      (Point){min64(tile.x, size.x - x), min64(tile.y, size.y - y)});
        }
    }
}

/* `still` is whether the pen is the same in every frame, but for whole pixels and its opacity. */
static void draw_step(const Pen *pen, const Painting *painting, const PropStep *step, bool still)
{
    if (!(step->passes & painting->look->passes) ||
        !is_within(pen, step->bounds, still && !step->moves ? art_tile_side(pen->list) : 0))
        return;
    if (!step->is_part) {
        (still ? draw_baked : draw_run)(pen, painting, step);
        return;
    }
    const Pen own = prop_part_pen(pen, painting->art, painting->look, step);
    const PropStep *steps = painting->look->prop->steps.items;
    for (size_t i = step->first; own.opacity > 0 && i < step->end;
         i = steps[i].is_part ? steps[i].end : i + 1)
        draw_step(&own, painting, &steps[i], still && !step->moves);
}

void prop_draw(const Pen *pen, const Art *art, const PropLook *look)
{
    const Prop *prop = look->prop;
    const double scale = pen_pixels_per_unit(pen);
    const double span =
        fmax(prop->bounds.right - prop->bounds.left, prop->bounds.top - prop->bounds.bottom);
    if (!(prop->passes & look->passes) || span * scale < 2 ||
        !(look->body || is_within(pen, prop->bounds, art_tile_side(pen->list))))
        return;
    Painting painting = {.art = art, .look = look};
    mix_colours(&painting);
    Pen snapped = *pen;
    snapped.origin = (Vec){round(pen->origin.x), round(pen->origin.y)};
    const PropStep *steps = prop->steps.items;
    for (size_t i = 0; i < prop->steps.count; i = steps[i].is_part ? steps[i].end : i + 1) {
        const bool lively = look->body && !steps[i].motion.fixed;
        draw_step(lively ? look->body : &snapped, &painting, &steps[i], art->stamps && !lively);
    }
}

void prop_draw_placeholder(const Pen *pen)
{
    const Colour ink = RGB(0xb0308aU);
    draw_box(pen, -0.5, 0, 0.5, 1, 0.12, ink);
    draw_box(pen, -0.44, 0.06, 0.44, 0.94, 0.08, RGB(0xffe3f4U));
    draw_curve(pen, (Vec){-0.16, 0.66}, (Vec){0, 0.9}, (Vec){0.16, 0.68}, 0.09, ink);
    draw_curve(pen, (Vec){0.16, 0.68}, (Vec){0.18, 0.56}, (Vec){0, 0.49}, 0.09, ink);
    draw_line(pen, (Vec){0, 0.49}, (Vec){0, 0.41}, 0.09, ink);
    draw_circle(pen, 0, 0.24, 0.06, ink);
}
