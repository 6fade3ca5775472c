/* A line sweeps down the picture, and keeps for each column how many more coats it has than the one
 * on its left. A round corner is a square cut out, and a quarter of a disc put back. */
#include "render/gfx/wash.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/gfx/pen.h"

enum { MOST_ROUNDED = 64 };

typedef struct {
    int y, left, right, coats; /* from this row down, those columns have that many more */
} Change;

typedef struct {
    Change *items;
    size_t count, capacity;
} Changes;

static void add_coats(Changes *changes, const DrawList *list, PixelBox box, int coats)
{
    const int left = (int)clamp(box.left, 0, list->width);
    const int right = (int)clamp(box.right, 0, list->width);
    LIST_PUSH(changes, (Change){(int)clamp(box.top, 0, list->height), left, right, coats});
    LIST_PUSH(changes, (Change){(int)clamp(box.bottom, 0, list->height), left, right, -coats});
}

static int boxes_meeting(const PixelBox *boxes, size_t count, PixelBox place)
{
    int met = 0;
    for (size_t i = 0; i < count; i++)
        met += pixel_boxes_meet(boxes[i], place);
    return met;
}

static void round_corners(Changes *changes, DrawList *list, const PixelBox *boxes, size_t index,
                          int radius, Colour colour)
{
    const Pen pen = pen_on(list);
    const PixelBox box = boxes[index];
    radius = (int)min64(radius, min64(box.right - box.left, box.bottom - box.top) / 2);
    for (int corner = 0; radius > 0 && corner < 4; corner++) {
        const bool right = corner == 0 || corner == 3;
        const bool low = corner < 2;
        const int x = right ? box.right - radius : box.left + radius;
        const int y = low ? box.bottom - radius : box.top + radius;
        const PixelBox square = {right ? x : box.left, low ? y : box.top, right ? box.right : x,
                                 low ? box.bottom : y};
        add_coats(changes, list, square, -1);
        if (boxes_meeting(boxes, index, square) >= MOST_COATS)
            continue;
        path_to(&pen, x, y);
        path_arc(&pen, (Vec){x, y}, (Vec){radius, radius}, corner * TURN / 4,
                 (corner + 1) * TURN / 4);
        path_fill(&pen, colour);
    }
}

static void draw_rows(DrawList *list, const int *steps, int top, int bottom, const Colour *coated)
{
    int coats = 0;
    int from = 0;
    Colour colour = 0;
    for (int x = 0; x <= list->width; x++) {
        if (!steps[x])
            continue;
        coats += steps[x];
        const Colour next = coated[min64(coats, MOST_COATS)];
        if (next == colour)
            continue;
        draw_list_add_box(list, (PixelBox){from, top, x, bottom}, colour);
        from = x;
        colour = next;
    }
}

static int from_the_top(const void *a, const void *b)
{
    return ((const Change *)a)->y - ((const Change *)b)->y;
}

void draw_wash(DrawList *list, const PixelBox *boxes, size_t count, int radius, Colour colour)
{
    if (!count)
        return;
    Changes changes = {0};
    for (size_t i = 0; i < count; i++) {
        add_coats(&changes, list, boxes[i], 1);
        if (count <= MOST_ROUNDED)
            round_corners(&changes, list, boxes, i, radius, colour);
    }
    qsort(changes.items, changes.count, sizeof(Change), from_the_top);

    Colour coated[MOST_COATS + 1] = {0};
    for (int coats = 1; coats <= MOST_COATS; coats++)
        coated[coats] = colour_over(colour, coated[coats - 1]);
    int *steps = mem_alloc((size_t)list->width + 1, sizeof *steps);
    for (const Change *change = changes.items; change + 1 < changes.items + changes.count;
         change++) {
        steps[change->left] += change->coats;
        steps[change->right] -= change->coats;
        if (change[1].y > change->y)
            draw_rows(list, steps, change->y, change[1].y, coated);
    }
    free(steps);
    free(changes.items);
}
