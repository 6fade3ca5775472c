/* The command line. Results go to stdout and messages to stderr. */
#ifndef HOP_CLI_CLI_H
#define HOP_CLI_CLI_H

#include "platform/speaker.h"
#include "platform/window.h"
#include "render/renderer.h"

typedef enum {
    STATUS_FINE = 0,
    STATUS_FAILED = 1,    /* judged, and found wanting */
    STATUS_UNUSABLE = 2,  /* bad usage, or a file that cannot be read or written */
    STATUS_UNDECIDED = 3, /* the solver ran out of budget */
} Status;

/* What a command that needs the window hands to the main loop. Starts as {0}. */
typedef struct {
    bool for_window;      /* the command is one that opens it */
    bool wanted;          /* and all is ready for that */
    Diagnostics messages; /* that such a command has printed */
    App app;
    int width, height;
    bool size_given; /* and so goes before the last one */
    bool mute;
    size_t failures_told;  /* of a replay */
    char *assets, *levels; /* folders */
} Launch;

Status cli_run(int argc, char **argv, Launch *launch);

/* Each prints them on stderr, and frees them. The second keeps a copy for the message window. */
void flush_diagnostics(Diagnostics *diagnostics);
void launch_report(Launch *launch, Diagnostics *diagnostics);

/* An error about a file, or about the program itself. */
void launch_complain(Launch *launch, const char *about, const char *format, ...) PRINTF_LIKE(3, 4);

/* Says so if there is a problem. Returns whether there was none. */
bool report_unwritable(Launch *launch, const char *path, const char *problem);

/* Prints those of a replay's checks that have failed since the last call. */
void launch_tell_failures(Launch *launch);

/* Reports what went wrong while the window was open. */
Status launch_finish(Launch *launch);

/* With a display and no terminal, shows the errors that kept the game from starting, and waits. */
void launch_show_messages(const Launch *launch);

WindowWish launch_window_wish(const Launch *launch);

/* NULL for silence. */
Speaker *launch_open_speaker(const Launch *launch);

/* For the caller to close. */
Font *launch_open_font(const Launch *launch);

void launch_open_renderer(const Launch *launch, Renderer *renderer, const KeyNames *keys);

void launch_free(Launch *launch);

#endif
