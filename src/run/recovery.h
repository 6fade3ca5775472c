/* Copies of unsaved work, in the user's data folder. Each is an ordinary stage file, beside a note
 * of where it belongs. Whoever holds one holds its lock, so a copy that can be taken is one that
 * has been left behind. */
#ifndef HOP_RUN_RECOVERY_H
#define HOP_RUN_RECOVERY_H

#include "base/buffer.h"
#include "base/host.h"

/* Starts as {0}, which holds none. */
typedef struct {
    char *copy;    /* its path */
    char *stage;   /* the whole path of the file that it was to be saved as */
    uint64_t base; /* the hash of what that file held */
    Lock lock;
    bool restored; /* it was left behind, and has not been saved since */
} Recovery;

/* Makes `work` the copy of the stage at `path`, whose file held `base`. Returns NULL, or the reason
 * for failing. */
const char *recovery_keep(Recovery *recovery, const Host *host, const char *path,
                          const Buffer *base, const Buffer *work);

/* Takes a copy that was left behind: of that stage, or with NULL of any. Returns whether there was
 * one. Those that say no more than their stage's file does are deleted on the way. */
bool recovery_take(Recovery *recovery, const Host *host, const char *path);

/* Whether the stage's file has been changed since the copy was begun. */
bool recovery_is_overtaken(const Recovery *recovery, const Host *host);

/* Each lets go of it. */
void recovery_leave(Recovery *recovery, const Host *host);
void recovery_delete(Recovery *recovery, const Host *host);

#endif
