/* Changes to whole lines of a file. Every other line keeps its bytes, and new text takes on the
 * file's own encoding and line ends. A list starts as {0}. */
#ifndef HOP_LEVEL_LINE_EDITS_H
#define HOP_LEVEL_LINE_EDITS_H

#include <stdint.h>

#include "base/buffer.h"

typedef enum { LINE_REPLACE, LINE_REMOVE, LINE_ADD_AFTER } LineChange;

typedef struct {
    int32_t line; /* as the file is before any of the edits; adding after 0 adds at the top */
    LineChange change;
    char *text;
    size_t order;
} LineEdit;

typedef struct {
    LineEdit *items;
    size_t count, capacity;
} LineEdits;

/* Takes `text` over. */
void line_edits_add(LineEdits *edits, int32_t line, LineChange change, char *text);

/* The file with the edits made. The list is freed. */
Buffer line_edits_apply(LineEdits *edits, const Buffer *file);

#endif
