/* Where the game's own files are, on any system. New strings are the caller's. */
#ifndef HOP_PLATFORM_PLACES_H
#define HOP_PLATFORM_PLACES_H

#include "base/path.h"

/* The folder that holds `assets` and `levels`, found from the program's own place; or NULL. */
char *places_data_folder(void);

/* Font files that may exist, the most wanted first. */
Paths places_fonts(const char *assets);

#endif
