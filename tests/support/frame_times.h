/* How long each frame of a script takes to draw, for the benchmarks. */
#ifndef HOP_TESTS_FRAME_TIMES_H
#define HOP_TESTS_FRAME_TIMES_H

#include "render/gfx/draw_list.h"

enum { TIMED_PLAYS = 3 };

/* In milliseconds. */
typedef struct {
    double first, mean, median, slow; /* the last is the 99th percentile */
    size_t frames;
} FrameTimes;

typedef void Present(void *presenter, const DrawList *list);

/* A frame's time is the least of several plays, which is the one that other work disturbed least.
 * Exits if the script cannot be read. */
FrameTimes frame_times(const char *path, int plays, int width, int height, Present *present,
                       void *presenter);

#endif
