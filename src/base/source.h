/* A text file in memory, as UTF-8 lines, whichever way it was saved. */
#ifndef HOP_BASE_SOURCE_H
#define HOP_BASE_SOURCE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

#define SOURCE_MAX_BYTES ((size_t)16 << 20)

typedef struct {
    char *path;
    char *text; /* each line is terminated */
    size_t length;
    struct {
        uint32_t *items;
        size_t count, capacity;
    } line_starts;
} Source;

/* Each returns NULL on success, or else the reason and the fix. The path "-" is standard input.
 * A Source has its path, and needs freeing, in either case. */
const char *file_read(const char *path, Buffer *bytes);
const char *source_read(Source *source, const char *path);
const char *source_decode(Source *source, const char *path, const char *bytes, size_t length);

bool file_exists(const char *path);

int32_t source_line_count(const Source *source);

/* Lines count from 1. Any other number gives an empty line. */
const char *source_line(const Source *source, int32_t line);
Source source_copy(const Source *source);
void source_free(Source *source);

#endif
