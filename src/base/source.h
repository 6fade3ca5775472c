/* A text file in memory, as UTF-8 lines, whichever way it was saved. */
#ifndef HOP_BASE_SOURCE_H
#define HOP_BASE_SOURCE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

#define SOURCE_MAX_BYTES ((size_t)16 << 20)

typedef struct {
    char *path;
    const char *problem; /* why it has no lines, and the fix; or NULL */
    char *text;          /* each line is terminated */
    size_t length;
    struct {
        uint32_t *items;
        size_t count, capacity;
    } line_starts;
} Source;

/* The path "-" is standard input. A Source with a problem has its path, and needs freeing, too. */
Source source_read(const char *path);
Source source_decode(const char *path, const char *bytes, size_t length);

/* Returns NULL, or the problem. */
const char *file_read(const char *path, Buffer *bytes);
bool file_exists(const char *path);

int32_t source_line_count(const Source *source);

/* Lines count from 1. Any other number gives an empty line. */
const char *source_line(const Source *source, int32_t line);
Source source_copy(const Source *source);
void source_free(Source *source);

#endif
