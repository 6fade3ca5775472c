/* One run of a stage, by a player or a script: its last two states, for drawing between them, and
 * its recording. Starts as {0}. */
#ifndef HOP_RUN_PLAY_H
#define HOP_RUN_PLAY_H

#include "run/history.h"
#include "script/placement.h"
#include "script/recording.h"
#include "script/runner.h"

typedef struct {
    const Stage *stage;
    SignalTable signals; /* its stage's, which outlive it through a reload */
    SimState state, previous;
    SimEvents events;   /* of the last tick */
    SimState fell_from; /* the state before the last tick that ended in a fall */
    /* Goes up whenever the cat is moved without travelling, so that nothing is drawn on the way. */
    uint32_t cuts;
    uint32_t stages; /* goes up whenever the stage is another one */
    Recording recording;
    History history;

    bool practice; /* it began somewhere but the start, as after a reload, so it is no win */
    bool assisted; /* it is a win, but no record */
    bool resumed;  /* from a bookmark, so it is a win but no record either */
    bool spliced;  /* by either of those, and its recording began again there */
    Placement began;
    int32_t earlier_ticks; /* on its clock, from before the reload */
    bool moved;            /* a button has been pressed */
} Play;

void play_start(Play *play, const Stage *stage);
void play_restart(Play *play);
/* Puts the cat of a run that has only just started somewhere else. */
void play_start_from(Play *play, const Placement *placement);

/* Makes a run that has only just started go on from that state. It waits for the first move. */
void play_resume(Play *play, const SimState *state);

/* Where the cat is; or nowhere, if the run has not begun or is over. */
Placement play_placement(const Play *play);

/* Goes on in another version of the stage, with the cat where it is. The last may be freed already.
 */
void play_change_stage(Play *play, const Stage *stage);

/* Goes on as an assisted run, after the stage's feel has been changed in place. */
void play_change_feel(Play *play);

void play_tick(Play *play, TickInput input);

/* The world as it was before a tick that ended in a fall, standing still. It is only to be drawn,
 * and owns nothing. */
Play play_before_fall(const Play *play);

/* Undoes the last tick, and shortens the recording. Returns false if it can go no farther back. */
bool play_rewind(Play *play);

/* A tick that is only for show: it is no part of the run, which must be returned to afterwards. */
void play_show(Play *play, TickInput input);
void play_return(Play *play, const SimState *state);

/* Takes the next step of a script instead. */
RunStep play_follow(Play *play, Runner *runner);

/* Goes on to its next tick. Returns false if it has ended. */
bool play_follow_a_tick(Play *play, Runner *runner);

/* A tick's worth of time in which the simulation stands still. */
void play_idle(Play *play);

/* The run so far as a script that holds its stage and ends by checking the state. */
void play_write(Buffer *out, const Play *play, bool pin_hops);

/* Ticks on the run's clock, which stops at the windmill. */
int32_t play_time(const Play *play);

void play_free(Play *play);

/* A script that a play follows. Starts as {0}, which is none. */
typedef struct {
    Script *script; /* its own */
    Runner runner;
    Diagnostics failures;
    bool ended;
} Replay;

void replay_restart(Replay *replay);
void replay_free(Replay *replay);

#endif
