/* A file's exact bytes, with unlimited undo. Starts as {0}. */
#ifndef HOP_RUN_DOCUMENT_H
#define HOP_RUN_DOCUMENT_H

#include <stdbool.h>

#include "base/buffer.h"

/* Bytes that were swapped at one place. Swapping them again undoes it. */
typedef struct {
    size_t offset, length; /* of what is there now */
    Buffer other;
} Splice;

typedef struct {
    Buffer bytes;
    struct {
        Splice *items;
        size_t count, capacity;
    } history;
    size_t done; /* the rest of the history has been undone */
} Document;

/* Makes it hold these bytes, as one step to undo. Returns false if it already did. */
bool document_change(Document *document, const Buffer *bytes);

/* Each returns false if there is no such step. */
bool document_undo(Document *document);
bool document_redo(Document *document);

/* Forgets the steps that have been undone. */
void document_drop_redo(Document *document);

void document_free(Document *document);

#endif
