/* Allocation that never returns NULL. The readers bound every size, so running out of memory is
 * not something that a caller could mend: it ends the program with a message. */
#ifndef HOP_BASE_MEMORY_H
#define HOP_BASE_MEMORY_H

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Zero-filled. */
void *mem_alloc(size_t count, size_t size);

/* Makes room for `needed` items, doubling so that appending takes constant time on average. */
void *mem_reserve(void *items, size_t *capacity, size_t needed, size_t size);

/* Whether that much more could be had now. For work that can grow large, and is better left undone
 * than allowed to end the program. */
bool mem_has_room(size_t bytes);

/* A terminated copy of `length` bytes. */
char *mem_copy_text(const char *text, size_t length);
char *mem_copy_string(const char *string);

/* Appends to a list, which is any struct with `items`, `count` and `capacity`. */
#define LIST_PUSH(list, ...)                                                                      \
    ((list)->items =                                                                              \
         mem_reserve((list)->items, &(list)->capacity, (list)->count + 1, sizeof *(list)->items), \
     (list)->items[(list)->count] = (__VA_ARGS__), (void)(list)->count++)

#endif
