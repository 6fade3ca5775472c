#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *or_exit(void *memory)
{
    if (!memory) {
        fputs("island-hop: error: out of memory\n", stderr);
        exit(2);
    }
    return memory;
}

void *mem_alloc(size_t count, size_t size)
{
    return or_exit(calloc(count ? count : 1, size ? size : 1));
}

void *mem_reserve(void *items, size_t *capacity, size_t needed, size_t size)
{
    if (items && needed <= *capacity)
        return items;
    size_t doubled = *capacity ? *capacity * 2 : 16;
    *capacity = needed > doubled ? needed : doubled;
    return or_exit(*capacity > SIZE_MAX / size ? NULL : realloc(items, *capacity * size));
}

bool mem_has_room(size_t bytes)
{
    void *volatile trial = malloc(bytes); /* or the compiler would take it for granted */
    const bool had = trial != NULL;
    free(trial);
    return had;
}

char *mem_copy_text(const char *text, size_t length)
{
    char *copy = mem_alloc(length + 1, 1);
    if (length)
        memcpy(copy, text, length);
    return copy;
}

char *mem_copy_string(const char *string)
{
    return mem_copy_text(string, strlen(string));
}
