/* File names as text. New strings are the caller's to free. */
#ifndef HOP_BASE_PATH_H
#define HOP_BASE_PATH_H

#include <stdbool.h>
#include <stddef.h>

/* Starts as {0}. */
typedef struct {
    char **items;
    size_t count, capacity;
} Paths;

void paths_free(Paths *paths);

/* By name, with "2" before "10". */
void paths_sort(Paths *paths);

/* The part after the last folder. */
const char *path_name(const char *path);

/* The name less its extension. */
char *path_stem(const char *path);

/* The part before the name, with no slash at its end. */
char *path_folder(const char *path);

/* The rest of the path if it leads through that folder, or else NULL. */
const char *path_within(const char *path, const char *folder);

bool path_is_absolute(const char *path);

/* Whether Windows can have a file of its last name. */
bool path_suits_windows(const char *path);

/* In any letter case; `extension` is lower case and includes the dot. */
bool path_has_extension(const char *path, const char *extension);

/* Where `relative` leads from the folder that holds `file`. Either kind of slash separates its
 * folders, so that a script written on one system finds its stage on another. */
char *path_beside(const char *file, const char *relative);

/* The way from the folder that holds `file` to `target`. Both are absolute. */
char *path_relative(const char *file, const char *target);

#endif
