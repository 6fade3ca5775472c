/* Shares tasks among the processor's cores. A task may share out tasks of its own. */
#ifndef HOP_BASE_CREW_H
#define HOP_BASE_CREW_H

#include <stdatomic.h>
#include <stddef.h>

#include "base/host.h"

enum { LARGEST_CREW = 8 };

typedef struct {
    const Host *host;
    atomic_int idle; /* cores */
} Crew;

/* With no host, the caller does all the work itself. */
void crew_start(Crew *crew, const Host *host);

typedef void CrewTask(void *context, size_t number);

/* Does the tasks from 0 up to `count`, begun in that order, and returns when all are done. */
void crew_do(Crew *crew, CrewTask *task, void *context, size_t count);

#endif
