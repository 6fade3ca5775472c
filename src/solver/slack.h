/* Slack: how many ticks early or late the buttons of a hop can be.
 *
 * A hop runs from the last tick standing to the next. Move one of its button events, the others
 * fixed: the run of ticks over which the cat still reaches the same surface is that event's
 * window. The narrowest window is the hop's slack.
 *
 * A beetle or a feather on the way is a relay: a player takes aim afresh from it, as from the
 * ground. So an event before one need only get the cat to it. */
#ifndef HOP_SOLVER_SLACK_H
#define HOP_SOLVER_SLACK_H

#include "script/recording.h"

/* Windows are measured up to a second. A slack of this much means "or more". */
#define SLACK_MOST 60

/* A stride for estimates. */
#define ROUGHLY 8

/* How many ticks before a hop a trial should begin, so that its events have room to move. */
#define TRIAL_LEAD (2 * SLACK_MOST)

typedef struct {
    int32_t takeoff, landing; /* it is in the air for the ticks from one up to the other */
    PieceId from, to;         /* `to` is NO_PIECE for a hop that ends in a fall */
    Point from_at, to_at;
    int32_t slack;
} Hop;

#define NO_HOP ((Hop){.takeoff = -1})

/* Begins or ends a hop by what one tick did to the cat. Returns true when the hop has ended. */
bool hop_follow(Hop *hop, int32_t tick, const Body *before, const Body *after, bool fell);

/* One hop and the buttons that lead up to it. Starts as {0}, and can be opened again and again. */
typedef struct {
    bool keep_fish; /* the hop only counts if it takes the fish that it did */
    const Stage *stage;
    Recording buttons; /* up to the landing */
    Hop hop;
    bool timed;    /* something near it moves, or comes and goes */
    Signals gains; /* that it turns on by a key or a bell */
    int32_t standing_since;
    size_t first_event; /* of the hop's own */
    struct {
        int32_t *items; /* the ticks in which it comes to one */
        size_t count, capacity;
    } relays;
    SimState end;
    char *states; /* packed: the one before each tick */
    size_t states_capacity;
    int64_t spent; /* states simulated, for the caller to collect */
} Trial;

/* Plays the buttons, and takes the first hop that leaves the ground at tick `from` or later.
 * Returns false if there is none. */
bool trial_open(Trial *trial, const Stage *stage, const SimState *start, const Recording *buttons,
                int32_t from);

/* How many ticks earlier (`direction` -1) or later (1) an event can be, up to `most`. A `stride`
 * over 1 is quicker, but may step over a tick that fails. */
int32_t trial_leeway(Trial *trial, size_t event, int direction, int32_t most, int32_t stride);

/* One event's window, and the narrowest, up to `most`. They are exact with a `stride` of 1. */
int32_t trial_width(Trial *trial, size_t event, int32_t most, int32_t stride);
int32_t trial_slack(Trial *trial, int32_t most, int32_t stride);

void trial_free(Trial *trial);

#endif
