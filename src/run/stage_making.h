/* Making an open file's stage from a text, for stage_file.c and stage_disk.c. */
#ifndef HOP_RUN_STAGE_MAKING_H
#define HOP_RUN_STAGE_MAKING_H

#include "run/stage_file.h"

/* Which errors a text may have. */
typedef enum {
    ALLOW_NONE,
    ALLOW_NO_MORE, /* than the present one has: none, for a good stage */
    ALLOW_ANY,
} Allowance;

/* Makes these bytes the running stage, or says in `reasons` why they cannot be. */
bool stage_file_rebuild(StageFile *file, const Buffer *bytes, Allowance allowance,
                        Diagnostics *reasons);

/* The same, but it gives the reason in the notice. */
bool stage_file_rebuild_or_explain(StageFile *file, const Buffer *bytes, Allowance allowance);

/* What the present text makes now, undressed; or NULL. */
Stage *stage_file_reread(const StageFile *file, Allowance allowance, Diagnostics *messages);

/* Changes whenever any file that dresses the stage does. */
uint64_t stage_file_dressing_stamp(const StageFile *file);

#endif
