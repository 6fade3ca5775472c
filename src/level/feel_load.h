/* Finding a feel's file by the name that a stage or a script gives it. */
#ifndef HOP_LEVEL_FEEL_LOAD_H
#define HOP_LEVEL_FEEL_LOAD_H

#include "level/feel.h"

/* The shipped feels, in the order that they are offered. */
#define SHIPPED_FEELS 6
extern const char *const feel_names[SHIPPED_FEELS];
#define FEEL_NAMES NAMES_OF(feel_names, SHIPPED_FEELS)

/* `name` is a shipped feel, or a file beside the one at `asker`. The caller frees it. */
char *feel_path_of(const char *name, const char *asker, const char *assets);

/* Loads a whole feel: `modern` from the assets, then the named one over it, which is asked for at
 * `place`. After an error it returns false, and has loaded what it could. */
bool feel_load(Feel *feel, const char *name, Place place, const char *assets,
               Diagnostics *diagnostics);

#endif
