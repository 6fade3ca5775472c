/* A pack's pack.txt, which says what it is called and who made it. */
#ifndef HOP_LEVEL_PACK_FILE_H
#define HOP_LEVEL_PACK_FILE_H

#include "base/diagnostics.h"
#include "base/host.h"

#define PACK_FILE "pack.txt"

/* Each is NULL if it is not given. Starts as {0}. */
typedef struct {
    char *name, *author, *id;
    char *ending; /* the heading of that page */
} PackFile;

/* It keeps the lines that it could read, and returns whether that was all of them. */
bool pack_file_read(PackFile *file, const Source *source, Diagnostics *diagnostics);

/* The same, of that folder's. Returns whether it has one. */
bool pack_file_load(PackFile *file, const Host *host, const char *folder, Diagnostics *diagnostics);

void pack_file_free(PackFile *file);

#endif
