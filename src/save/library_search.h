/* The rows of "My stages" that answer to a few typed words. */
#ifndef HOP_SAVE_LIBRARY_SEARCH_H
#define HOP_SAVE_LIBRARY_SEARCH_H

#include "save/library.h"

enum { WHOLE_SHELF = -1 };

typedef struct {
    int shelf;
    int stage; /* or WHOLE_SHELF, for the row that heads its stages */
} LibraryRow;

/* Good until the library is next scanned. The caller frees its items. */
typedef struct {
    LibraryRow *items;
    size_t count, capacity;
} LibraryRows;

/* A stage is found if each word is in its name, author or file, or in its shelf's, in any letter
 * case. With no words, a pack's stages are left to its map. */
LibraryRows library_search(const Library *library, const char *words);

#endif
