/* Comparing pictures. */
#ifndef HOP_TESTS_SUPPORT_PICTURES_H
#define HOP_TESTS_SUPPORT_PICTURES_H

#include "render/gfx/canvas.h"

/* In levels of a colour channel, out of 255. Alpha is not looked at. */
typedef struct {
    double mean;
    double worst_patch; /* between the mean colours of any 4 x 4 pixels */
} Difference;

/* Infinite if their sizes differ. */
Difference picture_difference(const Canvas *a, const Canvas *b);

#endif
