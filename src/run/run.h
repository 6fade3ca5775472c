/* The play that is in the window, with all that a player brings to it: the keys, the assists, the
 * race and the win. */
#ifndef HOP_RUN_RUN_H
#define HOP_RUN_RUN_H

#include "input/controls.h"
#include "run/halt.h"
#include "run/hint.h"
#include "run/race.h"
#include "run/stage_file.h"

typedef enum { RUN_CLOSED, RUN_PLAYING, RUN_EDITING, RUN_WATCHING, RUN_MODE_COUNT } RunMode;

/* For how long a title card shows; and at most, once the cat has set off. */
enum { TITLE_TICKS = 4 * TICKS_PER_SECOND, TITLE_TICKS_UNDER_WAY = 80 };

/* The file that --record names. */
typedef struct {
    const char *path; /* where each run is written as it ends; or NULL */
    char *problem;    /* why the last could not be */
    bool tried;
} RunLog;

typedef struct {
    Profile *profile;
    const StageFile *file;
    RunMode mode;
    bool rewinding;
    bool in_marathon; /* it is the profile's next stage of that, or has just been won as such */
    Stage played;     /* the file's, which owns all its parts, with any extra air jumps */
    uint32_t version_played, version_raced; /* of the file */
    Play play;
    Replay replay; /* while watching */
    Controls controls;
    Race race;
    Hint hint;
    Halt halt;
    int title_ticks; /* how much longer the stage's name shows */
    Trail trail;     /* where the cat has just been, for the overlay */
    RunLog log;
} Run;

/* It starts closed. */
Run run_create(Profile *profile, const StageFile *file);

/* Each begins a run, once the last is closed: of the file, or of a script, which it takes over. */
void run_open(Run *run);
void run_watch(Run *run, Script *script);
void run_close(Run *run);

/* Makes the run that has just been opened a part of the marathon, if it is that one's next stage.
 */
void run_join_marathon(Run *run);

/* Goes on in the file's stage, if that has been replaced. Returns whether it had. */
bool run_follow_file(Run *run);

void run_restart(Run *run);

/* After any time in which the keys did not reach the cat. */
void run_resume(Run *run);
/* The same, from the last flag. */
void run_respawn(Run *run);

/* Call with every input. Keys move the cat only if `live`. Any press ends a hint, and this returns
 * whether that is all that it should do. */
bool run_input(Run *run, const Input *input, bool live);

void run_ask_for_hint(Run *run);
void run_end_hint(Run *run);

void run_tick(Run *run);

/* How fast the ticks should come, in per cent. */
int run_speed(const Run *run);

/* Writes the run so far as a script, among the user's recordings. */
void run_save_script(const Run *run);

/* Call when the program is about to end. */
void run_log_last(Run *run);

void run_free(Run *run);

#endif
