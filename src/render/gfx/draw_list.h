/* A picture as an ordered list of what is in it, from back to front. Art fills one through a pen,
 * and a presenter turns it into pixels: composer.h in memory, or gpu.h through SDL's renderer. */
#ifndef HOP_RENDER_GFX_DRAW_LIST_H
#define HOP_RENDER_GFX_DRAW_LIST_H

#include "render/gfx/maths.h"
#include "render/gfx/packed.h"

typedef struct Sprite Sprite;

/* The right and the bottom are just outside it. */
typedef struct {
    int left, top, right, bottom;
} PixelBox;

static inline bool pixel_boxes_meet(PixelBox a, PixelBox b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/* Measured from the other's top left corner. */
static inline PixelBox pixel_box_within(PixelBox box, PixelBox other)
{
    return (PixelBox){box.left - other.left, box.top - other.top, box.right - other.left,
                      box.bottom - other.top};
}

typedef enum {
    DRAW_BOX,
    DRAW_POLYGON,
    DRAW_DISC,
    DRAW_GLOW, /* it fades to nothing at its radius, as the square of the nearness */
    DRAW_SPRITE,
} DrawKind;

typedef struct {
    DrawKind kind;
    Colour colour; /* a sprite's colours are multiplied by it */
    PixelBox box;  /* what it touches of the picture; but for a sprite, all of its place */
    union {
        struct {
            uint32_t first, count; /* of the list's points */
            Colour lowest;         /* `colour` shades into it, down the box */
        } polygon;
        struct {
            Vec centre;
            double radius;
        } round;
        Sprite *sprite;
    };
} DrawItem;

/* Starts as its size and zeros. Everything is in pixels, with y down. */
typedef struct {
    int width, height;
    DrawItem *items;
    size_t count, capacity;
    struct {
        Vec *items;
        size_t count, capacity;
    } points;
    size_t outline_start; /* the points from here on are the next polygon's */
} DrawList;

/* A picture that is baked once, by whichever presenter first meets it, and then copied 1:1. It
 * never changes, and lasts until the last of its holders releases it. */
struct Sprite {
    int width, height;
    int holders;
    DrawList recipe; /* given up once there are pixels */
    Packed pixels;
    size_t gpu_slot; /* that presenter's, to find its texture by */
};

/* Empties it and keeps its memory. */
void draw_list_restart(DrawList *list, int width, int height);
void draw_list_free(DrawList *list);

/* Shapes that could not be seen are left out. */
void draw_list_add_box(DrawList *list, PixelBox box, Colour colour);
void draw_list_add_round(DrawList *list, DrawKind kind, Vec centre, double radius, Colour colour);

/* Of the points added since the last one. Its outline must not cross itself. */
void draw_list_add_polygon(DrawList *list, Colour colour, Colour lowest);

/* The list holds it. One that is out of sight is baked all the same, ready for later. */
void draw_list_add_sprite(DrawList *list, Sprite *sprite, int left, int top, Colour tint);

/* Takes `part` over, and adds it as one picture: cut off at its edges, and tinted as a whole. */
void draw_list_add_whole(DrawList *list, DrawList *part, int left, int top, Colour tint);

/* Equal for lists that make the same picture in the same way. A baked sprite cannot be told from
 * another, so a list with any sprite gives UNKNOWN_PICTURE. */
#define UNKNOWN_PICTURE UINT64_C(0)
uint64_t draw_list_hash(const DrawList *list);

void draw_list_recolour(DrawList *list, Colour (*change)(Colour));

/* Lays a colour over all that it has so far. */
void draw_list_tint(DrawList *list, Colour colour);

/* The caller holds each. The first takes the list over, and gives NULL if that is empty. NULL is a
 * sprite that shows nothing. */
Sprite *sprite_from_list(DrawList *list);
Sprite *sprite_from_canvas(const Canvas *canvas);

/* The same, for what no shape can draw. `paint` is given each row in turn, clear. */
Sprite *sprite_painted(int width, int height, void (*paint)(Canvas *row, int y, const void *what),
                       const void *what);

Sprite *sprite_hold(Sprite *sprite);
void sprite_release(Sprite *sprite);

static inline bool sprite_has_pixels(const Sprite *sprite)
{
    return sprite->pixels.rows.count > 0;
}

#endif
