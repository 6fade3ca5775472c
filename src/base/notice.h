/* A short message that shows for a while. Starts as {0}. */
#ifndef HOP_BASE_NOTICE_H
#define HOP_BASE_NOTICE_H

#include <stdbool.h>

#include "base/diagnostics.h"

typedef struct {
    Buffer text;
    bool bad;
    bool lasting;   /* it stays when the screen changes */
    uint32_t count; /* of those shown so far */
    int ticks_left;
} Notice;

void notice_show(Notice *notice, bool bad, const char *format, ...) PRINTF_LIKE(3, 4);

/* The first of them, if there is any. */
void notice_show_error(Notice *notice, const Diagnostics *diagnostics);

/* Bad news that must not be lost under other bad news, or with the screen. */
void notice_add(Notice *notice, const char *format, ...) PRINTF_LIKE(2, 3);

/* Unless it is lasting. */
void notice_dismiss(Notice *notice);

#endif
