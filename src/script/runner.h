/* Runs a script one step at a time, so that a caller can trace, draw or only judge it. */
#ifndef HOP_SCRIPT_RUNNER_H
#define HOP_SCRIPT_RUNNER_H

#include "script/script.h"

typedef enum {
    STEP_TICKED,   /* `events` holds what happened */
    STEP_PLACED,   /* a `state` line changed the cat */
    STEP_LOOKED,   /* `label` holds the mark's label */
    STEP_DIRECTED, /* it has come to the next of a cutscene's directions */
    STEP_ENDED,
} RunStep;

typedef struct {
    const Script *script;
    Diagnostics *failures;
    SimState state;
    Extremes extremes;
    SimEvents events;
    Word label;
    int32_t checks, failed;

    size_t next;
    int32_t ticks_run; /* of the next command */
    struct {
        ButtonEvent *items;
        size_t count, capacity;
    } pending;
    struct {
        size_t *items;
        size_t count, capacity;
    } invariants; /* the `always` commands in force */
} Runner;

/* A failed check is added to `failures`, and the script goes on. A failed `until` ends it. */
void runner_start(Runner *runner, const Script *script, Diagnostics *failures);
RunStep runner_step(Runner *runner);
void runner_free(Runner *runner);

#endif
