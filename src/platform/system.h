/* Files and folders, where the C library is not enough. No SDL. New strings are the caller's. */
#ifndef HOP_PLATFORM_SYSTEM_H
#define HOP_PLATFORM_SYSTEM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    char **items;
    size_t count, capacity;
} Paths;

void paths_free(Paths *paths);

/* The folder that holds `assets` and `levels`, found from the program's own place; or NULL. */
char *system_data_folder(void);

/* Font files that may exist, the most wanted first. */
Paths system_font_paths(const char *assets);

/* The absolute path, also of a file that does not exist yet in a folder that does. */
char *system_full_path(const char *path);

bool system_is_folder(const char *path);

/* Adds every file under a folder that has the extension, in the order of their names. */
void system_find_files(Paths *found, const char *folder, const char *extension);

/* Replaces a file in one step: whatever happens, the old one or the new one is there, whole.
 * Returns NULL, or the reason for failing. */
const char *system_write_file(const char *path, const char *bytes, size_t length);

/* NULL if the file could be written now, and otherwise the reason. */
const char *system_cannot_write(const char *path);

/* Changes whenever the file does, or is replaced. It is 0 if there is none, and for a pipe, which
 * cannot be read twice. */
uint64_t system_file_stamp(const char *path);

/* A folder of that name among the user's data for this game, which is made if need be; or NULL. */
char *system_user_folder(const char *name);

bool system_same_file(const char *a, const char *b);
bool system_is_terminal(FILE *stream);

/* Whether drawing through the graphics driver would use real hardware. It is told without loading
 * the driver, since a software OpenGL costs more memory than the whole game. */
bool system_has_gpu(void);

#endif
