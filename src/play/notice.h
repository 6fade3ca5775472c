/* A short message that shows for a while. Starts as {0}. */
#ifndef HOP_PLAY_NOTICE_H
#define HOP_PLAY_NOTICE_H

#include <stdbool.h>

#include "base/buffer.h"

typedef struct {
    Buffer text;
    bool bad;
    int ticks_left;
} Notice;

void notice_show(Notice *notice, bool bad, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
