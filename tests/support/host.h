/* A host for tests: real files in a scratch folder, a clipboard of its own, no solver thread, and
 * faults to order. */
#ifndef HOP_TESTS_SUPPORT_HOST_H
#define HOP_TESTS_SUPPORT_HOST_H

#include "base/buffer.h"
#include "base/host.h"

typedef struct {
    const char *write_error; /* every write fails with this */
    const char *read_only;   /* this path cannot be written */
    bool solve;              /* run the solver, at once; otherwise it finds nothing */

    /* Of the writes, moves and new folders from now on, counted from 1: these fail. */
    int first_fault, last_fault;
    int changes;      /* how many have been tried */
    char shown[1024]; /* the last folder that was shown */

    bool stuck;                         /* no file can be moved */
    bool homeless;                      /* there is no user's folder */
    bool locked_out;                    /* another program holds every lock */
    int writes, recovery_writes, waits; /* those of recovery copies are counted apart */
} HostControls;

extern HostControls host_controls;

/* Resets the controls. The user's folders are in the scratch folder. */
Host test_host(void);

/* Empties the scratch folder, but for the folders right in it. */
void scratch_clear(void);

/* A path in a scratch folder, which is removed at exit. Good until the next call but one.
 * The folder that it is in is made. */
const char *scratch_path(const char *name);

void put_file(const char *path, const char *text);

/* Good until the next call. */
const char *file_text(const char *path);

#endif
