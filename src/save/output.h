/* What an output may replace: an earlier output of its kind, or nothing. */
#ifndef HOP_SAVE_OUTPUT_H
#define HOP_SAVE_OUTPUT_H

#include "base/host.h"
#include "level/stage.h"

/* NULL if the path may be written, and otherwise the reason and the fix. The output's kind is given
 * by its usual extension. `stage` is the one that it is made from, or NULL. */
const char *output_refusal(const Host *host, const char *path, const char *extension,
                           const Stage *stage);

/* With anything in it. */
bool output_exists(const Host *host, const char *path);

/* By whichever names. */
bool output_is_file(const Host *host, const char *path, const char *other);

#endif
