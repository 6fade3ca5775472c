#include "support/pictures.h"

#include <math.h>
#include <stdlib.h>

enum { PATCH = 4 };

static void add_patch(Difference *difference, const Canvas *a, const Canvas *b, int left, int top)
{
    for (int shift = 0; shift < 24; shift += 8) {
        int sum = 0;
        for (int y = top; y < top + PATCH && y < a->height; y++) {
            for (int x = left; x < left + PATCH && x < a->width; x++) {
                const int error = (int)(canvas_row(a, y)[x] >> shift & 0xff) -
                                  (int)(canvas_row(b, y)[x] >> shift & 0xff);
                sum += error;
                difference->mean += abs(error) / (3.0 * a->width * a->height);
            }
        }
        difference->worst_patch = fmax(difference->worst_patch, abs(sum) / (double)(PATCH * PATCH));
    }
}

Difference picture_difference(const Canvas *a, const Canvas *b)
{
    if (a->width != b->width || a->height != b->height)
        return (Difference){INFINITY, INFINITY};
    Difference difference = {0};
    for (int top = 0; top < a->height; top += PATCH) {
        for (int left = 0; left < a->width; left += PATCH)
            add_patch(&difference, a, b, left, top);
    }
    return difference;
}
