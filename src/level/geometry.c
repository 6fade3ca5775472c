#include "level/geometry.h"

bool box_crossed(Box box, Point from, Point to)
{
    const Box span = box_between(from, to);
    if (!box_touches(box, span))
        return false;
    if (from.x == to.x)
        return true;
    /* The line's heights where it enters and leaves the box's columns. */
    const Length rise = to.y - from.y;
    const Length run = to.x - from.x;
    const Length left = from.y + mul_div(max64(box.left, span.left) - from.x, rise, run);
    const Length right = from.y + mul_div(min64(box.right, span.right) - from.x, rise, run);
    return min64(left, right) <= box.top && max64(left, right) >= box.bottom;
}
