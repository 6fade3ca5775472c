#include "run/document.h"

#include <stdlib.h>

#include "base/memory.h"

static void swap_in(Document *document, Splice *splice)
{
    const char *old = buffer_string(&document->bytes);
    const size_t end = splice->offset + splice->length;
    Buffer bytes = {0};
    Buffer removed = {0};
    buffer_add(&bytes, old, splice->offset);
    buffer_add(&bytes, buffer_string(&splice->other), splice->other.length);
    buffer_add(&bytes, old + end, document->bytes.length - end);
    buffer_add(&removed, old + splice->offset, splice->length);
    splice->length = splice->other.length;
    buffer_free(&splice->other);
    buffer_free(&document->bytes);
    splice->other = removed;
    document->bytes = bytes;
}

void document_drop_redo(Document *document)
{
    while (document->history.count > document->done)
        buffer_free(&document->history.items[--document->history.count].other);
}

bool document_change(Document *document, const Buffer *bytes)
{
    if (buffer_equals(&document->bytes, bytes))
        return false;
    const char *old = buffer_string(&document->bytes);
    const char *new = buffer_string(bytes);
    const size_t shorter =
        bytes->length < document->bytes.length ? bytes->length : document->bytes.length;
    size_t head = 0;
    size_t tail = 0;
    while (head < shorter && old[head] == new[head])
        head++;
    while (head + tail < shorter &&
           old[document->bytes.length - 1 - tail] == new[bytes->length - 1 - tail])
        tail++;
    Splice splice = {.offset = head, .length = document->bytes.length - head - tail};
    buffer_add(&splice.other, new + head, bytes->length - head - tail);
    document_drop_redo(document);
    LIST_PUSH(&document->history, splice);
    return document_redo(document);
}

bool document_undo(Document *document)
{
    if (!document->done)
        return false;
    swap_in(document, &document->history.items[--document->done]);
    return true;
}

bool document_redo(Document *document)
{
    if (document->done == document->history.count)
        return false;
    swap_in(document, &document->history.items[document->done++]);
    return true;
}

void document_free(Document *document)
{
    document->done = 0;
    document_drop_redo(document);
    free(document->history.items);
    buffer_free(&document->bytes);
    *document = (Document){0};
}
