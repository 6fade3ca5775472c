#include "ui/scatter.h"

#include <math.h>

/* Cosines, of how far from the arrow a stage may lie. The path is followed round wider turns. */
#define ON_THE_PATH 0.3
#define OFF_THE_PATH 0.55
/* More than any stage on the path can cost. */
#define LEAVING_THE_PATH 1e9

const Widget *scatter_neighbour(const Layout *layout, const Widget *from, ScreenPoint way)
{
    const Rect a = from->rect;
    const Widget *best = NULL;
    double least = INFINITY;
    for (const Widget *item = layout->items; item < layout->items + layout->count; item++) {
        if (item->kind != WIDGET_STAGE || item == from)
            continue;
        const Rect b = item->rect;
        const ScreenPoint to = {b.left + b.width / 2 - a.left - a.width / 2,
                                b.top + b.height - a.top - a.height};
        const double distance = hypot(to.x, to.y);
        const bool joined = item == from - 1 || item == from + 1;
        /* Two in one place are still in an order. */
        const double aim = distance < 1 ? copysign(1, (double)(item - from)) * way.x
                                        : (to.x * way.x + to.y * way.y) / distance;
        if (aim < (joined ? ON_THE_PATH : OFF_THE_PATH))
            continue;
        const double cost = joined ? distance / pow(aim, 4) : LEAVING_THE_PATH + distance / aim;
        if (cost < least) {
            least = cost;
            best = item;
        }
    }
    return best;
}
