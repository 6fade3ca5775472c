/* The command line. Results go to stdout and messages to stderr. */
#ifndef HOP_CLI_CLI_H
#define HOP_CLI_CLI_H

#include "render/renderer.h"

typedef enum {
    STATUS_FINE = 0,
    STATUS_FAILED = 1,    /* judged, and found wanting */
    STATUS_UNUSABLE = 2,  /* bad usage, or a file that cannot be read or written */
    STATUS_UNDECIDED = 3, /* the solver ran out of budget */
} Status;

/* What a command that needs the window hands to the main loop. Starts as {0}. */
typedef struct {
    bool wanted;
    App app;
    int width, height;
    const char *record_path;
    char *data, *assets; /* folders */
} Launch;

Status cli_run(int argc, char **argv, Launch *launch);

/* Writes the run so far to the file that --record named, if any. */
Status launch_save_recording(const Launch *launch);

/* Returns false after saying why. */
bool launch_open_renderer(const Launch *launch, Renderer *renderer, const KeyNames *keys);

void launch_free(Launch *launch);

#endif
